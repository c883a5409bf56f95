import { sum } from '../../rules/numbers';
import { folded } from '../../rules/text';
import { tagOf } from '../lineage';
import { inOrder, type Draw, type Drawn, type LogEntry } from '../log/entry';
import { keyOf } from '../merge/cells';
import { hasSeen, mainMarksOf, type ChangeId, type Marked, type Shortfall } from '../merge/marks';
import { goodsIn, type Owner } from './doubles';

// Coins and items have no identity, so that two devices handed out the same ones shows only in the sums. The source's
// marks say where a count fell short, and its log says who got what. All that is worked out here follows from those two,
// so it is the same on every device, in whatever order the copies have met.

/** Coins or items that went to one taker, in one step. */
export interface Gift extends Draw, Pick<Drawn, 'knew'> {
  id: string;
  /** The changes that took it from its source, and that brought it to its taker. A foe's copy has no such change. */
  left: ChangeId;
  arrived: ChangeId | undefined;
  isUndone: boolean;
}

export interface Overdraft {
  /** How many of the gifts' coins or items have to come back, with any that already have. */
  short: number;
  /** The gifts that were made while the devices were apart, in the order in which they go back. */
  gifts: Gift[];
}

/** All that a log says was handed out of a record, the latest first. */
export const giftsFrom = (sourceId: string, log: readonly LogEntry[]): Gift[] =>
  log
    .filter((entry) => entry.kind === 'event' && entry.drawn?.from === sourceId && !entry.relayed)
    .sort((a, b) => inOrder(b, a))
    .flatMap((entry) => {
      const { draws = [], changes = {}, knew = {} } = (entry.kind === 'event' && entry.drawn) || {};
      const left = changes[sourceId];
      if (!left) return [];
      return draws.toReversed().map((draw, at) => ({
        ...draw,
        ...{ id: tagOf(`${left.join()} ${at}`), left, arrived: changes[draw.to], knew, isUndone: !!entry.undone },
      }));
    });

const totalOf = (gifts: readonly Gift[]): number => sum(gifts.map(({ count }) => count));

const bySide = (gifts: readonly Gift[]): Gift[][] =>
  [...new Set(gifts.map(({ left }) => left[0]))].map((writer) => gifts.filter(({ left }) => left[0] === writer));

/** How many were handed out, beyond the most that any one device handed out. */
const doubledIn = (gifts: readonly Gift[]): number => totalOf(gifts) - Math.max(0, ...bySide(gifts).map(totalOf));

/** The latest gifts go back first, but whoever got a whole line gives back last. */
const inOrderOfReturn = (gifts: readonly Gift[]): Gift[] =>
  gifts.toSorted((a, b) => Number(a.isLast) - Number(b.isLast));

const giftsOf = ({ key, since, until }: Shortfall, all: readonly Gift[]): Gift[] =>
  all.filter(({ lot, left, isUndone }) => lot === key && !isUndone && hasSeen(until, left) && !hasSeen(since, left));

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

/** What a shortfall asks of the takers, together with the others that are about the same gifts. */
export function overdraftFor(shortfall: Shortfall, noted: readonly Shortfall[], all: readonly Gift[]): Overdraft {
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
const isFollowedBy = (gift: Gift, later: Gift, lot: readonly Gift[]): boolean =>
  later.left[0] === gift.left[0] && lot.indexOf(later) < lot.indexOf(gift) && !(gift.isLast && gift.totals);

/** How many of the things in a lot two devices both knew of, when each made one of these gifts. */
function sharedBy(one: Gift, other: Gift, lot: readonly Gift[]): number {
  if (!one.totals) return Math.max(...lot.map(({ had }) => had));
  const unshared = Object.entries(one.totals).map(([writer, [number, total]]) => {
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
  const standing = all.filter(({ isUndone }) => !isUndone);
  const judged = new Set(noted.flatMap(({ kind, key }) => (kind === 'removed' ? key : [])));
  return [...new Set(standing.flatMap(({ lot, isLast }) => (isLast ? lot : [])))].flatMap((lot) => {
    const own = standing.filter((each) => each.lot === lot);
    const ends = own.filter((gift) => !own.some((later) => isFollowedBy(gift, later, own)));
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

/** The gifts by which a gift's taker, and then theirs, may have handed it on. The nearest come first. */
export function handedOn(gift: Gift, known: ReadonlyMap<string, readonly Gift[]>): Gift[] {
  const trail = new Set([gift]);
  for (const { to, arrived: [, number] = ['', Infinity], what, name = '' } of trail)
    for (const next of known.get(to) ?? [])
      if (!next.isUndone && next.left[1] > number && next.what === what && folded(next.name ?? '') === folded(name))
        trail.add(next);
  return [...trail].slice(1);
}

/** Whether a person has called two devices' gifts to this taker one thing, and so has already dropped one of them. */
function isTakenAsOne({ record, marks }: Marked<Owner>, gifts: readonly Gift[]): boolean {
  const [{ what, name = '' } = { what: 'item' }] = gifts;
  const lines = goodsIn(record).items.filter((each) => folded(each.name) === folded(name));
  return (what === 'item' ? lines.map(({ id }) => keyOf(['items', id, 'count'])) : [what]).some((key) => {
    const covers = mainMarksOf(marks).counts[key]?.covers ?? {};
    return gifts.every(({ arrived: [writer, number] = ['', Infinity] }) => (covers[writer]?.[0] ?? 0) >= number);
  });
}

function isDroppedByReplace({ marks }: Marked<Owner>, { arrived }: Gift): boolean {
  const { seen = {}, dropped = {} } = mainMarksOf(marks).replaced ?? {};
  return !!arrived && hasSeen(dropped, arrived) && !hasSeen(seen, arrived);
}

/** How many of a gift its taker has given back, or has been let off. `gifts` are all those of the overdraft. */
export function returnedOf(gift: Gift, gifts: readonly Gift[], taker: Marked<Owner>): number {
  if (isDroppedByReplace(taker, gift)) return gift.count;
  const own = gifts.filter((each) => each.to === gift.to && !isDroppedByReplace(taker, each));
  const [kept = [], ...dropped] = bySide(own).sort((a, b) => totalOf(b) - totalOf(a));
  if (dropped.length > 0 && !kept.includes(gift) && isTakenAsOne(taker, own)) return gift.count;
  return sum(Object.values(mainMarksOf(taker.marks).returned ?? {}).map(([id, count]) => (id === gift.id ? count : 0)));
}
