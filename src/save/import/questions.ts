import {
  hasSeen,
  hasSeenAll,
  latestOf,
  listParts,
  seenIn,
  withMainMarks,
  type Author,
  type Marked,
} from '../../play/merge/marks';
import type { Answers } from '../../play/merge/merge';
import { differencesOf, type Side } from '../../play/merge/three-way';
import { folded } from '../../rules/text';
import type { AnyRecord } from '../records/kinds';
import type { Arrival } from './arrivals';
import { replacing } from './replace';
import { settledAs, type Arriving, type UpdatePlan } from './update';

/** When each side was last changed, as far as that is known. */
export type Times = Record<Side, number | undefined>;

/** A record that is already here, and differs from the one arriving. */
export interface ImportConflict<T extends AnyRecord = AnyRecord> extends Arrival<T> {
  existing: T;
  update: UpdatePlan<T>;
  times: Times;
  /** `both` when each has changes that the other lacks. */
  newer: Side | 'both' | undefined;
  /** Whether the arriving record is a newer state of the saved one, and not another record with the same id. */
  isRefresh: boolean;
  /** Whether the saved record was replaced by an older file after the arriving one was made. */
  wasReplaced: boolean;
}

/** What becomes of a conflict: Replace, or Update with these answers. With neither, both are kept. */
export type Decision = 'replace' | Answers;

/** The key of the answer that says whether to bring back a sheet that was replaced. */
export const BRING_BACK = '';

/** A change with a number below this was made by a file, and its number is not a time. */
const EARLIEST_TIME = 1e12;

export function changedAt({ marks }: Pick<Arriving, 'marks'>): number | undefined {
  const [, last] = latestOf(seenIn(marks ?? {}));
  return last > EARLIEST_TIME ? last : undefined;
}

export const isFighting = (record: AnyRecord): boolean => 'round' in record && record.round > 0;

function newerByTime({ mine, theirs }: Times): Side | undefined {
  if (mine === undefined || theirs === undefined) return undefined;
  return theirs > mine ? 'theirs' : 'mine';
}

/**
 * The side that is preselected when there is no base. A fight in progress is kept unless the arriving one is further
 * on.
 */
export function usualSide(mine: AnyRecord, theirs: AnyRecord, times: Times): Side {
  if (newerByTime(times) === 'mine') return 'mine';
  if (!('round' in mine && 'round' in theirs && isFighting(mine))) return 'theirs';
  const lead = theirs.fight - mine.fight || theirs.round - mine.round || theirs.acted.length - mine.acted.length;
  return lead > 0 ? 'theirs' : 'mine';
}

function wasReplacedSince(mine: Marked<AnyRecord>, arriving: Arriving): boolean {
  const seen = seenIn(arriving.marks ?? {});
  const madeAt = arriving.marks ? latestOf(seen)[1] : (arriving.madeAt ?? Infinity);
  return listParts(mine.marks).some(
    ([, { replaced }]) =>
      replaced &&
      madeAt < replaced.at &&
      (arriving.marks ? !hasSeenAll(replaced.seen, seen) : madeAt > replaced.madeAt),
  );
}

export function conflictOf<T extends AnyRecord>(
  arrival: Arrival<T>,
  mine: Marked<T>,
  arriving: Arriving<T>,
  update: UpdatePlan<T>,
  times: Times,
): ImportConflict<T> | undefined {
  const { record, differs } = arrival;
  // Only Update sees that notes have been deleted, or that both sides moved a count to the same value.
  const hasNews = update.questions.length > 0 || differencesOf(mine.record, update.recordWith({})).length > 0;
  if (!differs && !hasNews) return undefined;
  return {
    ...arrival,
    existing: mine.record,
    update,
    times,
    isRefresh:
      folded(mine.record.name) === folded(record.name) || (update.hasBase && !!(arriving.marks ?? arriving.sendings)),
    newer: update.newer ?? newerByTime(times),
    wasReplaced: update.isStale && wasReplacedSince(mine, arriving),
  };
}

export const replacementIn = <T extends AnyRecord>({ existing, update, newer }: ImportConflict<T>): T =>
  replacing(existing, update.arrived, newer === 'both' ? undefined : newer);

const isReplacing = ({ wasReplaced }: ImportConflict, decision: Decision): decision is 'replace' =>
  decision === 'replace' || (wasReplaced && decision[BRING_BACK] !== 'mine');

/** The record that a decision leads to. */
export const decided = <T extends AnyRecord>(conflict: ImportConflict<T>, decision: Decision): T =>
  isReplacing(conflict, decision)
    ? replacementIn(conflict)
    : { ...conflict.update.recordWith(decision), inTrash: false };

/** Applies a decision to the record's current state. */
export function withDecision<T extends AnyRecord>(
  conflict: ImportConflict<T>,
  arriving: Arriving<T>,
  decision: Decision,
  current: Marked<T>,
  author: Author,
): Marked<T> {
  if (!isReplacing(conflict, decision)) return conflict.update.apply(decision, current, author);
  const { record, marks } = settledAs(conflict.update.joinedWith(current), replacementIn(conflict), author);
  const at = latestOf(seenIn(marks))[1];
  const seen = seenIn(arriving.marks ?? {});
  const dropped = Object.fromEntries(Object.entries(seenIn(current.marks)).filter((each) => !hasSeen(seen, each)));
  const replaced = { at, seen, madeAt: Math.floor(arriving.madeAt ?? 0), dropped };
  return { record, marks: withMainMarks(marks, { replaced }) };
}
