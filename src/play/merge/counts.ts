import { sum } from '../../rules/numbers';
import { isCount, type Cell, type Cells } from './cells';
import {
  changesAt,
  hasSeen,
  isLater,
  latestOf,
  type ChangeId,
  type CountMarks,
  type Marks,
  type PartMarks,
  type Total,
  type Totals,
  type Vector,
} from './marks';

/** The marks of a count that nobody has changed since it, or its list entry, was written. */
export const untouchedCount = (marks: PartMarks, cell: Cell): CountMarks => ({
  settledBy: latestOf(changesAt(marks, cell.entry ?? '', cell)),
  value: Number(cell.value),
  covers: {},
  totals: {},
});

export const countAt = (marks: PartMarks, key: string, cell: Cell): CountMarks =>
  marks.counts[key] ?? untouchedCount(marks, cell);

/** What a writer has added beyond `covered`, which plays no part if the writer has begun again since. */
const addedSince = ([, total, since = 0]: Total, [number, covered]: Total = [0, 0]): number =>
  since > number ? total : total - covered;

/** A count's value. After a merge it can be out of bounds, and the sheet then shows the nearest bound. */
export const valueOf = ({ value, covers, totals }: CountMarks): number =>
  value + sum(Object.entries(totals).map(([writer, total]) => addedSince(total, covers[writer])));

export const belowZero = ({ counts }: PartMarks, key: string): number =>
  counts[key] ? Math.max(0, -valueOf(counts[key])) : 0;

/** A record's cells with each count as its marks have it, bounds aside. */
export const withUnboundedCounts = (cells: Cells, marks: Marks): Cells =>
  new Map(
    [...cells].map(([key, cell]) => {
      const count = isCount(cell) && marks[cell.part]?.counts[key];
      return [key, count ? { ...cell, value: valueOf(count) } : cell];
    }),
  );

export function withAdded(count: CountMarks, [writer, number]: ChangeId, by: number, { merge }: Cell): CountMarks {
  const [, total = 0, since = number] = count.totals[writer] ?? [];
  const own: Total = merge === 'amount' ? [number, total + by, since] : [number, total + by];
  return { ...count, totals: { ...count.totals, [writer]: own } };
}

export const settledAt = (
  { totals, isDrawnOn }: Pick<CountMarks, 'totals' | 'isDrawnOn'>,
  settledBy: ChangeId,
  value: number,
): CountMarks => ({ settledBy, value, covers: totals, totals, ...(isDrawnOn && { isDrawnOn }) });

/** Deleting a line of items takes away all that the deleter has seen of it. */
export const asRemoved = (count: CountMarks): CountMarks => ({
  ...settledAt(count, count.settledBy, 0),
  isRemoved: true,
});

/**
 * Takers make up for a shortfall, so the count does not stay in debt as well: this writer's total covers all of its
 * shortfalls so far. The total is also its number, so that of two the greater holds.
 */
export const COVERED = 'rcovered';

/** A removed line's count without one writer's total. Nothing is left of it once every writer has forgotten theirs. */
export function forgottenBy(writer: string, count: CountMarks): CountMarks | undefined {
  // The totals that could make a shortfall have to stay, as do those that have made one.
  if (count.isDrawnOn || count.totals[COVERED]) return count;
  const { [writer]: _total, ...totals } = count.totals;
  const { [writer]: _covered, ...covers } = count.covers;
  return Object.keys(totals).length > 0 ? { ...count, covers, totals } : undefined;
}

function laterTotals(one: Totals, other: Totals): Totals {
  const isLaterTotal = ([writer, [number, total]]: [string, Total]): boolean => {
    const [knownNumber = 0, knownTotal = 0] = one[writer] ?? [];
    return number > knownNumber || (number === knownNumber && total > knownTotal);
  };
  return { ...one, ...Object.fromEntries(Object.entries(other).filter(isLaterTotal)) };
}

/** One side of a count. It has no marks where its line of items was removed, or has never been there. */
export interface CountSide {
  count: CountMarks | undefined;
  seen: Vector;
  /** This side has no such line. */
  isGone: boolean;
}

/** For the count of a line that is gone: whether its last item was handed out. */
export const isUsedUp = ({ isDrawnOn, isRemoved }: CountMarks): boolean => !!isDrawnOn && !isRemoved;

export const usedUpCount = ({ count, isGone }: CountSide): CountMarks | undefined =>
  isGone && count && isUsedUp(count) ? count : undefined;

/** One side's totals, without those that the other side has seen and then dropped by removing the item. */
const totalsNotRemoved = ({ count }: CountSide, other: CountSide): Totals =>
  Object.fromEntries(
    Object.entries(count?.totals ?? {}).filter(
      ([writer, [number]]) => other.count?.totals[writer] || !hasSeen(other.seen, [writer, number]),
    ),
  );

function settling(one: CountMarks, oneSeen: Vector, { count: other, seen }: CountSide): Omit<CountMarks, 'totals'> {
  if (!other) return hasSeen(seen, one.settledBy) ? { settledBy: one.settledBy, value: 0, covers: one.covers } : one;
  const isSame = !isLater(one.settledBy, other.settledBy) && !isLater(other.settledBy, one.settledBy);
  const later = isLater(one.settledBy, other.settledBy) ? one : other;
  const covers = laterTotals(one.covers, other.covers);
  const areApart = !hasSeen(seen, one.settledBy) && !hasSeen(oneSeen, other.settledBy);
  // If both sides refilled, it counts as one refill, which heals whatever either of them healed.
  if (one.isRefill && other.isRefill && (isSame || areApart))
    return { ...later, value: Math.max(one.value, other.value), covers };
  // One settling differs between the sides only where a side has deleted the line.
  return isSame ? { settledBy: one.settledBy, value: Math.min(one.value, other.value), covers } : later;
}

/**
 * A line that was handed out on one side and deleted on the other. The deletion may be only a note of that gift, so it
 * takes nothing from the taker. What the deleting side had used or handed out before that does count.
 */
function usedUpAndDeleted(usedUp: CountMarks, deleted: CountMarks | undefined): CountMarks {
  const count = { ...usedUp, totals: laterTotals(usedUp.totals, deleted?.totals ?? {}) };
  return { ...count, value: count.value - Math.max(0, valueOf(count)) };
}

export function mergeCounts(a: CountSide, b: CountSide): CountMarks | undefined {
  const [one, other] = [usedUpCount(a), usedUpCount(b)];
  if (one && !other && b.isGone) return usedUpAndDeleted(one, b.count);
  if (other && !one && a.isGone) return usedUpAndDeleted(other, a.count);
  const settled = a.count ? settling(a.count, a.seen, b) : b.count && settling(b.count, b.seen, a);
  if (!settled) return undefined;
  const { settledBy, value, covers, isRefill } = settled;
  const totals = laterTotals(totalsNotRemoved(a, b), totalsNotRemoved(b, a));
  const isDrawnOn = a.count?.isDrawnOn ?? b.count?.isDrawnOn;
  return { settledBy, value, covers, totals, ...(isRefill && { isRefill }), ...(isDrawnOn && { isDrawnOn }) };
}
