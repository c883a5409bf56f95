import { nameOf, type Character } from '../../../rules/character/character';
import { capitalize, dotted, folded, shorten } from '../../../rules/text';
import { rulesOf, summaryOf } from '../../../rules/versions/versions';

/** What may tell two of one name apart, most telling first. */
const FACTS: ((character: Character) => string)[] = [
  ({ role }) => capitalize(role),
  (character) => summaryOf(character, 16),
  (character) => rulesOf(character).name,
  ({ concept }) => shorten(concept, 30),
];

function notesFor(namesakes: Character[], facts = FACTS): [id: string, note: string][] {
  const [fact, ...rest] = facts;
  if (namesakes.length < 2) return namesakes.map(({ id }) => [id, '']);
  // Ids do not change, so neither does who has which number, whatever the order of the list.
  if (!fact)
    return namesakes
      .map(({ id }) => id)
      .sort()
      .map((id, at) => [id, `no. ${at + 1}`]);
  const groups = grouped(namesakes, fact);
  return [...groups].flatMap(([told, alike]) =>
    notesFor(alike, rest).map(([id, note]): [string, string] => [id, dotted(groups.size > 1 && told, note)]),
  );
}

function grouped(characters: readonly Character[], keyOf: (each: Character) => string): Map<string, Character[]> {
  const groups = new Map<string, Character[]>();
  for (const each of characters) {
    const key = keyOf(each);
    if (!groups.get(key)?.push(each)) groups.set(key, [each]);
  }
  return groups;
}

/** By id, what tells each character from the others of their name, as “Level 3 elf rogue”. It is empty where there is none. */
export const namesakeNotes = (characters: readonly Character[]): Map<string, string> =>
  new Map([...grouped(characters, (each) => folded(nameOf(each))).values()].flatMap((each) => notesFor(each)));

/** Names for one list: “Wren”, or among namesakes “Wren (Level 3 elf rogue)”. */
export function namesApart(characters: readonly Character[]): (character: Character) => string {
  const notes = namesakeNotes(characters);
  return (each) => (notes.get(each.id) ? `${nameOf(each)} (${notes.get(each.id)})` : nameOf(each));
}
