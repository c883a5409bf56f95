// Each field of a record is declared once: how it merges, who may see it, and the player's word for it.

/**
 * Where a record can be sent. A file is the owner's backup, so it holds the most. What goes into `safekeeping` is stored
 * by the GM's browser for a player's phone, and never shown there.
 */
export type Destination = 'table' | 'safekeeping' | 'linkWithoutNotes' | 'link' | 'file';

/** Who may see a field follows from the part of the record that it is in. Each part has marks of its own. */
export const PARTS = {
  sheet: ['table', 'linkWithoutNotes', 'link', 'file'],
  portrait: ['table', 'file'],
  houseRules: ['linkWithoutNotes', 'link', 'file'],
  notes: ['safekeeping', 'link', 'file'],
  private: ['safekeeping', 'file'],
  thisBrowser: [],
} as const satisfies Record<string, readonly Destination[]>;

export type Part = keyof typeof PARTS;

export const partsFor = (destination: Destination): Part[] =>
  (Object.keys(PARTS) as Part[]).filter((part) => (PARTS[part] as readonly Destination[]).includes(destination));

/**
 * What happens when both sides have changed a field:
 * - `value`: one side's is chosen.
 * - `text`: the lines of both are kept.
 * - `count`: the changes add up.
 * - `coins`: a count that is spent and earned, and that nothing refills.
 * - `amount`: the same for a list entry. It falls to 0 when that entry is removed.
 * - `either`: whichever side has one is taken, and nobody is asked.
 */
export type Merging = 'value' | 'text' | 'count' | 'coins' | 'amount' | 'either';

/** A list's `word` names one entry. A field with an empty word is the app's own, and is never shown. */
export type Field = { word: string } & (
  | { merge: Merging }
  /** An object whose keys merge one by one. */
  | { merge: 'group'; each: Merging }
  /** A list whose entries have ids, and merge one by one. */
  | { merge: 'list'; entry: Readonly<Record<string, Field>> }
);

/** The simple kinds of value: one line of text, several, yes or no, and a whole number from 0 up. */
export type Simple = 'line' | 'paragraphs' | 'flag' | 'count';

/** A character's field that `holds` a simple value gets its schemas from that. Any other needs its own, in `save`. */
export type RecordField = Field & { part: Part; holds?: Simple };

/** The declarations for a record, and for a list's entry. Leaving a field out does not compile. */
export type RecordFields<T> = Record<keyof T, RecordField>;
export type EntryFields<T> = Record<Exclude<keyof T, 'id'>, Field>;

/** A character, a party or an encounter. */
export interface Mergeable {
  id: string;
}

/** How one kind of record is taken apart for merging, and put together again. */
export interface Layout<T, Fields = object> {
  fields: Readonly<Record<string, RecordField>>;
  toFields(record: T): Fields;
  fromFields(fields: Fields): T;
  /** Brings a merged record back within the rules, as far as the records that it was made from were. */
  mend?(merged: T, sides: readonly T[]): T;
}
