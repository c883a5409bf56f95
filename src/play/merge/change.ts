import { dequal } from 'dequal/lite';
import type { Mergeable, Part } from '../fields/field';
import { reusing } from '../fields/layouts';
import { cellsOf, isCount, isGoods, isKeyOfLine, recordFrom, valuesOf, type Cell, type Cells } from './cells';
import {
  asRemoved,
  countAt,
  forgottenBy,
  isUsedUp,
  settledAt,
  valueOf,
  withAdded,
  withUnboundedCounts,
} from './counts';
import {
  latestOf,
  mainMarksOf,
  NO_MARKS,
  seenIn,
  withMainMarks,
  type Author,
  type ChangeId,
  type CountMarks,
  type Marked,
  type Marks,
  type PartMarks,
  type Vector,
} from './marks';
import { isReordered, keepingMost, mergeCells, threeWay } from './three-way';

/**
 * What a change does to the counts that it moves. Left out, it adds the difference.
 * - `refill` and `settle` fix the new value, as New day and Replace do.
 * - `undo` adds the difference too, but to a count that a merge has left past its bounds as it is.
 */
type Counting = 'refill' | 'settle' | 'undo';

export interface Change<T> {
  before: T;
  after: T;
  counting?: Counting | undefined;
  /** If this hands coins or items to another record: the change as the log names it. */
  gave?: ChangeId | undefined;
}

type Manner = Pick<Change<unknown>, 'counting' | 'gave'>;

/** One change, as the cells before and after it. */
interface CellChange {
  was: Cells;
  now: Cells;
  id: ChangeId;
  counting: Counting | undefined;
  isHandOut: boolean;
  lastTotals: Author['lastTotals'];
}

function changedCount(
  count: CountMarks,
  cell: Cell,
  [from, to]: [number, number],
  { id, counting }: CellChange,
): CountMarks {
  if (counting === 'settle') return valueOf(count) === to ? count : settledAt(count, id, to);
  if (from === to) return count;
  // End fight refills the foes, but the loot that it hands out is spent like any coins or items.
  if (counting === 'refill' && !isGoods(cell)) return { ...settledAt(count, id, to), isRefill: true };
  // If the count is out of bounds, start from the value that the sheet showed.
  return withAdded(valueOf(count) === from ? count : settledAt(count, id, from), id, to - from, cell);
}

/** The marks of a count in a list entry that a change has added, or has brought back. */
function countOfNewEntry(
  known: CountMarks | undefined,
  key: string,
  cell: Cell,
  change: CellChange,
): CountMarks | undefined {
  const [{ id }, value] = [change, Number(cell.value)];
  if (change.counting !== 'undo' || cell.merge !== 'amount') return known && settledAt(known, id, value);
  if (known && isUsedUp(known)) return changedCount(known, cell, [0, value], change);
  // The writer's total goes back in, so that a device which has not seen it can still add it.
  const own = change.lastTotals?.get(key);
  return settledAt({ ...known, totals: { ...(own && { [id[0]]: own }), ...known?.totals } }, id, value);
}

/** The marks that a count has after a change, if it needs any. */
function countAfter(marks: PartMarks, key: string, cell: Cell, change: CellChange): CountMarks | undefined {
  const { was, now } = change;
  const [from, to] = [Number(was.get(key)?.value ?? 0), Number(now.get(key)?.value ?? 0)];
  const known = marks.counts[key];
  const isHandedOut = change.isHandOut && to < from && isKeyOfLine(key);
  if (cell.entry !== undefined && !was.has(cell.entry)) return countOfNewEntry(known, key, cell, change);
  if (cell.entry !== undefined && !now.has(cell.entry) && !isHandedOut)
    return known && cell.merge === 'amount' ? asRemoved(known) : undefined;
  const count = countAt(marks, key, { ...cell, value: from });
  const changed = changedCount(count, cell, [from, to], change);
  if (isHandedOut) return { ...changed, isDrawnOn: true };
  return changed === count ? known : changed;
}

function isRewritten(key: string, { merge }: Cell, { was, now }: CellChange): boolean {
  const [from, to] = [was.get(key)?.value, now.get(key)?.value];
  return merge === 'order' ? isReordered(from as string[], to as string[]) : !dequal(from, to);
}

function markPart(marks: PartMarks, cells: [string, Cell][], change: CellChange): PartMarks {
  const { was, now, id } = change;
  const wrote = new Map<string, Vector>(Object.entries(marks.wrote));
  const counts = new Map(Object.entries(marks.counts));
  let isChanged = false;
  for (const [key, cell] of cells) {
    if (isCount(cell)) {
      const count = countAfter(marks, key, cell, change);
      isChanged ||= count !== marks.counts[key];
      if (count) counts.set(key, count);
      else counts.delete(key);
    } else if (isRewritten(key, cell, change)) {
      isChanged = true;
      const isInNewEntry = cell.merge !== 'entry' && cell.entry !== undefined && !was.has(cell.entry);
      if (now.has(key) && !isInNewEntry) wrote.set(key, Object.fromEntries([id]));
      else wrote.delete(key);
    }
  }
  if (!isChanged) return marks;
  for (const [key, count] of counts) {
    const kept = count.isRemoved ? forgottenBy(id[0], count) : count;
    if (kept) counts.set(key, kept);
    else counts.delete(key);
  }
  const seen = { ...marks.seen, [id[0]]: id[1] };
  return { ...marks, seen, wrote: Object.fromEntries(wrote), counts: Object.fromEntries(counts) };
}

const nextChange = (marks: Marks, { writer, now, isOnce }: Author): ChangeId => [
  writer,
  isOnce ? 1 : Math.max(Math.floor(now), latestOf(seenIn(marks))[1] + 1),
];

/** Marks the difference between two sets of cells as one change. Marks that it does not touch stay the same objects. */
export function markCells(
  marks: Marks,
  was: Cells,
  now: Cells,
  author: Author,
  { counting, gave }: Manner = {},
): Marks {
  const id = nextChange(marks, author);
  const byPart = new Map<Part, [string, Cell][]>();
  for (const pair of new Map([...was, ...now]))
    if (!byPart.get(pair[1].part)?.push(pair)) byPart.set(pair[1].part, [pair]);
  byPart.delete('thisBrowser');
  const changed = [...byPart].flatMap(([part, cells]) => {
    const before = marks[part] ?? NO_MARKS;
    const after = markPart(before, cells, { was, now, id, counting, isHandOut: !!gave, lastTotals: author.lastTotals });
    return after === before ? [] : [[part, after]];
  });
  return changed.length > 0 ? { ...marks, ...Object.fromEntries(changed) } : marks;
}

/** Takes a change back, or makes it again. Its counts move by exactly as much as they did, whatever the bounds. */
function withReplayed<T extends Mergeable>(current: Marked<T>, change: Change<T>, author: Author): Marked<T> {
  const { before, after } = change;
  const shown = cellsOf(current.record);
  const was = withUnboundedCounts(shown, current.marks);
  const values = mergeCells(valuesOf(cellsOf(before)), cellsOf(after), was, (clash) => keepingMost(clash, 'mine'));
  const isAsLeft =
    dequal(before, current.record) && [...was].every(([key, { value }]) => value === shown.get(key)?.value);
  const record = isAsLeft ? after : reusing(current.record, recordFrom(values, [current.record, after]));
  const now = cellsOf(record);
  for (const [key, cell] of now) if (isCount(cell)) now.set(key, { ...cell, value: values.get(key) ?? cell.value });
  return { record, marks: markCells(current.marks, was, now, author, change) };
}

function withMade<T extends Mergeable>(current: Marked<T>, change: Change<T>, author: Author): Marked<T> {
  const { before, after, counting } = change;
  const [last, record] = [current.record, before === current.record ? after : threeWay(before, after, current.record)];
  // Settling also looks at the counts that seem unchanged, since their marks may say otherwise.
  const [was, now] =
    counting === 'settle' ? [cellsOf(last), cellsOf(record)] : [cellsOf(last, record), cellsOf(record, last)];
  return { record, marks: markCells(current.marks, was, now, author, change) };
}

/** Makes a change to a record, which may have moved on since `before`, and marks it. Every change is made here. */
export function withChange<T extends Mergeable>(current: Marked<T>, change: Change<T>, author: Author): Marked<T> {
  const { record, marks } = (change.counting === 'undo' ? withReplayed : withMade)(current, change, author);
  if (!change.gave) return record === current.record && marks === current.marks ? current : { record, marks };
  const gave = { ...mainMarksOf(marks).gave, ...Object.fromEntries([change.gave]) };
  return { record, marks: withMainMarks(marks, { gave }) };
}

/** Makes a change to nothing but the marks of a record's main part. */
export function withNote<T>(
  { record, marks }: Marked<T>,
  author: Author,
  note: (main: PartMarks) => Partial<PartMarks>,
): Marked<T> {
  const [main, [writer, number]] = [mainMarksOf(marks), nextChange(marks, author)];
  return { record, marks: withMainMarks(marks, { ...note(main), seen: { ...main.seen, [writer]: number } }) };
}
