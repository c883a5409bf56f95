import type { ReactElement } from 'react';
import { obstacleToStabilizing, STABILIZING_AKASHA } from '../../rules/character/vitals';
import { isAlly } from '../../rules/checks/opponent';
import { useStore } from '../../store/context';
import { perform } from '../../store/play/commands';
import { MenuItem } from '../../ui/Menu';
import { CharacterItems } from '../common/character/CharacterItems';
import type { CharacterProps } from '../common/character/props';

/** Who can stabilize a bleeding character. */
export function Helpers({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const stabilizeBy = (actor?: string): unknown =>
    perform(store, { kind: 'stabilize', actor, targets: [character.id] });
  return (
    <>
      <MenuItem note="they pay on their sheet" onClick={() => stabilizeBy()}>
        By another player
      </MenuItem>
      <CharacterItems
        filter={(other) => isAlly(character, other) && !obstacleToStabilizing(other)}
        note={() => `pays ${STABILIZING_AKASHA} Akasha`}
        onPick={(helper) => stabilizeBy(helper.id)}
      />
    </>
  );
}
