import { keyOfLine } from '../../play/merge/cells';
import { withNote } from '../../play/merge/change';
import { hasSeen, mainMarksOf, seenIn, type Marked, type Shortfall } from '../../play/merge/marks';
import { goodsIn, nameOfOwner, type Owner } from '../../play/party/doubles';
import { handedOn, isBackWithFoe, type Gift, type Overdraft } from '../../play/party/gifts';
import { isExplained, overdraftFor } from '../../play/party/overdrafts';
import { overdrawnLots } from '../../play/party/foes-looted-twice';
import { droppedAsOne, droppedOf, notedUnder, refundOf, returnedOf, spentOf } from '../../play/party/returns';
import { describeStock, isCoin, takeUpTo, type Stock } from '../../play/party/stock';
import { describeGoods } from '../../rules/character/goods';
import { sum } from '../../rules/numbers';
import type { Store } from '../store';
import type { Handover } from './handover';
import { openShortfalls, type Gifts } from './read-gifts';

// Takes back the coins and items that two devices have handed out beyond what there was.

function describeOverdraft(source: Owner, stock: Stock, short: number, isOffFoes = false): string {
  const [went, whose] = [
    'role' in source ? 'spent or gave' : 'handed out',
    isOffFoes ? 'the fallen' : nameOfOwner(source),
  ];
  return `Two devices ${went} ${describeStock(stock, short)} more than ${whose} had`;
}

const hasArrived = (handover: Handover, { to, arrived }: Gift): boolean =>
  !!arrived && hasSeen(seenIn(handover.marked(to)?.marks ?? {}), arrived);

/** Takes up to so many back from a gift's taker, under the name `owing`. Gives how many that was. */
function takeBack(handover: Handover, gift: Gift, most: number, lead: string, owing = gift.id): number {
  const taker = handover.marked(gift.to);
  const parted = taker && takeUpTo(goodsIn(taker.record), gift, most);
  if (!parted) return 0;
  const { record } = taker;
  handover.account(taker, owing, parted.count, parted.left);
  const why = `${lead}, so ${nameOfOwner(record)} gives back ${describeGoods(parted.taken)}`;
  handover.tell(record, why, parted.taken);
  return parted.count;
}

function noteDropped(handover: Handover, gift: Gift, gifts: readonly Gift[], taker: Marked<Owner>): void {
  const count = droppedAsOne(gift, gifts, taker);
  if (count > 0 && !notedUnder(droppedOf(gift.id), taker)) handover.note(taker, droppedOf(gift.id), count);
}

/** Settles an overdraft, and gives what else there is to tell. Gives nothing while a gift has yet to reach its taker here. */
function settle(handover: Handover, source: Marked<Owner>, overdraft: Overdraft, known: Gifts): string[] | undefined {
  const gifts = overdraft.gifts.filter(({ arrived }) => arrived);
  const [first] = gifts;
  if (!gifts.every((gift) => hasArrived(handover, gift))) return undefined;
  if (!first) return [];
  const latest = (id: string): Marked<Owner> => handover.marked(id) ?? source;
  for (const gift of gifts) noteDropped(handover, gift, gifts, latest(gift.to));
  const returned = (gift: Gift): number => returnedOf(gift, gifts, latest(gift.to));
  const owed = (): number => overdraft.short - sum(gifts.map(returned));
  const dueOf = (gift: Gift): number => Math.min(owed(), gift.count - returned(gift));
  const lead = describeOverdraft(source.record, first, owed(), first.isOffFoe);
  const earlier = new Map(gifts.map((gift) => [gift, returned(gift)]));
  // A taker whose two gifts were called one thing has parted with their double, and so comes last.
  const hasDropped = ({ to }: Gift): number =>
    Number(gifts.some(({ id }) => notedUnder(droppedOf(id), latest(to)) > 0));
  const reachable = gifts.filter((gift) => !isBackWithFoe(gift)).sort((a, b) => hasDropped(a) - hasDropped(b));
  for (const gift of reachable) takeBack(handover, gift, dueOf(gift), lead);

  // What a taker has handed on comes back from there.
  for (const gift of reachable)
    for (const next of handedOn(gift, known).filter((each) => hasArrived(handover, each) && !isBackWithFoe(each))) {
      const count = takeBack(handover, next, Math.min(dueOf(gift), next.count), lead, `${gift.id} ${next.id}`);
      if (count > 0) handover.account(latest(gift.to), gift.id, count);
    }
  // What has been spent is let go, so that it is not taken out of later gains.
  let spent = 0;
  for (const gift of gifts) {
    const count = dueOf(gift);
    if (count > 0) handover.note(latest(gift.to), spentOf(gift.id), count);
    if (count > 0 && !isBackWithFoe(gift)) spent += count;
  }
  // Making up for an undo that took more than there was is a refund of the gift that was undone.
  for (const [gift, before] of earlier)
    if (gift.undoes && returned(gift) > before)
      handover.note(latest(source.record.id), refundOf(gift.undoes), returned(gift) - before);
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
  const stock: Stock = isCoin(key) ? { what: key } : { what: 'item', name };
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
