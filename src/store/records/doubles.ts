import { tagOf } from '../../play/lineage';
import { consequenceOf } from '../../play/log/consequence';
import { participantOf, type EventEntry } from '../../play/log/entry';
import { pathOf } from '../../play/merge/cells';
import type { Change } from '../../play/merge/change';
import { seenIn, type Marks } from '../../play/merge/marks';
import { doublesOf, goodsIn, nameOfOwner, withGoodsIn, type Owner } from '../../play/party/doubles';
import { overdraftOf, shortOf, type Moved, type Overdraft, type Stock } from '../../play/party/overdrafts';
import { partyWith } from '../../play/party/party';
import { nameOf, withEntry, type Character } from '../../rules/character/character';
import { describeGoods, NO_GOODS, takeThing, withAdded, type Goods, type Parted } from '../../rules/character/goods';
import { capitalize, folded, withCommas } from '../../rules/text';
import { writerId } from '../../save/records/stored-marks';
import { reportProblem, toast } from '../screen/notices';
import type { NoticesState } from '../state/notices';
import type { Store } from '../store';
import { publish, readLog } from '../sync/saved';
import { write } from './commit';
import { remember, type NewStep } from './history';
import { outOfTrash } from './listing';

// After a merge, what two browsers both handed out is made one again, and whoever loses it is told.

/** What was taken away from one record, and why. */
interface Loss {
  ownerId: string;
  goods: Goods;
  why: string;
  /** The log entry that tells of it. */
  entryId: string;
}

export interface Settled {
  told: string[];
  losses: Loss[];
}

/** Changes to the goods of several records, which become one step. */
class Handover {
  private readonly changes = new Map<string, Change<Owner>>();
  private readonly entries: EventEntry[] = [];

  /** With a `writer` that other devices use too, the changes count once however many devices make them. */
  constructor(
    private readonly store: Store,
    private readonly writer?: string,
  ) {}

  owner(id: string): Owner | undefined {
    const { characters, parties, encounters } = this.store.repository;
    return this.changes.get(id)?.after ?? characters.latest(id) ?? parties.latest(id) ?? encounters.latest(id);
  }

  /** Gives a record other goods, and says why in its log. A hero's party is told too. Gives the entry's id. */
  set(owner: Owner, goods: Goods, why: string): string {
    const [{ id }, after] = [owner, withGoodsIn(owner, goods)];
    this.changes.set(id, { before: this.changes.get(id)?.before ?? owner, after });
    const party = 'stash' in owner ? id : partyWith(id, this.store.repository.parties.records)?.id;
    const consequence = 'role' in owner && 'role' in after && consequenceOf(owner, after);
    const stamp = this.store.chance.stamp();
    this.entries.push({
      ...stamp,
      kind: 'event',
      who: [...new Set([id, party ?? id])],
      ...(party && { party }),
      targets: 'role' in owner ? [participantOf(owner)] : [],
      deed: { type: 'loot', name: why },
      consequences: consequence ? [consequence] : [],
    });
    return stamp.id;
  }

  commit(label: string): void {
    const all = [...this.changes.values()];
    const having = <T extends Owner>(key: string): Change<T>[] =>
      all.filter(({ after }) => key in after) as Change<T>[];
    const step: NewStep = {
      label,
      ...{ characters: having('role'), parties: having('stash'), encounters: having('loot') },
      entries: this.entries.map((after) => ({ before: { ...after, undone: true }, after })),
      keepsView: true,
    };
    if (all.length === 0) return;
    this.store.repository.commit(all, { writer: this.writer });
    write(this.store, [], this.entries);
    remember(this.store, step);
    publish(this.store);
  }
}

/** Takes up to so many of a coin or an item. The last line of that name is the one that came last. */
function takeUpTo(goods: Goods, { what, name = '' }: Stock, most: number): (Parted & { count: number }) | undefined {
  if (what !== 'item') {
    const count = Math.min(most, goods[what]);
    return { count, taken: { ...NO_GOODS, [what]: count }, left: { ...goods, [what]: goods[what] - count } };
  }
  const line = goods.items.findLast((each) => each.count > 0 && folded(each.name) === folded(name));
  const count = Math.min(most, line?.count ?? 0);
  const parted = line && count > 0 && takeThing(goods, { list: 'items', id: line.id, count });
  return parted ? { ...parted, count } : undefined;
}

const describeStock = ({ what, name = '' }: Stock, count: number): string =>
  `${withCommas(count)} ${what === 'item' ? `× ${nameOf({ name })}` : what}`;

/** Pays into a count that is below 0. If two browsers both settle it, the thing is then back at its source, and not lost. */
function repay(store: Store, sourceId: string, debt: string, count: number): void {
  const before = store.repository.find(sourceId);
  if (!before) return;
  const [goods, [coin = '', lineId]] = [goodsIn(before), pathOf(debt)];
  const repaid = lineId === undefined ? { [coin]: count } : { items: withEntry(goods.items, lineId, { count }) };
  write(store, [{ before, after: withGoodsIn(before, { ...goods, ...repaid }), counting: 'undo' }], []);
}

function settleOverdraft(store: Store, handover: Handover, overdraft: Overdraft, settled: Settled): void {
  const { source, stock, short, debt, takers } = overdraft;
  const [went, whose] = [
    source && 'role' in source ? 'spent or gave' : 'handed out',
    source ? nameOfOwner(source) : 'the fallen',
  ];
  const lead = `Two devices ${went} ${describeStock(stock, short)} more than ${whose} had`;
  let owed = short;
  for (const { id, count } of takers) {
    const owner = handover.owner(id);
    const parted = owner && takeUpTo(goodsIn(owner), stock, Math.min(owed, count));
    if (!parted || parted.count <= 0) continue;
    const why = `${lead}, so ${nameOfOwner(owner)} gives back ${describeGoods(parted.taken)}`;
    settled.losses.push({ ownerId: id, goods: parted.taken, why, entryId: handover.set(owner, parted.left, why) });
    owed -= parted.count;
  }
  if (owed > 0)
    settled.told.push(
      `${lead}. Nobody gave back ${describeStock(stock, owed)}: the log of the device that handed any out says who got it.`,
    );
  if (source && debt && owed < short) repay(store, source.id, debt, short - owed);
}

const marksOf = ({ repository }: Store, owner: Owner): Marks => repository.storeOf(owner).marked(owner.id)?.marks ?? {};

const TAKE_BACK = 'take back what was handed out twice';

/** Settles the overdrafts that have no count to repay, under a writer named after them, unless another device already has. */
function settleOnce(store: Store, overdrafts: readonly Overdraft[], settled: Settled): void {
  if (overdrafts.length === 0) return;
  const { repository } = store;
  const writer = writerId('f', tagOf(JSON.stringify(overdrafts.map(({ name }) => name).sort())));
  const holders = [...repository.characters.records.values(), ...repository.parties.records.values()];
  if (holders.some((each) => writer in seenIn(marksOf(store, each)))) return;
  const handover = new Handover(store, writer);
  for (const each of overdrafts) settleOverdraft(store, handover, each, settled);
  handover.commit(TAKE_BACK);
}

/** Takes away what these merges have doubled, as a step of its own. */
export function settleDoubles(
  store: Store,
  merged: readonly { before: Owner | undefined; after: Owner }[],
  overdrafts: readonly Overdraft[] = [],
): Settled {
  const { characters, parties, encounters } = store.repository;
  const everyone = (): Owner[] => [
    ...outOfTrash(characters.records).filter(({ role }) => role === 'hero'),
    ...outOfTrash(parties.records),
    ...outOfTrash(encounters.records),
  ];
  const [handover, settled]: [Handover, Settled] = [new Handover(store), { told: [], losses: [] }];
  for (const {
    owner: { id },
    thing,
    keeper,
  } of doublesOf(merged, everyone, (each) => marksOf(store, each))) {
    const owner = handover.owner(id);
    const parted = owner && takeThing(goodsIn(owner), thing);
    if (!parted) continue;
    const outcome = keeper.id === id ? 'keeps one' : `keeps it, and ${nameOfOwner(owner)} no longer has it`;
    const why = `${describeGoods(parted.taken)} was in two places. ${capitalize(nameOfOwner(keeper))} ${outcome}`;
    settled.losses.push({ ownerId: id, goods: parted.taken, why, entryId: handover.set(owner, parted.left, why) });
  }
  for (const each of overdrafts) if (!each.name) settleOverdraft(store, handover, each, settled);
  handover.commit(TAKE_BACK);
  settleOnce(
    store,
    overdrafts.filter(({ name }) => name),
    settled,
  );
  return { ...settled, told: [...settled.losses.map(({ why }) => `${why}.`), ...settled.told] };
}

/** For when there really were two. What is given back is a thing of its own from then on. */
export function offerToKeep(store: Store, { losses }: Settled): NoticesState['remedy'] {
  function run(): void {
    reportProblem(store, undefined);
    const standing = losses.filter(({ entryId }) => !store.repository.logCache.log.get(entryId)?.undone);
    if (standing.length === 0) return toast(store, 'They have it already, since taking it back was undone.');
    const handover = new Handover(store);
    for (const { ownerId, goods } of standing) {
      const owner = handover.owner(ownerId);
      const all = owner && withAdded(goodsIn(owner), goods, store.world.newId);
      if (all) handover.set(owner, all, `${nameOfOwner(owner)} keeps ${describeGoods(goods)} after all`);
    }
    handover.commit('let both keep it');
  }
  return losses.length > 0 ? { label: 'Let both keep it', run } : undefined;
}

/** The same for a hero who has come from a seat. A seat does not bring the log of its gifts, so only those made here are known. */
export function settleAtTable(store: Store, before: Character | undefined, after: Character, moved: Moved[]): void {
  function settle(): void {
    const here = store.repository.logCache.of(after.id).entries;
    const overdrafts = overdrawn.flatMap((each) => overdraftOf(each, { here: here.toReversed() }));
    const settled = settleDoubles(store, [{ before, after }], overdrafts);
    if (settled.told.length > 0) reportProblem(store, settled.told.join('\n'), offerToKeep(store, settled));
  }
  const overdrawn = moved.filter(shortOf);
  if (overdrawn.length > 0) void readLog(store, after.id).then(settle);
  else settle();
}
