import { sum } from '../../rules/numbers';
import { folded } from '../../rules/text';
import { tagOf } from '../lineage';
import { inOrder, type Draw, type Drawn, type LogEntry } from '../log/entry';
import { belowZero } from '../merge/counts';
import { hasSeen, mainMarksOf, type ChangeId, type Marked, type Shortfall } from '../merge/marks';
import type { Owner } from './doubles';

// Who got coins or items out of a record, as its log tells it, and what has become of them.

/** Coins or items that went to one taker, in one step. */
export interface Gift extends Draw, Pick<Drawn, 'knew'> {
  id: string;
  /** The changes that took it from its source, and that brought it to its taker. A foe's copy has no such change. */
  left: ChangeId;
  arrived: ChangeId | undefined;
  /** One that is undone has a count of 0, but what had been given back of it still counts. */
  isUndone: boolean;
}

function giftsIn({ id, from, draws, changes, knew }: Drawn, isUndone: boolean): Gift[] {
  const left = changes[from];
  if (!left) return [];
  return draws.toReversed().map((draw, at) => ({
    ...draw,
    count: isUndone ? 0 : draw.count,
    ...{ id: tagOf(`${id} ${at}`), left, arrived: changes[draw.to], knew, isUndone },
  }));
}

/** All that a log says was handed out of a record, the latest first. */
export const giftsFrom = (sourceId: string, log: readonly LogEntry[]): Gift[] =>
  log
    .toSorted((a, b) => inOrder(b, a))
    .flatMap((entry) => {
      if (entry.kind !== 'event' || !entry.drawn || entry.relayed) return [];
      const { drawn, undone = false } = entry;
      const reversal = drawn.reversals?.find(({ from }) => from === sourceId);
      return drawn.from === sourceId ? giftsIn(drawn, undone) : reversal ? giftsIn(reversal, !undone) : [];
    });

export const totalOf = (gifts: readonly Gift[]): number => sum(gifts.map(({ count }) => count));

/** The gifts of each device. */
export const bySide = (gifts: readonly Gift[]): Gift[][] =>
  [...new Set(gifts.map(({ left }) => left[0]))].map((writer) => gifts.filter(({ left }) => left[0] === writer));

export interface Overdraft {
  /** How many of the gifts' coins or items have to come back, with any that already have. */
  short: number;
  /** The gifts that were made while the devices were apart, in the order in which they go back: the latest first. */
  gifts: Gift[];
}

/** The gifts out of a count that were made while it fell short. */
export const giftsOf = ({ key, since, until }: Shortfall, all: readonly Gift[]): Gift[] =>
  all.filter(({ lot, left }) => lot === key && hasSeen(until, left) && !hasSeen(since, left));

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
function isTakenAsOne({ marks }: Marked<Owner>, gifts: readonly Gift[]): boolean {
  const { counts } = mainMarksOf(marks);
  return gifts.every(
    ({ into, arrived: [writer, number] = ['', Infinity] }) => (counts[into]?.covers[writer]?.[0] ?? 0) >= number,
  );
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
  const marks = mainMarksOf(taker.marks);
  const returned = sum(Object.values(marks.returned ?? {}).map(([id, count]) => (id === gift.id ? count : 0)));
  // Two devices can together take back more than the gift. That counts only as far as its taker had it to give.
  return returned - Math.min(Math.max(0, returned - gift.count), belowZero(marks, gift.into));
}
