import { consequenceOf } from '../../play/log/consequence';
import { participantOf, type EventEntry } from '../../play/log/entry';
import type { Change } from '../../play/merge/change';
import { doublesOf, goodsIn, nameOfOwner, withGoodsIn, type Owner } from '../../play/party/doubles';
import { partyWith } from '../../play/party/party';
import { nameOf, withEntry, type Character } from '../../rules/character/character';
import { describeGoods, NO_GOODS, takeThing, withAdded, type Goods, type Parted } from '../../rules/character/goods';
import { capitalize, folded, withCommas } from '../../rules/text';
import type { Overdraft, Stock } from '../files/overdrafts';
import { reportProblem, toast } from '../screen/notices';
import type { NoticesState } from '../state/notices';
import type { Store } from '../store';
import { commit, write } from './commit';
import type { NewStep } from './history';
import { outOfTrash } from './listing';

// After a merge, what two browsers both handed out is made one again, and whoever loses it is told.

/** What was taken away from one record, and why. */
interface Loss {
  ownerId: string;
  goods: Goods;
  why: string;
}

export interface Settled {
  told: string[];
  losses: Loss[];
  /** The first log entry that tells of them. */
  entryId?: string | undefined;
}

/** Changes to the goods of several records, which become one step. */
class Handover {
  private readonly changes = new Map<string, Change<Owner>>();
  readonly entries: EventEntry[] = [];

  constructor(private readonly store: Store) {}

  owner(id: string): Owner | undefined {
    const { characters, parties, encounters } = this.store.repository;
    return this.changes.get(id)?.after ?? characters.latest(id) ?? parties.latest(id) ?? encounters.latest(id);
  }

  /** Gives a record other goods, and says why in its log. A hero's party is told too. */
  set(owner: Owner, goods: Goods, why: string): void {
    const [{ id }, after] = [owner, withGoodsIn(owner, goods)];
    this.changes.set(id, { before: this.changes.get(id)?.before ?? owner, after });
    const party = 'stash' in owner ? id : partyWith(id, this.store.repository.parties.records)?.id;
    const consequence = 'role' in owner && 'role' in after && consequenceOf(owner, after);
    this.entries.push({
      ...this.store.chance.stamp(),
      kind: 'event',
      who: [...new Set([id, party ?? id])],
      ...(party && { party }),
      targets: 'role' in owner ? [participantOf(owner)] : [],
      deed: { type: 'loot', name: why },
      consequences: consequence ? [consequence] : [],
    });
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
    if (all.length > 0) commit(this.store, step);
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
function repay(store: Store, before: Owner, stock: Stock, count: number): void {
  const goods = goodsIn(before);
  const repaid =
    stock.what === 'item' ? { items: withEntry(goods.items, stock.id, { count }) } : { [stock.what]: count };
  write(store, [{ before, after: withGoodsIn(before, { ...goods, ...repaid }), counting: 'undo' }], []);
}

function settleOverdraft(store: Store, handover: Handover, overdraft: Overdraft, settled: Settled): void {
  const { sourceId, stock, short, answered, isInDebt, takers } = overdraft;
  const source = store.repository.find(sourceId);
  if (!source) return;
  const lead = `Two devices handed out ${describeStock(stock, short - answered)} more than ${nameOfOwner(source)} had`;
  let owed = short - answered;
  for (const { id, count } of takers) {
    const owner = handover.owner(id);
    const parted = owner && takeUpTo(goodsIn(owner), stock, Math.min(owed, count));
    if (!parted || parted.count <= 0) continue;
    const why = `${lead}, so ${nameOfOwner(owner)} gives back ${describeGoods(parted.taken)}`;
    handover.set(owner, parted.left, why);
    settled.losses.push({ ownerId: id, goods: parted.taken, why });
    owed -= parted.count;
  }
  if (owed > 0)
    settled.told.push(
      `${lead}. Nobody gave back ${describeStock(stock, owed)}: the log says who got any, if you want to settle it.`,
    );
  if (isInDebt && owed < short) repay(store, source, stock, short - owed);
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
  } of doublesOf(merged, everyone)) {
    const owner = handover.owner(id);
    const parted = owner && takeThing(goodsIn(owner), thing);
    if (!parted) continue;
    const outcome = keeper.id === id ? 'keeps one' : `keeps it, and ${nameOfOwner(owner)} no longer has it`;
    const why = `${describeGoods(parted.taken)} was in two places. ${capitalize(nameOfOwner(keeper))} ${outcome}`;
    handover.set(owner, parted.left, why);
    settled.losses.push({ ownerId: id, goods: parted.taken, why });
  }
  for (const each of overdrafts) settleOverdraft(store, handover, each, settled);
  handover.commit('take back what was handed out twice');
  return {
    ...settled,
    entryId: handover.entries[0]?.id,
    told: [...settled.losses.map(({ why }) => `${why}.`), ...settled.told],
  };
}

/** For when there really were two. What is given back is a thing of its own from then on. */
export function offerToKeep(store: Store, { losses, entryId = '' }: Settled): NoticesState['remedy'] {
  function run(): void {
    reportProblem(store, undefined);
    if (store.repository.logCache.log.get(entryId)?.undone)
      return toast(store, 'They have it already, since taking it back was undone.');
    const handover = new Handover(store);
    for (const { ownerId, goods } of losses) {
      const owner = handover.owner(ownerId);
      const all = owner && withAdded(goodsIn(owner), goods, store.world.newId);
      if (all) handover.set(owner, all, `${nameOfOwner(owner)} keeps ${describeGoods(goods)} after all`);
    }
    handover.commit('let both keep it');
  }
  return losses.length > 0 ? { label: 'Let both keep it', run } : undefined;
}

/** The same for a hero who has come from a seat. */
export function settleAtTable(store: Store, before: Character | undefined, after: Character): void {
  const settled = settleDoubles(store, [{ before, after }]);
  if (settled.told.length > 0) reportProblem(store, settled.told.join('\n'), offerToKeep(store, settled));
}
