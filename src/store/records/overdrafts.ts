import { keyOfLine } from '../../play/merge/cells';
import { withNote } from '../../play/merge/change';
import { hasSeen, mainMarksOf, seenIn, type Marked, type Shortfall } from '../../play/merge/marks';
import { goodsIn, nameOfOwner, type Owner } from '../../play/party/doubles';
import { handedOn, returnedOf, type Gift, type Overdraft } from '../../play/party/gifts';
import { isExplained, overdraftFor } from '../../play/party/overdrafts';
import { overdrawnLots } from '../../play/party/foes-looted-twice';
import { nameOf, withEntry } from '../../rules/character/character';
import { describeGoods, NO_GOODS, takeThing, type Goods, type Parted } from '../../rules/character/goods';
import { sum } from '../../rules/numbers';
import { counted, folded, withCommas } from '../../rules/text';
import type { Store } from '../store';
import type { Handover } from './handover';
import { openShortfalls, type Gifts } from './read-gifts';

// Takes back the coins and items that two devices have handed out beyond what there was.

type Stock = Pick<Gift, 'what' | 'name'>;

/** An item has no name here if its line is gone and this device has no log of it. */
function describeStock({ what, name }: Stock, count: number): string {
  if (what !== 'item') return `${withCommas(count)} ${what}`;
  return name === undefined ? counted(count, 'item') : `${withCommas(count)} × ${nameOf({ name })}`;
}

function describeOverdraft(source: Owner, stock: Stock, short: number, isOffFoes = false): string {
  const [went, whose] = [
    'role' in source ? 'spent or gave' : 'handed out',
    isOffFoes ? 'the fallen' : nameOfOwner(source),
  ];
  return `Two devices ${went} ${describeStock(stock, short)} more than ${whose} had`;
}

/**
 * Takes up to so many of a gift, from the line that it went into or else from another of that name. A line that this
 * empties stays, so that it falls short if another device has handed it on meanwhile.
 */
function takeUpTo(
  goods: Goods,
  { what, name = '', into }: Gift,
  most: number,
): (Parted & { count: number }) | undefined {
  if (what !== 'item') {
    const count = Math.min(most, goods[what]);
    const left = { ...goods, [what]: goods[what] - count };
    return count > 0 ? { count, taken: { ...NO_GOODS, [what]: count }, left } : undefined;
  }
  const lines = goods.items.filter(({ count }) => count > 0);
  const line =
    lines.find(({ id }) => keyOfLine(id) === into) ?? lines.findLast((each) => folded(each.name) === folded(name));
  const count = Math.min(most, line?.count ?? 0);
  const parted = line && count > 0 && takeThing(goods, { list: 'items', id: line.id, count });
  if (!parted) return undefined;
  const emptied = { ...goods, items: withEntry(goods.items, line.id, { count: 0, slots: 0 }) };
  return { ...parted, count, left: count === line.count ? emptied : parted.left };
}

const hasArrived = (handover: Handover, { to, arrived }: Gift): boolean =>
  !!arrived && hasSeen(seenIn(handover.marked(to)?.marks ?? {}), arrived);

/** Takes up to so many back from a gift's taker, under the name `owing`. Gives how many that was. */
function takeBack(handover: Handover, gift: Gift, most: number, lead: string, owing = gift.id): number {
  const taker = handover.marked(gift.to);
  const parted = taker && takeUpTo(goodsIn(taker.record), gift, most);
  if (!parted) return 0;
  const { record } = taker;
  handover.giveBack(taker, owing, parted.count, parted.left);
  const why = `${lead}, so ${nameOfOwner(record)} gives back ${describeGoods(parted.taken)}`;
  handover.tell(record, why, parted.taken);
  return parted.count;
}

/** Settles an overdraft, and gives what else there is to tell. Gives nothing while a gift has yet to reach its taker here. */
function settle(handover: Handover, source: Marked<Owner>, overdraft: Overdraft, known: Gifts): string[] | undefined {
  const gifts = overdraft.gifts.filter(({ arrived }) => arrived);
  const [first] = gifts;
  if (!gifts.every((gift) => hasArrived(handover, gift))) return undefined;
  if (!first) return [];
  const takerOf = ({ to }: Gift): Marked<Owner> => handover.marked(to) ?? source;
  const returned = (gift: Gift): number => returnedOf(gift, gifts, takerOf(gift));
  const owed = (): number => overdraft.short - sum(gifts.map(returned));
  const dueOf = (gift: Gift): number => Math.min(owed(), gift.count - returned(gift));
  const lead = describeOverdraft(source.record, first, owed(), first.isOffFoe);
  for (const gift of gifts) takeBack(handover, gift, dueOf(gift), lead);

  // What a taker has handed on comes back from there.
  for (const gift of gifts)
    for (const next of handedOn(gift, known).filter((each) => hasArrived(handover, each))) {
      const count = takeBack(handover, next, Math.min(dueOf(gift), next.count), lead, `${gift.id} ${next.id}`);
      if (count > 0) handover.giveBack(takerOf(gift), gift.id, count);
    }
  // What has been spent is let go, so that it is not taken out of later gains.
  const missing = owed();
  for (const gift of gifts) if (dueOf(gift) > 0) handover.giveBack(takerOf(gift), gift.id, dueOf(gift));
  const spent = missing - owed();
  return spent > 0 ? [`${lead}. Nobody gave back ${describeStock(first, spent)}, since that has been spent.`] : [];
}

function markSettled({ repository }: Store, source: Marked<Owner>, [name, shortfall]: [string, Shortfall]): void {
  repository.apply([
    {
      record: source.record,
      edit: (current = source, author) =>
        withNote(current, author, ({ shortfalls }) => ({
          shortfalls: { ...shortfalls, [name]: { ...shortfall, isSettled: true } },
        })),
    },
  ]);
}

/** The words for a shortfall that cannot be settled here yet. `states` are those of the source that may have the line. */
function describeWait(states: readonly [Owner, ...Owner[]], { key, short }: Shortfall, gifts: readonly Gift[]): string {
  const line = states.flatMap((each) => goodsIn(each).items).find(({ id }) => keyOfLine(id) === key);
  const name = (line ?? gifts.find(({ lot }) => lot === key))?.name;
  const stock: Stock = key === 'gold' || key === 'silver' ? { what: key } : { what: 'item', name };
  const when =
    gifts.length > 0
      ? 'you import a backup from the other device that handed things out'
      : 'this reaches the device that handed it out';
  return `${describeOverdraft(states[0], stock, short)}. Whoever was given too much gives it back once ${when}.`;
}

/**
 * Settles the overdrafts of one record, and gives what there is to tell beside the handover's losses. `states` are the
 * sides of the merge that has just changed it, if one has.
 */
export function settleOverdrafts(
  store: Store,
  handover: Handover,
  id: string,
  known: Gifts,
  states: readonly Owner[],
): string[] {
  const [source, gifts = []] = [handover.marked(id), known.get(id)];
  if (!source) return [];
  const noted = Object.values(mainMarksOf(source.marks).shortfalls ?? {});
  const ofCounts = openShortfalls(source.marks).flatMap(([name, shortfall]) => {
    const told =
      isExplained(shortfall, gifts) && settle(handover, source, overdraftFor(shortfall, noted, gifts), known);
    if (told) markSettled(store, source, [name, shortfall]);
    return told || (states.length > 0 ? describeWait([source.record, ...states], shortfall, gifts) : []);
  });
  return [...ofCounts, ...overdrawnLots(gifts).flatMap((each) => settle(handover, source, each, known) ?? [])];
}
