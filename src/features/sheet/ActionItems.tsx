import type { ReactElement } from 'react';
import { dotted } from '../../rules/text';
import { useStore } from '../../store/context';
import { roll } from '../../store/play/rolling';
import { MenuItem } from '../../ui/Menu';
import { Name } from '../common/character/Name';
import { figuresOf, type ActionProps } from './action-figures';

/** A character's saved actions as the items of a menu, from a place in their list on. */
export function ActionItems({
  character,
  setup,
  from,
}: Omit<ActionProps, 'action'> & { from: number }): ReactElement[] {
  const store = useStore();
  return character.actions.slice(from).map((action) => {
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
