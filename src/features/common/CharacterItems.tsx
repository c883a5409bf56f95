import type { ReactElement } from 'react';
import { nameOf, ROLES, type Character } from '../../rules/character';
import { living, sortedByName, useCharacters } from '../../store/characters';
import { MenuHeading, MenuItem } from '../../ui/Menu';

interface Props {
  filter: (character: Character) => boolean;
  note?: (character: Character) => string;
  onPick: (character: Character) => void;
}

const healthOf = ({ health }: Character): string => (health.max > 0 ? `Health ${health.current}/${health.max}` : '');

/** Saved characters as the items of a menu, foes first. */
export function CharacterItems({ filter, note = healthOf, onPick }: Props): ReactElement[] {
  const characters = sortedByName(living(useCharacters((state) => state.characters)).filter(filter));
  return ROLES.toReversed().flatMap((role) => {
    const items = characters
      .filter((each) => each.role === role)
      .map((each) => (
        <MenuItem key={`id:${each.id}`} note={note(each)} onClick={() => onPick(each)}>
          <bdi>{nameOf(each)}</bdi>
        </MenuItem>
      ));
    return items.length > 0
      ? [<MenuHeading key={role}>{role === 'foe' ? 'Foes' : 'Heroes'}</MenuHeading>, ...items]
      : [];
  });
}
