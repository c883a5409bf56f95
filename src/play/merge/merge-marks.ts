import { dequal } from 'dequal/lite';
import type { Part } from '../fields/field';
import { isCount, type Cell, type Cells } from './cells';
import { countAt, mergeCounts, untouchedCount, usedUpCount, type CountSide } from './counts';
import {
  changesAt,
  hasSeen,
  joinVectors,
  NO_MARKS,
  WHOLE_RECORD,
  type CountMarks,
  type Marks,
  type PartMarks,
  type Vector,
} from './marks';

/** One side of a merge: a record's cells, with its marks. */
export interface MarkedCells {
  cells: Cells;
  marks: Marks;
}

export const marksOfPart = ({ marks }: MarkedCells, part: Part): PartMarks => marks[part] ?? NO_MARKS;

export const hasEntryOf = ({ cells }: MarkedCells, { entry }: Cell): boolean => entry === undefined || cells.has(entry);

export function countSide(side: MarkedCells, key: string, cell: Cell): CountSide {
  const marks = marksOfPart(side, cell.part);
  const own = side.cells.get(key) ?? { ...cell, value: 0 };
  const isGone = !hasEntryOf(side, cell);
  return { count: isGone ? marks.counts[key] : countAt(marks, key, own), seen: marks.seen, isGone };
}

/**
 * Merges a count's marks. Removing an item takes away only its amount, so any other count comes from the side that kept
 * the entry.
 */
export function mergedCount(a: MarkedCells, b: MarkedCells, key: string, cell: Cell): CountMarks | undefined {
  const holders = [a, b].filter((side) => hasEntryOf(side, cell));
  if (cell.merge !== 'amount' && holders[0] && holders.length === 1) return countSide(holders[0], key, cell).count;
  return mergeCounts(countSide(a, key, cell), countSide(b, key, cell));
}

/** The changes to a cell that still count: those that both sides have, and those that one side has not seen yet. */
function standingChanges([one, oneSeen]: [Vector, Vector], [other, otherSeen]: [Vector, Vector]): Vector {
  const standing = (changes: Vector, others: Vector, seen: Vector): Vector =>
    Object.fromEntries(Object.entries(changes).filter((each) => others[each[0]] === each[1] || !hasSeen(seen, each)));
  const changes = joinVectors(standing(one, other, otherSeen), standing(other, one, oneSeen));
  return Object.keys(changes).length > 0 ? changes : joinVectors(one, other);
}

/** The shortfalls of both sides. One that either side has settled is settled. */
function joinShortfalls(one: PartMarks['shortfalls'], other: PartMarks['shortfalls']): PartMarks['shortfalls'] {
  const settledHere = Object.entries(one ?? {}).filter(([, { isSettled }]) => isSettled);
  return (one ?? other) && { ...one, ...other, ...Object.fromEntries(settledHere) };
}

/** The marks of one part of a merged record, whose cells are `merged`. */
function mergePart(a: MarkedCells, b: MarkedCells, merged: Cells, part: Part): PartMarks {
  const [one, other] = [marksOfPart(a, part), marksOfPart(b, part)];
  const wrote: Record<string, Vector> = {};
  const counts: Record<string, CountMarks> = {};
  const replaced = (one.replaced?.at ?? 0) > (other.replaced?.at ?? 0) ? one.replaced : other.replaced;
  const shortfalls = joinShortfalls(one.shortfalls, other.shortfalls);
  const marks = {
    ...{ seen: joinVectors(one.seen, other.seen), wrote, counts },
    ...(replaced && { replaced }),
    ...((one.gave ?? other.gave) && { gave: joinVectors(one.gave ?? {}, other.gave ?? {}) }),
    ...(shortfalls && { shortfalls }),
    ...((one.returned ?? other.returned) && { returned: { ...one.returned, ...other.returned } }),
  };
  const made = joinVectors(one.wrote[WHOLE_RECORD] ?? {}, other.wrote[WHOLE_RECORD] ?? {});
  if (Object.keys(made).length > 0) wrote[WHOLE_RECORD] = made;

  // An entry comes before its cells, so the marks that they inherit are ready when they are reached.
  for (const [key, cell] of merged) {
    if (cell.part !== part || isCount(cell)) continue;
    const changesIn = (side: MarkedCells, own: PartMarks): [Vector, Vector] =>
      side.cells.has(key) ? [changesAt(own, key, cell), own.seen] : [{}, {}];
    const changes = standingChanges(changesIn(a, one), changesIn(b, other));
    if (!dequal(changes, changesAt(marks, key, cell))) wrote[key] = changes;
  }

  const countCells = [...new Map([...a.cells, ...b.cells])].filter(([, cell]) => cell.part === part && isCount(cell));
  const cells = new Map(countCells);
  for (const key of new Set([...cells.keys(), ...Object.keys(one.counts), ...Object.keys(other.counts)])) {
    const cell = cells.get(key) ?? countWithoutCell(key, part, one.counts[key] ?? other.counts[key]);
    const count = mergedCount(a, b, key, cell);
    if (!count) continue;
    if (cell.entry === undefined || merged.has(cell.entry)) {
      if (!dequal(count, untouchedCount(marks, merged.get(key) ?? { ...cell, value: 0 }))) counts[key] = count;
    } else if ([a, b].some((side) => usedUpCount(countSide(side, key, cell)))) counts[key] = count;
    else if (cell.merge === 'amount' && Object.keys(count.totals).length > 0)
      counts[key] = { ...count, isRemoved: true };
  }
  return marks;
}

/** A count that has marks and no cell on either side: one of a line that is gone, or a foe's that is back at 0. */
function countWithoutCell(key: string, part: Part, count: CountMarks | undefined): Cell {
  const [list, id] = key.split('/');
  return { merge: count?.isRemoved || count?.isDrawnOn ? 'amount' : 'count', part, entry: `${list}/${id}`, value: 0 };
}

export function mergeMarks(a: MarkedCells, b: MarkedCells, merged: Cells): Marks {
  const parts = Object.keys({ ...a.marks, ...b.marks }) as Part[];
  const partOf = (part: Part): PartMarks | undefined =>
    a.marks[part] && b.marks[part] && a.marks[part] !== b.marks[part]
      ? mergePart(a, b, merged, part)
      : (a.marks[part] ?? b.marks[part]);
  return Object.fromEntries(parts.map((part) => [part, partOf(part)]));
}
