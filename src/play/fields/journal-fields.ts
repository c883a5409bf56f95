import type { JournalEntry } from '../../rules/character/character';
import type { EntryFields, RecordField } from './field';
import { remembering } from './remembering';

/** A journal's page, with its date for an id. */
export type Page = Omit<JournalEntry, 'date'> & { id: string };

const PAGE: EntryFields<Page> = {
  title: { merge: 'value', word: 'title' },
  text: { merge: 'text', word: 'text' },
};

export const JOURNAL: RecordField = { merge: 'list', entry: PAGE, part: 'private', word: 'Journal' };

const byId = (a: Page, b: Page): number => (a.id < b.id ? -1 : 1);

export const pagesOf = remembering((journal: readonly JournalEntry[]): Page[] =>
  journal.map(({ date, ...page }) => ({ id: date, ...page })).sort(byId),
);

export const journalFrom = (all: readonly Page[]): JournalEntry[] =>
  all.toSorted(byId).map(({ id, ...page }) => ({ date: id, ...page }));
