import { digestOf } from '../records/digest';
import { isByPlace } from '../../play/lineage';
import { keyOf } from '../../play/merge/cells';
import { goodsIn, withGoodsIn } from '../../play/party/doubles';
import type { Character, ListEntry } from '../../rules/character/character';
import { armorsOf, withActionsLinked } from '../../rules/character/gear';
import type { Goods } from '../../rules/character/goods';
import { folded } from '../../rules/text';
import type { AnyRecord } from '../records/kinds';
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

type List = (typeof LISTS)[number] | 'armors';

/** For the entries of one list: the new id of each that is to change. */
type Renaming = (list: List, entries: readonly ListEntry[]) => Map<string, string>;

const renamed = <T extends ListEntry>(entry: T, ids: Map<string, string>): T => ({
  ...entry,
  id: ids.get(entry.id) ?? entry.id,
});

const entriesOf = (hero: Character, list: List): readonly ListEntry[] =>
  list === 'armors' ? armorsOf(hero) : hero[list];

function renamedIn<T extends ListEntry>(list: List, entries: readonly T[], renaming: Renaming): T[] {
  const ids = renaming(list, entries);
  return entries.map((entry) => renamed(entry, ids));
}

function heroRenamed(hero: Character, renaming: Renaming): Character {
  const idsOf = (list: List): Map<string, string> => renaming(list, entriesOf(hero, list));
  const [armorIds, minionIds] = [idsOf('armors'), idsOf('minions')];
  return withActionsLinked<Character>({
    ...hero,
    ...Object.fromEntries(LISTS.map((list) => [list, renamedIn<ListEntry>(list, hero[list], renaming)])),
    swung: idsOf('items').get(hero.swung) ?? hero.swung,
    summoned: hero.summoned.map((each) => ({ ...each, minion: minionIds.get(each.minion) ?? each.minion })),
    armor: hero.armor && renamed(hero.armor, armorIds),
    spareArmor: hero.spareArmor.map((each) => renamed(each, armorIds)),
  });
}

const goodsRenamed = (goods: Goods, renaming: Renaming): Goods =>
  withActionsLinked({
    ...goods,
    weapons: renamedIn('weapons', goods.weapons, renaming),
    spareArmor: renamedIn('armors', goods.spareArmor, renaming),
    items: renamedIn('items', goods.items, renaming),
    actions: renamedIn('actions', goods.actions, renaming),
  });

/** Gives a typed hero's list entries the ids of the entries with the same names in other states of that hero. */
export const withIdsOf = (others: readonly Character[], hero: Character): Character =>
  heroRenamed(hero, (list, entries) =>
    idsFor(
      entries,
      others.flatMap((each) => entriesOf(each, list)),
    ),
  );

/**
 * Gives each entry that was typed into an export an id that follows from its name, so that it is the same entry wherever
 * it stands in a later form of that file. `wasExported` is asked with an entry's key.
 */
export function withIdsByName<T extends AnyRecord>(record: T, wasExported: (key: string) => boolean): T {
  let hasTyped = false;
  const renaming: Renaming = (list, entries) => {
    const [used, ids] = [new Set(entries.map(({ id }) => id)), new Map<string, string>()];
    for (const entry of entries.filter((each) => isByPlace(each) && !wasExported(keyOf([list, each.id])))) {
      let id = folded(entry.name);
      do id = `n${digestOf(id)}`;
      while (used.has(id));
      used.add(id);
      ids.set(entry.id, id);
      hasTyped = true;
    }
    return ids;
  };
  const named =
    'role' in record ? heroRenamed(record, renaming) : withGoodsIn(record, goodsRenamed(goodsIn(record), renaming));
  return hasTyped ? (named as T) : record;
}
