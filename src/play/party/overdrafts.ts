import { sum } from '../../rules/numbers';
import { hasSeen, type Shortfall } from '../merge/marks';
import { bySide, totalOf, type Gift } from './gifts';

// Coins and items have no identity, so that two devices handed out the same ones shows only in the sums. The source's
// marks say where a count fell short, and its log says who got what. All that is worked out here follows from those two,
// so it is the same on every device, in whatever order the copies have met.

export interface Overdraft {
  /** How many of the gifts' coins or items have to come back, with any that already have. */
  short: number;
  /** The gifts that were made while the devices were apart, in the order in which they go back. */
  gifts: Gift[];
}

/** How many were handed out, beyond the most that any one device handed out. */
const doubledIn = (gifts: readonly Gift[]): number => totalOf(gifts) - Math.max(0, ...bySide(gifts).map(totalOf));

/** The latest gifts go back first, but whoever got a whole line gives back last. */
const inOrderOfReturn = (gifts: readonly Gift[]): Gift[] =>
  gifts.toSorted((a, b) => Number(a.isLast) - Number(b.isLast));

const giftsOf = ({ key, since, until }: Shortfall, all: readonly Gift[]): Gift[] =>
  all.filter(({ lot, left }) => lot === key && hasSeen(until, left) && !hasSeen(since, left));

/** Whether the log has the hand-outs of every device that had a part in a shortfall. */
export const isExplained = ({ until }: Shortfall, all: readonly Gift[]): boolean =>
  Object.keys(until).every((writer) => all.some(({ left }) => left[0] === writer && left[1] >= (until[writer] ?? 0)));

/** What some shortfalls of one count come to, with no stretch counted twice. */
function sumOf(shortfalls: readonly Shortfall[]): number {
  const stretches = shortfalls.flatMap(({ short, upTo }) => (upTo ? [{ from: upTo - short, upTo }] : []));
  let [all, reached] = [0, 0];
  for (const { from, upTo } of stretches.sort((a, b) => a.from - b.from)) {
    all += Math.max(0, upTo - Math.max(from, reached));
    reached = Math.max(reached, upTo);
  }
  return all;
}

/** A line that an undo has brought back while another device gave it away is, in effect, a second gift: to its owner. */
function overdraftOfRestored(sourceId: string, shortfall: Shortfall, all: readonly Gift[]): Overdraft {
  const last = giftsOf(shortfall, all).find(({ isLast, isUndone }) => isLast && !isUndone);
  if (!last) return { short: 0, gifts: [] };
  const lot = all.filter((gift) => gift.lot === last.lot);
  const rivals = lot.filter((gift) => areApart(gift, last));
  const [first, given] = [rivals.at(-1), giftsOf(shortfall, all).filter((gift) => !rivals.includes(gift))];
  const short = first ? sharedBy(last, first, lot) : Math.min(shortfall.short, totalOf(given));
  const kept = { ...last, id: `${last.id} kept`, to: sourceId, into: last.lot, count: short, arrived: last.left };
  return { short, gifts: [kept, ...inOrderOfReturn([...rivals, ...given])] };
}

/** What a shortfall asks of the takers, together with the others that are about the same gifts. */
export function overdraftFor(
  sourceId: string,
  shortfall: Shortfall,
  noted: readonly Shortfall[],
  all: readonly Gift[],
): Overdraft {
  if (shortfall.kind === 'restored') return overdraftOfRestored(sourceId, shortfall, all);
  const own = giftsOf(shortfall, all);
  const together = noted.filter((each) => giftsOf(each, all).some((gift) => own.includes(gift)));
  const gifts = new Set(together.flatMap((each) => giftsOf(each, all)));
  return {
    short: sumOf(together) + (shortfall.kind === 'oneThing' ? Math.min(shortfall.short, doubledIn(own)) : 0),
    gifts: inOrderOfReturn(all.filter((gift) => gifts.has(gift))),
  };
}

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
    const gifts = all.filter(
      (gift) => gift.lot === lot && clashes.some((clash) => clash.ends.some((end) => areApart(gift, end))),
    );
    return gifts.length > 0 ? [{ short: sum(clashes.map(({ short }) => short)), gifts: inOrderOfReturn(gifts) }] : [];
  });
}
