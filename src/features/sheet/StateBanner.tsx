import { HeartPulse, Skull } from 'lucide-react';
import type { ReactElement } from 'react';
import { isAlly } from '../../rules/checks/opponent';
import { describeState, obstacleToStabilizing, STABILIZING_AKASHA, stateOf } from '../../rules/character/vitals';
import { perform } from '../../store/play/commands';
import { useStore } from '../../store/context';
import { openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { Menu, MenuItem } from '../../ui/Menu';
import { CharacterItems } from '../common/character/CharacterItems';
import type { CharacterProps } from '../common/character/props';

function StabilizeMenu({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const stabilizeBy = (actor?: string): unknown =>
    perform(store, { kind: 'stabilize', actor, targets: [character.id] });
  return (
    <Menu label="Stabilize">
      <MenuItem note="they pay on their sheet" onClick={() => stabilizeBy()}>
        By another player
      </MenuItem>
      <CharacterItems
        filter={(other) => isAlly(character, other) && !obstacleToStabilizing(other)}
        note={() => `pays ${STABILIZING_AKASHA} Akasha`}
        onPick={(helper) => stabilizeBy(helper.id)}
      />
    </Menu>
  );
}

export function StateBanner({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const state = stateOf(character);
  const { kind } = state;
  const Icon = kind === 'dead' ? Skull : HeartPulse;
  return (
    <div aria-live="polite" className="empty:sr-only">
      {kind !== 'standing' && (
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1 rounded-xl border border-bad bg-bad/10 py-1 pr-1 pl-3">
          <p className="mr-auto flex items-center gap-2 font-semibold">
            <Icon className="text-bad" />
            {describeState(state)}
            {kind === 'stabilized' && <span className="text-sm font-normal">Another hit kills.</span>}
          </p>
          {kind === 'bleeding' && (
            <>
              <Button onClick={() => perform(store, { kind: 'passTurn', actor: character.id })}>A turn passes</Button>
              <StabilizeMenu character={character} />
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
