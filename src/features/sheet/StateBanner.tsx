import { HeartPulse, Skull } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeState, stateOf } from '../../rules/character/vitals';
import { useIsFighting, useStore } from '../../store/context';
import { perform } from '../../store/play/commands';
import { openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { Menu } from '../../ui/Menu';
import type { CharacterProps } from '../common/character/props';
import { sheetParts } from './parts';
import { RuleButton } from './RuleButton';

export function StateBanner({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const { Helpers } = sheetParts.use();
  const state = stateOf(character);
  const { kind } = state;
  const isFighting = useIsFighting(character.id);
  const Icon = kind === 'dead' ? Skull : HeartPulse;
  return (
    <div aria-live="polite" className="empty:sr-only">
      {kind !== 'standing' && (
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1 rounded-xl border border-bad bg-bad/10 py-1 pr-1 pl-3">
          <p className="flex flex-wrap items-center gap-x-2 font-semibold">
            <Icon className="text-bad" />
            {describeState(state)}
            {kind === 'stabilized' && <span className="text-sm font-normal">Another hit kills.</span>}
          </p>
          <RuleButton topic="fallen" about="this state" className="mr-auto" />
          {kind === 'bleeding' && !isFighting && (
            <>
              <Button onClick={() => perform(store, { kind: 'passTurn', actor: character.id })}>A turn passes</Button>
              <Menu label="Stabilize">{Helpers && <Helpers character={character} />}</Menu>
            </>
          )}
          {kind === 'dead' ? (
            <Button onClick={() => perform(store, { kind: 'revive', actor: character.id })}>Not dead after all</Button>
          ) : (
            <Button onClick={() => openDialog(store, { kind: 'heal', characterId: character.id })}>Heal</Button>
          )}
        </div>
      )}
    </div>
  );
}
