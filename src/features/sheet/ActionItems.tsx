import type { ReactElement } from 'react';
import type { Action } from '../../rules/character/action';
import { dotted } from '../../rules/text';
import { useStore } from '../../store/context';
import { roll } from '../../store/play/rolling';
import { MenuItem } from '../../ui/Menu';
import { Name } from '../common/character/Name';
import { figuresOf, type ActionProps } from './action-figures';

/** Some of a character's saved actions, as the items of a menu. */
export function ActionItems({
  character,
  setup,
  actions,
}: Omit<ActionProps, 'action'> & { actions: Action[] }): ReactElement[] {
  const store = useStore();
  return actions.map((action) => {
    const { pool, details } = figuresOf({ character, action, setup });
    return (
      <MenuItem
        key={action.id}
        note={dotted(pool, details)}
        onClick={() => roll(store, character.id, { kind: 'action', action })}
      >
        <Name of={action} />
      </MenuItem>
    );
  });
}
