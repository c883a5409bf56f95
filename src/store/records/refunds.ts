import { idOnArrival, tagOf } from '../../play/lineage';
import { keyOfLine } from '../../play/merge/cells';
import { mainMarksOf, type Marked } from '../../play/merge/marks';
import { goodsIn, lossOf, nameOfOwner, sightingsIn, type Owner } from '../../play/party/doubles';
import { overdrawnLots } from '../../play/party/foes-looted-twice';
import type { Gift, Overdraft } from '../../play/party/gifts';
import { overdraftFor } from '../../play/party/overdrafts';
import {
  droppedAsOne,
  isDroppedByReplace,
  isFoldedIn,
  notedUnder,
  notesOf,
  outstandingOf,
  partedWith,
  refundOf,
  timesNoted,
  type Note,
} from '../../play/party/returns';
import { isCoin, takeUpTo } from '../../play/party/stock';
import { describeGoods, NO_GOODS, takeThing, withStocked, type Goods } from '../../rules/character/goods';
import { sum } from '../../rules/numbers';
import type { Handover } from './handover';
import { openShortfalls } from './read-gifts';

// One device can take back what was handed out twice while the other undoes its own hand-out, or is told that the two
// were one thing. Then too much has been taken back, and this returns it.

/** Gives goods back, and notes `count` under a name. Gives whether there was room. `id` is for a weapon or an armor. */
function giveBack(handover: Handover, owner: Marked<Owner>, goods: Goods, [name, count]: Note, id?: string): boolean {
  // New entries get the same ids on every device that does this.
  const seed = `${name} ${timesNoted(name, owner)}`;
  let made = 0;
  const all = withStocked(goodsIn(owner.record), goods, () => id ?? tagOf(`${seed} ${made++}`));
  if (!all) return false;
  handover.account(owner, name, count, all);
  const why = `Another device has put a double hand-out right too, so ${nameOfOwner(owner.record)} gets back ${describeGoods(goods)}`;
  handover.tell(owner.record, why);
  handover.refunds.push(why);
  return true;
}

/** So many of a gift. Items are as the foe carried them, or else like those in the line that they went into. */
function partOf({ what, carried, into }: Gift, count: number, { record }: Marked<Owner>): Goods | undefined {
  if (isCoin(what)) return { ...NO_GOODS, [what]: count };
  if (carried) return takeThing(carried, { list: 'items', id: carried.items[0]?.id ?? '', count })?.taken;
  const line = goodsIn(record).items.find(({ id }) => keyOfLine(id) === into);
  return line && { ...NO_GOODS, items: [{ ...line, count, slots: 0 }] };
}

/** A gift's taker, unless that record is missing or has a shortfall to settle first. */
function takerOf(handover: Handover, { to, into }: Gift): Marked<Owner> | undefined {
  const taker = handover.marked(to);
  return taker && !openShortfalls(taker.marks).some(([, { key }]) => key === into) ? taker : undefined;
}

/** An undo and a taking back that a person has called one thing have cost their taker only once, so nothing is owed. */
function waiveIfOneThing(handover: Handover, gift: Gift): void {
  const taker = takerOf(handover, gift);
  const count = taker && isFoldedIn(taker, gift.into, gift.undoneBy) ? outstandingOf(gift, [gift], taker) : 0;
  if (taker && count > 0) handover.note(taker, refundOf(gift.id), count);
}

/** Returns a foe's coins and items, as far as more have been taken back than are now short. */
function refundOffFoes(handover: Handover, { short, gifts }: Overdraft): void {
  if (!gifts.some(({ isUndone }) => isUndone) || !gifts.every((gift) => takerOf(handover, gift))) return;
  const outstanding = (gift: Gift): number => {
    const taker = takerOf(handover, gift);
    return taker && !isDroppedByReplace(taker, gift) ? outstandingOf(gift, gifts, taker) : 0;
  };
  // An undone gift has cost its taker twice, so that comes first. The rest goes in the reverse of its taking.
  for (const gift of gifts.toReversed().sort((a, b) => Number(b.isUndone) - Number(a.isUndone))) {
    const count = Math.min(sum(gifts.map(outstanding)) - short, outstanding(gift), gift.made);
    const taker = takerOf(handover, gift);
    const goods = taker && count > 0 && partOf(gift, count, taker);
    if (goods) giveBack(handover, taker, goods, [refundOf(gift.id), count]);
  }
}

/** Returns what was taken back from a taker whose double another device has dropped, as one thing. */
function refundDropped(handover: Handover, { short, gifts }: Overdraft): void {
  if (gifts.some((gift) => gift.isUndone || !takerOf(handover, gift))) return;
  const ofTaker = (count: typeof partedWith, each: Gift): number => {
    const taker = takerOf(handover, each);
    return taker ? count(each, gifts, taker) : 0;
  };
  for (const gift of gifts) {
    const taker = takerOf(handover, gift);
    if (!taker || !gifts.some((each) => each.to === gift.to && ofTaker(droppedAsOne, each) > 0)) continue;
    const surplus = sum(gifts.map((each) => ofTaker(each.isOffFoe ? outstandingOf : partedWith, each))) - short;
    const count = Math.min(surplus, notedUnder(gift.id, taker), gift.made);
    const goods = count > 0 && partOf(gift, count, taker);
    if (goods) giveBack(handover, taker, goods, [gift.id, -count]);
  }
}

/** Returns what a taker has both given back and lost to an undo. The source has had it twice, and so pays. */
function refundFromSource(handover: Handover, sourceId: string, gift: Gift): void {
  const [source, taker] = [handover.marked(sourceId), takerOf(handover, gift)];
  const count = taker ? outstandingOf(gift, [gift], taker) : 0;
  const parted = source && takeUpTo(goodsIn(source.record), { ...gift, into: gift.lot }, count);
  // A part could differ between two devices, and would then be paid twice.
  if (!source || !taker || parted?.count !== count) return;
  if (!giveBack(handover, taker, parted.taken, [refundOf(gift.id), count])) return;
  handover.account(source, refundOf(gift.id), count, parted.left);
  handover.tell(source.record, `${describeGoods(parted.taken)} went back to ${nameOfOwner(taker.record)}`);
}

/** The notes that someone has lost a weapon or an armor of this origin, and has not got it back. */
function lossesOf(origin: string, loser: Marked<Owner>): Note[] {
  const names = new Set(notesOf(loser).flatMap(([name]) => (name.startsWith(lossOf(origin, '')) ? name : [])));
  return [...names].map((name): Note => [name, notedUnder(name, loser)]).filter(([, count]) => count > 0);
}

/** Returns a foe's weapon or armor to whoever lost it to a hand-out that has since been undone. */
function refundGear(handover: Handover, { lot, carried }: Gift, all: readonly Gift[], holders: readonly Owner[]): void {
  const standing = all.filter((each) => each.lot === lot && !each.isUndone);
  if (!carried || standing.length === 0 || holders.flatMap(sightingsIn).some(({ origin }) => origin === lot)) return;
  // If it was lost to a hand-out that stands, it is gone because its keeper has parted with it.
  const toStanding = standing.flatMap(({ changes }) => Object.values(changes).map(([writer]) => lossOf(lot, writer)));
  let isBack = false;
  for (const { id } of holders) {
    const loser = handover.marked(id);
    if (!loser) continue;
    for (const [name, count] of lossesOf(lot, loser).filter(([each]) => !toStanding.includes(each)))
      if (isBack) handover.account(loser, name, -count);
      else isBack = giveBack(handover, loser, carried, [name, -count], idOnArrival({ origin: lot, moves: 0 }, id));
  }
}

/** Returns all that was taken back for nothing, of the gifts out of one record. */
export function refund(
  handover: Handover,
  sourceId: string,
  gifts: readonly Gift[],
  holders: () => readonly Owner[],
): void {
  for (const gift of gifts.filter(({ isUndone, undoes }) => isUndone && !undoes)) {
    waiveIfOneThing(handover, gift);
    if (gift.what === 'gear') refundGear(handover, gift, gifts, holders());
    else if (!gift.isOffFoe) refundFromSource(handover, sourceId, gift);
  }
  const ofFoes = overdrawnLots(gifts);
  for (const overdraft of ofFoes) refundOffFoes(handover, overdraft);
  const noted = Object.values(mainMarksOf(handover.marked(sourceId)?.marks ?? {}).shortfalls ?? {});
  const ofCounts = noted.filter(({ isSettled }) => isSettled).map((each) => overdraftFor(each, noted, gifts));
  for (const overdraft of [...ofCounts, ...ofFoes]) refundDropped(handover, overdraft);
}
