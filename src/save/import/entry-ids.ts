import { digestOf } from '../records/digest';
import type { Encounter } from '../../play/encounter/encounter';
import { isByPlace } from '../../play/lineage';
import { keyOf } from '../../play/merge/cells';
import { goodsIn, withGoodsIn } from '../../play/party/doubles';
import type { Character, ListEntry } from '../../rules/character/character';
import { armorsOf, withActionsLinked } from '../../rules/character/gear';
import type { Goods } from '../../rules/character/goods';
import { folded } from '../../rules/text';
import type { AnyRecord } from '../records/kinds';
import { indexBy } from './finder';

// An entry that is typed without an id gets one from its place in the list, which the next form of the file may change.

const LISTS = ['weapons', 'effects', 'items', 'skills', 'minions', 'actions'] as const;

/** The first id that follows from a name and is not taken. It is the same in every browser. */
function idByName(name: string, isTaken: (id: string) => boolean): string {
  let id = folded(name);
  do id = `n${digestOf(id)}`;
  while (isTaken(id));
  return id;
}

/** Whether the sheet has made an id up: from a place or a name, or for a foe's copy. */
const isMadeUp = (entry: ListEntry): boolean => isByPlace(entry) || /^(n[0-9a-f]{12}|copy \d+\.\d+)$/.test(entry.id);

function idsFor(list: List, entries: readonly ListEntry[], known: readonly ListEntry[]): Map<string, string> {
  const namesakes = indexBy(known, ({ name }) => folded(name));
  const namesakesOf = ({ name }: ListEntry): ListEntry[] => namesakes.get(folded(name)) ?? [];
  const knownIds = new Set(known.map(({ id }) => id));
  const keepsId = (entry: ListEntry): boolean =>
    !isMadeUp(entry) || namesakesOf(entry).some(({ id }) => id === entry.id);
  const used = new Set(entries.filter(keepsId).map(({ id }) => id));
  const ids = new Map<string, string>();
  for (const entry of entries.filter((each) => !keepsId(each))) {
    const namesake = namesakesOf(entry).find((each) => !used.has(each.id));
    const isTaken = (id: string): boolean => used.has(id) || knownIds.has(id);
    // A copy's template can have another id in each browser, so a new copy goes by its place.
    const id = namesake?.id ?? idByName(list === 'combatants' ? entry.id : entry.name, isTaken);
    used.add(id);
    ids.set(entry.id, id);
  }
  return ids;
}

type List = (typeof LISTS)[number] | 'armors' | 'handouts' | 'combatants';

/** For the entries of one list: the new id of each that is to change. */
type Renaming = (list: List, entries: readonly ListEntry[]) => Map<string, string>;

const renamed = <T extends { id: string }>(entry: T, ids: Map<string, string>): T => ({
  ...entry,
  id: ids.get(entry.id) ?? entry.id,
});

/** A foe's copy goes by its template. */
const copiesIn = ({ combatants }: Encounter): ListEntry[] =>
  combatants.flatMap(({ id, character, copy }) => (copy ? { id, name: character } : []));

function entriesOf(record: AnyRecord, list: List): readonly ListEntry[] {
  if (list === 'combatants') return 'combatants' in record ? copiesIn(record) : [];
  if (list === 'handouts') return 'handouts' in record ? record.handouts : [];
  if ('role' in record) return list === 'armors' ? armorsOf(record) : record[list];
  const { spareArmor: armors, ...goods } = goodsIn(record);
  return { effects: [], skills: [], minions: [], armors, ...goods }[list];
}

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

function recordRenamed<T extends AnyRecord>(record: T, renaming: Renaming): T {
  if ('role' in record) return heroRenamed(record, renaming) as T;
  const named = withGoodsIn(record, goodsRenamed(goodsIn(record), renaming)) as T;
  return { ...named, handouts: renamedIn('handouts', record.handouts, renaming) };
}

/** Once a fight has an order or has started, that refers to the copies by their ids, so those stay. */
function copiesRenamed<T extends AnyRecord>(record: T, renaming: Renaming): T {
  if (!('combatants' in record) || record.round > 0 || record.order.length > 0) return record;
  const ids = renaming('combatants', copiesIn(record));
  return { ...record, combatants: record.combatants.map((each) => renamed(each, ids)) };
}

/** Gives a typed record's list entries the ids of the entries with the same names in other states of that record. */
export function withIdsOf<T extends AnyRecord>(others: readonly T[], record: T): T {
  const renaming: Renaming = (list, entries) =>
    idsFor(
      list,
      entries,
      others.flatMap((each) => entriesOf(each, list)),
    );
  return copiesRenamed(recordRenamed(record, renaming), renaming);
}

/**
 * Gives each entry that was typed into an export an id that follows from its name, so that it is the same entry wherever
 * it stands in a later form of that file. `wasExported` is asked with an entry's key.
 */
export function withIdsByName<T extends AnyRecord>(record: T, wasExported: (key: string) => boolean): T {
  let hasTyped = false;
  const renaming: Renaming = (list, entries) => {
    const [used, ids] = [new Set(entries.map(({ id }) => id)), new Map<string, string>()];
    for (const entry of entries.filter((each) => isByPlace(each) && !wasExported(keyOf([list, each.id])))) {
      const id = idByName(entry.name, (each) => used.has(each));
      used.add(id);
      ids.set(entry.id, id);
      hasTyped = true;
    }
    return ids;
  };
  const named = recordRenamed(record, renaming);
  return hasTyped ? named : record;
}
