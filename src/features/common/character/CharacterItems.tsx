import type { ReactElement } from 'react';
import type { Character } from '../../../rules/character/character';
import { isMinionId, ownerOf } from '../../../rules/character/minion';
import { useCompany } from '../../../store/context';
import { outOfTrash, sortedByName } from '../../../store/records/listing';
import { MenuHeading, MenuItem } from '../../../ui/Menu';
import { namesApart } from './namesakes';

interface Props {
  /** Those to choose from, if not everyone at hand. */
  among?: Character[] | undefined;
  filter: (character: Character) => boolean;
  note?: (character: Character) => string;
  /** Puts heroes first, for what helps. */
  isFriendly?: boolean;
  onPick: (character: Character) => void;
}

const healthOf = ({ health }: Character): string => (health.max > 0 ? `Health ${health.current}/${health.max}` : '');

/** Characters as the items of a menu, foes first. */
export function CharacterItems({ among, filter, note = healthOf, isFriendly, onPick }: Props): ReactElement[] {
  const company = useCompany();
  const characters = sortedByName((among ?? outOfTrash(company)).filter(filter));
  const nameApart = namesApart(characters);
  function headingOf({ id, role }: Character): string {
    // A minion plays by a foe's rules, whoever its master is.
    if (isMinionId(id) && company.get(ownerOf(id))?.role === 'hero') return 'Minions';
    return role === 'foe' ? 'Foes' : 'Heroes';
  }
  return (isFriendly ? ['Heroes', 'Minions', 'Foes'] : ['Foes', 'Heroes', 'Minions']).flatMap((heading) => {
    const items = characters
      .filter((each) => headingOf(each) === heading)
      .map((each) => (
        <MenuItem key={`id:${each.id}`} note={note(each)} onClick={() => onPick(each)}>
          <bdi>{nameApart(each)}</bdi>
        </MenuItem>
      ));
    return items.length > 0 ? [<MenuHeading key={heading}>{heading}</MenuHeading>, ...items] : [];
  });
}
