import { differencesOf, type Clash, type FieldPath } from '../../../play/compare';
import { sheetOf, type Encounter, type Roster } from '../../../play/encounter/encounter';
import { nameOf } from '../../../rules/character/character';
import { shorten } from '../../../rules/text';
import type { Difference } from '../../../rules/versions/house-rules';
import type { AnyRecord } from '../../../save/records/kinds';
import { wordsFor } from './field-words';

const NOBODY: Roster = new Map();

/** What the app keeps for its own use. It changes only along with something that is shown. */
const UNSHOWN = new Set(['id', 'inTrash', 'numbers', 'met']);

/** Puts one field of two states into words. Long texts are shown from where they part. */
export function describerOf<T extends AnyRecord>(
  before: T,
  after: T,
  roster = NOBODY,
  letters = 70,
): (path: FieldPath) => Difference {
  const [was, now] = [wordsFor(before, roster), wordsFor(after, roster)];
  return (path) => {
    const [from, to] = [was.value(path), now.value(path)];
    let alike = 0;
    while (alike < from.length && from[alike] === to[alike]) alike++;
    const isLong = Math.max(from.length, to.length) > letters && alike > letters / 2;
    const start = isLong ? Math.max(from.lastIndexOf(' ', alike - 10) + 1, alike - 30) : 0;
    const excerpt = (text: string): string => (start > 0 ? '…' : '') + shorten(text.slice(start), letters);
    return { what: was.label(path) ?? now.label(path) ?? '', from: excerpt(from), to: excerpt(to) };
  };
}

function differencesInCopy(before: Encounter, after: Encounter, id: string | undefined, roster: Roster): Difference[] {
  const [was, now] = [before, after].map((encounter) => {
    const combatant = encounter.combatants.find((each) => each.id === id);
    return combatant && sheetOf(encounter, combatant, roster);
  });
  return was && now
    ? differencesBetween(was, now).map((each) => ({ ...each, what: `${nameOf(was)}: ${each.what}` }))
    : [];
}

/** What differs between two states of a record, in the player's words. */
export function differencesBetween<T extends AnyRecord>(before: T, after: T, roster = NOBODY): Difference[] {
  const describe = describerOf(before, after, roster);
  // The sheet's own figures come before the entries of its lists.
  const isEntry = ({ path }: Clash): number => Number(path.length > 1 && path[0] !== 'characteristics');
  return differencesOf(before, after)
    .sort((a, b) => isEntry(a) - isEntry(b))
    .flatMap(({ path }) => {
      const [key = '', id, field] = path;
      if (UNSHOWN.has(key)) return [];
      return field === 'copy' && 'combatants' in before && 'combatants' in after
        ? differencesInCopy(before, after, id, roster)
        : describe(path);
    });
}
