import type { Mergeable, Part } from '../fields/field';
import { partsOf } from '../fields/layouts';
import type { Cell } from './cells';

// Marks record who changed what in a record, so that two copies can be merged without keeping a common base.

/**
 * A change's writer and number. A writer is one browser's storage, and its numbers rise, following the clock where they
 * can.
 */
export type ChangeId = readonly [writer: string, number: number];

/** For each writer, the number of one change. */
export type Vector = Readonly<Record<string, number>>;

/**
 * The sum of what one writer has added to a count, up to the numbered change. A writer forgets its total for a removed
 * line of items, and begins again if the line comes back, so such a total also says `since` which change it has run.
 */
export type Total = readonly [number: number, total: number, since?: number | undefined];

export type Totals = Readonly<Record<string, Total>>;

/** A count is the value that was last settled, plus all that the writers have added since. */
export interface CountMarks {
  settledBy: ChangeId;
  value: number;
  /** The totals that are already included in the settled value. */
  covers: Totals;
  totals: Totals;
  /** The count was settled by New day or a repair. That counts once, even if both sides did it. */
  isRefill?: true | undefined;
  /**
   * Items have been handed out of this line. Its marks then outlast it, since another device may hand out the same ones.
   * If the last went that way, the line is gone and is not `isRemoved`: its count has just come to 0.
   */
  isDrawnOn?: true | undefined;
  /**
   * The line of items has been deleted. A writer's total stays until that writer has learnt of it, so that a merge can
   * tell what they added meanwhile from what was removed.
   */
  isRemoved?: true | undefined;
}

/** Two devices together took more out of a count of coins or items than it had. */
export interface Shortfall {
  key: string;
  short: number;
  /** All the count's shortfalls come to this much, with this one as the last. Two devices may note the same stretch. */
  upTo?: number | undefined;
  /** For each writer, its hand-outs after `since` and up to `until` were made while the devices were apart. */
  since: Vector;
  until: Vector;
  /** A person called the two sides' takings one thing. */
  isOneThing?: true | undefined;
  isSettled?: true | undefined;
}

export interface PartMarks {
  /** For each writer, the last change that has been merged into this part. */
  seen: Vector;
  /** The changes that last wrote each cell, by its key. A cell that is not listed is as old as its entry, or the record. */
  wrote: Readonly<Record<string, Vector>>;
  /** A count that is not listed has not changed since it was first written. */
  counts: Readonly<Record<string, CountMarks>>;
  /**
   * When the record was last replaced from a file, which changes that file had seen, when the file was made, and which
   * changes here it `dropped`.
   */
  replaced?: { at: number; seen: Vector; madeAt: number; dropped?: Vector | undefined } | undefined;
  /** For each writer, the last change that handed coins or items out of this record. The log says to whom. */
  gave?: Vector | undefined;
  /** Each is listed under the writer that noted it. */
  shortfalls?: Readonly<Record<string, Shortfall>> | undefined;
  /** What this record has given back of gifts that were too much, or has got back again, under the writer that did so. */
  returned?: Readonly<Record<string, readonly [name: string, count: number]>> | undefined;
}

/** The marks of each part of a record. A part that the record arrived without has none. */
export type Marks = Partial<Record<Part, PartMarks>>;

export interface Marked<T> {
  record: T;
  marks: Marks;
}

/** Who is making a change, and what their clock says. */
export interface Author {
  writer: string;
  now: number;
  /** The writer is named after this one change, which is therefore its number 1 in every browser. */
  isOnce?: boolean;
  /** The writer's totals by count, those of removed lines included. */
  lastTotals?: ReadonlyMap<string, Total>;
}

/** The key under which `wrote` has the change that made the record. */
export const WHOLE_RECORD = '';

export const NO_MARKS: PartMarks = { seen: {}, wrote: {}, counts: {} };

/** Gives a new record its first marks, as one change. */
export function withFirstMarks<T extends Mergeable>(record: T, [writer, number]: ChangeId): Marked<T> {
  const seen = { [writer]: number };
  const parts = partsOf(record).map((part) => [part, { seen, wrote: { [WHOLE_RECORD]: seen }, counts: {} }]);
  return { record, marks: Object.fromEntries(parts) };
}

export const hasSeen = (seen: Vector, [writer, number]: ChangeId): boolean => (seen[writer] ?? 0) >= number;

export const hasSeenAll = (seen: Vector, changes: Vector): boolean =>
  Object.entries(changes).every((change) => hasSeen(seen, change));

/** The last change of each writer in either. */
export const joinVectors = (one: Vector, other: Vector): Vector => ({
  ...one,
  ...Object.fromEntries(Object.entries(other).filter((change) => !hasSeen(one, change))),
});

/** A total order of changes, in which a change comes after every change that its writer had seen. */
export const isLater = ([writer, number]: ChangeId, [other, its]: ChangeId): boolean =>
  number > its || (number === its && writer > other);

export const latestOf = (changes: Vector): ChangeId =>
  Object.entries(changes).reduce<ChangeId>((last, each) => (isLater(each, last) ? each : last), ['', 0]);

export const listParts = (marks: Marks): [Part, PartMarks][] => Object.entries(marks) as [Part, PartMarks][];

/** The last change of each writer in any part. */
export const seenIn = (marks: Marks): Vector =>
  listParts(marks).reduce((all, [, { seen }]) => joinVectors(all, seen), {});

export const onlyMarksOf = (marks: Marks, parts: readonly Part[]): Marks =>
  Object.fromEntries(listParts(marks).filter(([part]) => parts.includes(part)));

/** Whether `marks` include every change to the parts that `other` has. */
export const holdsAllOf = (marks: Marks, other: Marks): boolean =>
  listParts(other).every(([part, { seen }]) => hasSeenAll(marks[part]?.seen ?? {}, seen));

/** Whether two records descend from the same original. */
export function areRelated(one: Marks, other: Marks): boolean {
  const makersOf = (marks: Marks): string[] =>
    listParts(marks).flatMap(([, { wrote }]) => Object.keys(wrote[WHOLE_RECORD] ?? {}));
  return makersOf(one).some((writer) => makersOf(other).includes(writer));
}

/** The part that is sent wherever the record is. */
const mainPartOf = (marks: Marks): Part => (marks.sheet ? 'sheet' : 'private');

export const mainMarksOf = (marks: Marks): PartMarks => marks[mainPartOf(marks)] ?? NO_MARKS;

export const withMainMarks = (marks: Marks, more: Partial<PartMarks>): Marks => ({
  ...marks,
  [mainPartOf(marks)]: { ...mainMarksOf(marks), ...more },
});

export const changesAt = ({ wrote }: PartMarks, key: string, { entry }: Pick<Cell, 'entry'>): Vector =>
  wrote[key] ?? wrote[entry ?? WHOLE_RECORD] ?? wrote[WHOLE_RECORD] ?? {};
