import { HeartPulse, Skull } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Character } from '../../rules/character';
import { isAlly } from '../../rules/opponent';
import {
  bleedOneTurn,
  conditionOf,
  describeCondition,
  revive,
  stabilize,
  STABILIZING_AKASHA,
} from '../../rules/vitals';
import { stabilizeWith } from '../../store/aftermath';
import { actOn } from '../../store/edits';
import { openDialog } from '../../store/screen';
import { Button } from '../../ui/Button';
import { Menu, MenuItem } from '../../ui/Menu';
import { CharacterItems } from '../common/CharacterItems';
import type { CharacterProps } from '../common/props';

function StabilizeMenu({ character }: CharacterProps): ReactElement {
  const canHelp = (other: Character): boolean =>
    isAlly(character, other) && other.akasha.current >= STABILIZING_AKASHA && conditionOf(other).kind === 'standing';
  return (
    <Menu label="Stabilize">
      <MenuItem note="they pay on their sheet" onClick={() => actOn(character.id, 'be stabilized', stabilize)}>
        By another player
      </MenuItem>
      <CharacterItems
        filter={canHelp}
        note={() => `pays ${STABILIZING_AKASHA} Akasha`}
        onPick={(helper) => stabilizeWith(helper, character)}
      />
    </Menu>
  );
}

export function ConditionBanner({ character }: CharacterProps): ReactElement {
  const condition = conditionOf(character);
  const { kind } = condition;
  const Icon = kind === 'dead' ? Skull : HeartPulse;
  return (
    <div aria-live="polite" className="empty:sr-only">
      {kind !== 'standing' && (
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1 rounded-xl border border-bad bg-bad/10 py-1 pr-1 pl-3">
          <p className="mr-auto flex items-center gap-2 font-semibold">
            <Icon className="text-bad" />
            {describeCondition(condition)}
            {kind === 'stabilized' && <span className="text-sm font-normal">Another hit kills.</span>}
          </p>
          {kind === 'bleeding' && (
            <>
              <Button onClick={() => actOn(character.id, 'bleed for a turn', bleedOneTurn)}>A turn passes</Button>
              <StabilizeMenu character={character} />
            </>
          )}
          {kind === 'dead' ? (
            <Button onClick={() => actOn(character.id, 'overrule the death', revive)}>Not dead after all</Button>
          ) : (
            <Button onClick={() => openDialog('heal')}>Heal</Button>
          )}
        </div>
      )}
    </div>
  );
}
