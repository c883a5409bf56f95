import { digestOfValue } from '../records/digest';
import { layoutOf } from '../../play/fields/layouts';
import { cellsOf, isCount, pathOf, type Cell, type Cells } from '../../play/merge/cells';
import { markCells } from '../../play/merge/change';
import { asSeriesEdits } from '../../play/merge/file-edits';
import { seenIn, type Marks } from '../../play/merge/marks';
import { UNKNOWN } from '../../play/merge/three-way';
import type { AnyRecord } from '../records/kinds';
import { writerId, type Checksums, type SentMarks } from '../records/stored-marks';
import type { EditedExport } from '../records/unmarked';
import { withIdsByName } from './entry-ids';

// Editing an export by hand does not update its marks. The checksums in the file show which fields were edited.

const CHECK_LETTERS = 6;

/** The checksums of a record's cells: the value of each count, and a digest of each other field and each list entry. */
function checksOfCells(cells: Cells): Map<string, string | number> {
  const [checks, units] = [new Map<string, string | number>(), new Map<string, unknown[]>()];
  for (const [key, cell] of cells) {
    if (cell.part === 'thisBrowser') continue;
    if (isCount(cell)) checks.set(key, Number(cell.value));
    else units.set(cell.entry ?? key, [...(units.get(cell.entry ?? key) ?? []), cell.value]);
  }
  for (const [key, values] of units) checks.set(key, digestOfValue(values, CHECK_LETTERS));
  return checks;
}

export const checksOf = (record: AnyRecord): Checksums => Object.fromEntries(checksOfCells(cellsOf(record)));

/** Rebuilds a cell that has a checksum but has been deleted from the file. */
function deletedCell(record: AnyRecord, key: string, check: string | number): Cell | undefined {
  const [name = '', , inner = ''] = pathOf(key);
  const field = layoutOf(record).fields[name];
  if (field?.merge !== 'list') return field && { merge: 'value', part: field.part, entry: undefined, value: UNKNOWN };
  const entry = key.split('/', 2).join('/');
  const counting = field.entry[inner]?.merge === 'amount' ? 'amount' : 'count';
  return { merge: typeof check === 'number' ? counting : 'entry', part: field.part, entry, value: check };
}

/**
 * The writer id for the changes that a file brings. It is a digest of the record, so every browser gets the same id.
 */
export const writerOfFile = (record: object): string =>
  writerId('f', digestOfValue({ ...record, id: '', inTrash: false }), 10);

/** A file's marks, with whatever was edited by hand as one more change. `nameOfExport` is the same for all its forms. */
function withHandEdits(record: AnyRecord, { parts, checks }: SentMarks, nameOfExport: () => string): Marks {
  if (!checks) return parts;
  const now = cellsOf(record);
  const [then, found] = [new Map(Object.entries(checks)), checksOfCells(now)];
  if (then.size === found.size && [...then].every(([key, check]) => found.get(key) === check)) return parts;
  const was: Cells = new Map();
  for (const [key, cell] of now) {
    const unit = cell.entry ?? key;
    if (!then.has(unit)) continue;
    if (isCount(cell)) was.set(key, { ...cell, value: Number(then.get(key)) || 0 });
    else if (cell.merge === 'entry' || then.get(unit) === found.get(unit)) was.set(key, cell);
    else was.set(key, { ...cell, value: cell.merge === 'order' ? (cell.value as string[]).toReversed() : UNKNOWN });
  }
  for (const [key, cell] of now) if (cell.merge === 'order' && !was.has(key)) was.set(key, cell);
  for (const [key, check] of then) {
    const cell = now.has(key) ? undefined : deletedCell(record, key, check);
    if (cell) was.set(key, cell);
  }
  const form = { writer: writerOfFile(record), series: writerId('s', nameOfExport(), 10) };
  return asSeriesEdits(markCells(parts, was, now, { writer: form.writer, now: 0 }), record, form);
}

/**
 * The marks for an arriving record. If the same export was edited and imported before, it is compared with that `last`
 * form, so that the earlier edits do not count twice. `edited` is returned when it should replace `last`.
 */
export function marksOnArrival<T extends AnyRecord>(
  given: T,
  sent: SentMarks,
  last: EditedExport | undefined,
): { record: T; marks: Marks; edited?: EditedExport } {
  const { checks } = sent;
  const record = checks ? withIdsByName(given, (key) => key in checks) : given;
  const nameOfExport = (): string => digestOfValue([sent.parts, checks]);
  const marks = withHandEdits(record, sent, nameOfExport);
  if (marks === sent.parts) return { record, marks };
  const name = nameOfExport();
  const earlier = last?.name === name ? last : undefined;
  if (earlier && writerOfFile(record) in seenIn(earlier.parts)) return { record, marks };
  const parts = earlier ? withHandEdits(record, earlier, nameOfExport) : marks;
  return { record, marks: parts, edited: { name, parts, checks: checksOf(record) } };
}
