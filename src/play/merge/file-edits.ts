import type { Mergeable } from '../fields/field';
import { tagOf } from '../lineage';
import { cellsOf, isCount, ORDER, pathOf, recordFrom, valuesOf, type Cells } from './cells';
import type { CountSide } from './counts';
import { listParts, type CountMarks, type Marks, type PartMarks, type Total, type Totals } from './marks';

// A file that is edited outside the app can be imported in one form here, and in a later form in another browser. The
// edits that the two forms share have to count once, so they are marked as the work of the whole series of forms.

/** One form of a file. */
export interface FileForm {
  /** The writer that is named after this form's content. It begins with `f`. */
  writer: string;
  /** The writer that all forms of the file share. It begins with `s`, and has only totals. */
  series: string;
  /** The form's place in the series, if the file tells it. */
  place?: number | undefined;
}

/** A series' total is numbered by how often it has been edited, which means the same in every browser. */
function withSeriesTotal(count: CountMarks, by: number, { series, place = 0 }: FileForm): CountMarks {
  const [number = 0, total = 0] = count.totals[series] ?? [];
  return { ...count, totals: { ...count.totals, [series]: [Math.max(number + 1, place), total + by] } };
}

function partAsSeries(marks: PartMarks, cells: Cells, form: FileForm): PartMarks {
  const [seen, wrote, counts] = [{ ...marks.seen }, { ...marks.wrote }, { ...marks.counts }];
  for (const [key, { entry = '', ...cell }] of cells) {
    const isAdded = entry !== '' && marks.wrote[entry]?.[form.writer] !== undefined;
    const maker = isAdded ? `f${tagOf(form.series + entry, 10)}` : '';
    if (isAdded && cell.merge === 'entry') {
      const number = (seen[maker] ?? 0) + 1;
      seen[maker] = number;
      wrote[key] = { [maker]: number };
    }
    if (!isCount(cell)) continue;
    const count = counts[key];
    if (count?.totals[form.writer]) {
      const { [form.writer]: [, by] = [0, 0], ...totals } = count.totals;
      counts[key] = withSeriesTotal({ ...count, totals }, by, form);
    } else if (isAdded && !count && cell.value) {
      const empty: CountMarks = { settledBy: [maker, seen[maker] ?? 1], value: 0, covers: {}, totals: {} };
      counts[key] = withSeriesTotal(empty, Number(cell.value), form);
    }
  }
  return { ...marks, seen, wrote, counts };
}

/**
 * Rewrites the marks of a change that one form of a file has just made. What it added to counts goes into the series'
 * totals, and each entry that it added gets a writer that is named after the entry.
 */
export function asSeriesEdits(marks: Marks, record: Mergeable, form: FileForm): Marks {
  const cells = [...cellsOf(record)];
  const parts = listParts(marks).map(([part, own]) => [
    part,
    form.writer in own.seen ? partAsSeries(own, new Map(cells.filter(([, cell]) => cell.part === part)), form) : own,
  ]);
  return Object.fromEntries(parts);
}

/** How far a series has moved each count, by the count's key. */
export const totalsOfSeries = (marks: Marks, series: string): Totals =>
  Object.fromEntries(
    listParts(marks).flatMap(([, { counts }]) =>
      Object.entries(counts).flatMap(([key, { totals }]) => (totals[series] ? [[key, totals[series]]] : [])),
    ),
  );

/** An earlier form of a file, with its counts brought up to the later forms that `record` has had through other browsers. */
export function caughtUp<T extends Mergeable>(form: T, then: Totals, record: T, now: Totals): T {
  const moved = Object.entries(now).flatMap(([key, [number, total]]) => {
    const [numberThen = 0, totalThen = 0] = then[key] ?? [];
    return number >= numberThen && total !== totalThen ? [[key, total - totalThen] as const] : [];
  });
  if (moved.length === 0) return form;
  const [values, cells] = [valuesOf(cellsOf(form)), cellsOf(record)];
  for (const [key, by] of moved.filter(([each]) => cells.has(each))) {
    const entry = cells.get(key)?.entry;
    if (entry && !values.has(entry)) {
      const [list, id] = pathOf(entry);
      for (const [each, cell] of cells) if (cell.entry === entry) values.set(each, isCount(cell) ? 0 : cell.value);
      values.set(`${list}/${ORDER}`, [...(values.get(`${list}/${ORDER}`) as string[]), id]);
    }
    values.set(key, Number(values.get(key) ?? 0) + by);
  }
  return recordFrom(values, [form]);
}

/**
 * How far the `losing` side's form of a file is from the form whose total a merge has kept, if nothing says that this is
 * the later one. Otherwise 0.
 */
export function disputedGap(losing: CountSide, winning: CountSide, merged: CountMarks): number {
  const gapTo = ([writer, [, total]]: [string, Total]): number =>
    writer.startsWith('s') ? total - (merged.totals[writer]?.[1] ?? total) : 0;
  const gap = Object.entries(losing.count?.totals ?? {}).reduce((all, each) => all + gapTo(each), 0);
  return gap && Object.keys(losing.seen).some((writer) => writer.startsWith('f') && !winning.seen[writer]) ? gap : 0;
}
