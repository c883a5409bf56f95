import { sum } from '../../rules/numbers';
import { hasSeen, type Shortfall } from '../merge/marks';
import { giftsOf, inOrderOfReturn, totalOf, type Gift, type Overdraft } from './gifts';

// A line that is given away whole leaves no count in the marks, and nor does a looted foe. Their gifts are compared instead.

const areApart = (one: Gift, other: Gift): boolean =>
  one.left[0] !== other.left[0] && !hasSeen(one.knew, other.left) && !hasSeen(other.knew, one.left);

/** Whether a device went on to give more of a lot. What is added to a hero's line after its end is another lot. */
const isFollowedBy = (gift: Gift, later: Gift): boolean =>
  later.left[0] === gift.left[0] &&
  (later.left[1] - gift.left[1] || gift.had - later.had) > 0 &&
  !(gift.isLast && gift.totals);

/** The first of the gifts that led up to `end` unknown to `other`. An undo starts a line's totals anew, but not before that. */
function startOf(end: Gift, other: Gift, lot: readonly Gift[]): Gift {
  const earlier = lot.filter((gift) => gift.left[0] === end.left[0] && gift.left[1] < end.left[1]);
  const lastEnd = Math.max(0, ...earlier.flatMap(({ isLast, isUndone, left }) => (isLast && !isUndone ? left[1] : [])));
  const run = earlier.filter((gift) => gift.left[1] > lastEnd && areApart(gift, other));
  return run.sort((a, b) => a.left[1] - b.left[1])[0] ?? end;
}

/** How many of the things in a lot two devices both knew of, when each made one of these gifts. */
function sharedBy(end: Gift, otherEnd: Gift, lot: readonly Gift[]): number {
  if (!end.totals) return Math.max(...lot.map(({ had }) => had));
  const [one, other] = [startOf(end, otherEnd, lot), startOf(otherEnd, end, lot)];
  const unshared = Object.entries(one.totals ?? {}).map(([writer, [number, total]]) => {
    const [numberThere = 0, totalThere = 0] = other.totals?.[writer] ?? [];
    return numberThere < number ? total - totalThere : 0;
  });
  return one.had - sum(unshared);
}

/**
 * The overdrafts that no count can show, since a lot is gone on both sides: a hero's line, or what a foe carried. Where the
 * line was still on one side, the marks have judged that, and it is among the `noted`.
 */
export function overdrawnLots(all: readonly Gift[], noted: readonly Shortfall[]): Overdraft[] {
  const judged = new Set(noted.flatMap(({ kind, key }) => (kind === 'removed' || kind === 'restored' ? key : [])));
  return [...new Set(all.flatMap(({ lot, isLast }) => (isLast ? lot : [])))].flatMap((lot) => {
    const own = all.filter((each) => each.lot === lot);
    const made = own.filter(({ isUndone }) => !isUndone);
    const ends = made.filter((gift) => !made.some((later) => isFollowedBy(gift, later)));
    const clashes = ends.flatMap((one, at) =>
      ends.slice(at + 1).flatMap((other) => {
        const isOpen = judged.has(lot) ? one.isLast && other.isLast : one.isLast || other.isLast;
        const left = sum([one, other].map(({ had, count }) => had - count));
        const short = isOpen && areApart(one, other) ? sharedBy(one, other, own) - left : 0;
        return short > 0 ? [{ short, ends: [one, other] }] : [];
      }),
    );
    const gifts = own.filter((gift) => clashes.some((clash) => clash.ends.some((end) => areApart(gift, end))));
    return gifts.length > 0 ? [{ short: sum(clashes.map(({ short }) => short)), gifts: inOrderOfReturn(gifts) }] : [];
  });
}

/** A line that an undo has brought back while another device gave it away is, in effect, a second gift: to its owner. */
export function overdraftOfRestored(sourceId: string, shortfall: Shortfall, all: readonly Gift[]): Overdraft {
  const last = giftsOf(shortfall, all).find(({ isLast, isUndone }) => isLast && !isUndone);
  if (!last) return { short: 0, gifts: [] };
  const lot = all.filter((gift) => gift.lot === last.lot);
  const rivals = lot.filter((gift) => areApart(gift, last));
  const [first, given] = [rivals.at(-1), giftsOf(shortfall, all).filter((gift) => !rivals.includes(gift))];
  const short = first ? sharedBy(last, first, lot) : Math.min(shortfall.short, totalOf(given));
  const kept = { ...last, id: `${last.id} kept`, to: sourceId, into: last.lot, count: short, arrived: last.left };
  return { short, gifts: [kept, ...inOrderOfReturn([...rivals, ...given])] };
}
