import { digestOf } from '../records/digest';
import { isByPlace } from '../../play/lineage';
import type { Character, ListEntry } from '../../rules/character/character';
import { armorsOf, withActionsLinked } from '../../rules/character/gear';
import { folded } from '../../rules/text';
import { indexBy } from './finder';

const LISTS = ['weapons', 'effects', 'items', 'skills', 'minions', 'actions'] as const;

function idsFor(entries: readonly ListEntry[], known: readonly ListEntry[]): Map<string, string> {
  const namesakes = indexBy(known, ({ name }) => folded(name));
  const namesakesOf = ({ name }: ListEntry): ListEntry[] => namesakes.get(folded(name)) ?? [];
  const knownIds = new Set(known.map(({ id }) => id));
  const keepsId = (entry: ListEntry): boolean =>
    !isByPlace(entry) || namesakesOf(entry).some(({ id }) => id === entry.id);
  const used = new Set(entries.filter(keepsId).map(({ id }) => id));
  const ids = new Map<string, string>();
  for (const entry of entries.filter((each) => !keepsId(each))) {
    let id = namesakesOf(entry).find((each) => !used.has(each.id))?.id;
    if (id === undefined) for (id = entry.id; used.has(id) || knownIds.has(id);) id = `n${digestOf(id + entry.name)}`;
    used.add(id);
    ids.set(entry.id, id);
  }
  return ids;
}

/** Gives a typed hero's list entries the ids of the entries with the same names in other states of that hero. */
export function withIdsOf(others: readonly Character[], hero: Character): Character {
  const renamed = <T extends ListEntry>(entry: T, ids: Map<string, string>): T => ({
    ...entry,
    id: ids.get(entry.id) ?? entry.id,
  });
  const lists = LISTS.map((list) => {
    const ids = idsFor(
      hero[list],
      others.flatMap((each): ListEntry[] => each[list]),
    );
    return [list, hero[list].map((entry) => renamed(entry, ids))];
  });
  const armorIds = idsFor(armorsOf(hero), others.flatMap(armorsOf));
  const minionIds = idsFor(
    hero.minions,
    others.flatMap((each) => each.minions),
  );
  return withActionsLinked<Character>({
    ...hero,
    ...Object.fromEntries(lists),
    summoned: hero.summoned.map((each) => ({ ...each, minion: minionIds.get(each.minion) ?? each.minion })),
    armor: hero.armor && renamed(hero.armor, armorIds),
    spareArmor: hero.spareArmor.map((each) => renamed(each, armorIds)),
  });
}
