import { listParts, type Marks, type Total } from '../../play/merge/marks';

/**
 * What this browser has added to each count. Marks drop that total when a line of items is removed, so that they do not
 * grow. An undo that brings the line back needs it again, so it is kept here for as long as the tab and its undo last.
 */
export class LastTotals {
  private readonly byWriter = new Map<string, Map<string, Total>>();

  /** Notes a writer's totals in a record that is about to change, and gives all that have been noted, by count. */
  note(recordId: string, writer: string, marks: Marks): ReadonlyMap<string, Total> {
    const name = `${writer} ${recordId}`;
    const noted = this.byWriter.get(name) ?? new Map<string, Total>();
    this.byWriter.set(name, noted);
    for (const [, { counts }] of listParts(marks))
      for (const [key, { totals }] of Object.entries(counts)) if (totals[writer]) noted.set(key, totals[writer]);
    return noted;
  }
}
