import { useState, type ReactNode } from 'react';
import { rulesOf } from '../../rules/versions/versions';
import { VITALS, withMaximum } from '../../rules/character/vitals';
import { perform } from '../../store/play/commands';
import { useStore } from '../../store/context';
import { closeDialog } from '../../store/screen/screen';
import { AppDialog, SubmitButton } from '../common/forms/AppDialog';
import { CountField } from '../common/forms/fields';
import { LevelOdds } from '../common/LevelOdds';
import { PoolList } from '../common/dice/PoolList';
import type { CharacterProps } from '../common/character/props';

export function LevelUpDialog({ character }: CharacterProps): ReactNode {
  const store = useStore();
  const rules = rulesOf(character);
  // Only what is typed here is written, so another tab's change to a maximum stands.
  const [typed, setTyped] = useState<{ health?: number; akasha?: number }>({});
  const next = rules.levelUp?.(character);
  if (!next) return null;

  function rise(): void {
    closeDialog(store);
    perform(store, { kind: 'levelUp', actor: character.id, ...typed });
  }

  return (
    <AppDialog
      title="Level up"
      character={character}
      width="medium"
      onSubmit={rise}
      footer={<SubmitButton>{`Rise to ${rules.standing?.(next)}`}</SubmitButton>}
    >
      <PoolList character={next} before={character} />
      <LevelOdds
        character={character}
        after={{ ...next, health: withMaximum(next.health, typed.health ?? next.health.max) }}
      />
      <p className="caption">
        Only the pools change by rule. If your GM grants more Health or Akasha, type it here: +4 adds to it.
      </p>
      <div className="grid grid-cols-2 gap-3">
        {(['health', 'akasha'] as const).map((vital) => (
          <CountField
            key={vital}
            label={`Maximum ${VITALS[vital]}`}
            autoFocus={vital === 'health'}
            value={typed[vital] ?? character[vital].max}
            onValue={(max) => setTyped({ ...typed, [vital]: max })}
          />
        ))}
      </div>
    </AppDialog>
  );
}
