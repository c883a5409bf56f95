import type { Character } from '../rules/character';
import { folded } from '../rules/text';
import { isSame } from './values';

/** A character from a file or a link, beside the saved one that it stands for. */
export interface Arrival {
  character: Character;
  twin?: Character;
  differs: boolean;
}

export type Resolution = 'replace' | 'keep both';

const isAlike = (a: Character, b: Character): boolean => isSame({ ...a, id: b.id, inTrash: b.inTrash }, b);

/** Pairs by id or, where the file gives none, by name. Each saved character is paired at most once. */
export function matchArrivals(incoming: readonly Character[], saved: readonly Character[]): Arrival[] {
  const unpaired = new Map(saved.map((each) => [each.id, each]));
  const byName = new Map<string, Character[]>();
  for (const each of saved.filter(({ inTrash }) => !inTrash)) {
    byName.set(folded(each.name), [...(byName.get(folded(each.name)) ?? []), each]);
  }
  const take = (twin: Character | undefined): Character | undefined =>
    twin && unpaired.delete(twin.id) ? twin : undefined;
  const twinsById = incoming.map(({ id }) => take(unpaired.get(id)));
  return incoming.map((character, at) => {
    const namesakes = character.id
      ? []
      : (byName.get(folded(character.name)) ?? []).filter(({ id }) => unpaired.has(id));
    const twin = twinsById[at] ?? take(namesakes.find((each) => isAlike(character, each)) ?? namesakes[0]);
    return { character: { ...character, inTrash: false }, twin, differs: !!twin && !isAlike(character, twin) };
  });
}
