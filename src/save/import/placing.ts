import { dequal } from 'dequal/lite';
import { areRelated, holdsAllOf, withFirstMarks, type Author, type Marked } from '../../play/merge/marks';
import { namer } from '../../rules/text';
import type { AnyRecord, RecordLists } from '../records/kinds';
import { tidyLine } from '../records/limits';
import { NO_UNMARKED, sharedSendings, type Unmarked } from '../records/unmarked';
import { matchArrivals, type Arrival } from './arrivals';
import { writerOfFile } from './hand-edits';
import {
  changedAt,
  decided,
  conflictOf,
  usualSide,
  withDecision,
  type Decision,
  type ImportConflict,
} from './questions';
import { withArrivalNoted } from './unmarked-base';
import { planUpdate, type Arriving } from './update';

/** What is in this browser before an import. */
export interface LocalRecords extends RecordLists {
  /** Ids that must not be given out, such as that of a record from a newer release. */
  reserved: readonly string[];
  marksOf(record: AnyRecord): Marked<AnyRecord>['marks'];
  unmarkedOf(id: string): Unmarked;
}

/** The result of importing one record, with the saved record that it replaces. */
export interface Placed<T extends AnyRecord> {
  arrival: Arrival<T>;
  /** Identifies the arriving record within this import. */
  key: string;
  conflict: ImportConflict<T> | undefined;
  /** The counts that both sides have handed out of, beyond what there was. */
  overdrawn?: string[] | undefined;
  before: T | undefined;
  after: T;
  /** Stores the record with its marks. Absent when the import changes nothing. */
  edit?: ((current: Marked<T> | undefined, author: Author) => Marked<T>) | undefined;
  /** The record's `Unmarked` after the import. Absent when it is kept beside its saved match. */
  unmarked?: (() => Unmarked) | undefined;
  madeAt: number | undefined;
  edited: Arriving['edited'];
}

/** The decision for each of an import's conflicts, by key. */
export type Decisions = Pick<ReadonlyMap<string, Decision>, 'get'>;

interface Placing {
  local: LocalRecords;
  decisions: Decisions;
  newId(): string;
}

/** Whether an arriving record and a saved one descend from the same record. It is `undefined` for a typed file. */
export function haveSameOrigin(
  { marks, sendings }: Arriving,
  saved: Marked<AnyRecord>,
  known: Unmarked,
): boolean | undefined {
  if (!marks && !sendings) return undefined;
  return areRelated(marks ?? {}, saved.marks) || Object.keys(sharedSendings(known.sendings, sendings ?? {})).length > 0;
}

type Taken<T extends AnyRecord> = Pick<Placed<T>, 'after' | 'edit' | 'unmarked' | 'overdrawn'>;

/**
 * Compares an arriving record with its saved match. `taken` is the result, unless they conflict and there is no
 * decision.
 */
function meet<T extends AnyRecord>(
  arrival: Arrival<T>,
  arriving: Arriving<T>,
  mine: Marked<T>,
  known: Unmarked,
  decision: Decision | undefined,
): { conflict: ImportConflict<T> | undefined; taken: Taken<T> | undefined } {
  const existing = mine.record;
  // A change from an unmarked file has no time in the marks, so the time of that file is used.
  const fileTimes = known.states.map(({ typedAt = 0 }) => typedAt);
  const times = {
    mine: Math.max(changedAt(mine) ?? 0, ...fileTimes) || undefined,
    theirs: changedAt(arriving) ?? arriving.madeAt,
  };
  const update = planUpdate(mine, arriving, known, { prefers: usualSide(existing, arriving.record, times) });
  const conflict = conflictOf(arrival, mine, arriving, update, times);
  if (conflict && !decision) return { conflict, taken: undefined };
  const result = conflict && decision ? decided(conflict, decision) : { ...existing, inTrash: false };
  const after = dequal(result, existing) ? existing : result;
  const edit: Placed<T>['edit'] = (current = mine, author) => {
    const { record, marks } =
      conflict && decision
        ? withDecision(conflict, arriving, decision, current, author)
        : update.apply({}, current, author);
    return { record: record.inTrash ? { ...record, inTrash: false } : record, marks };
  };
  const hasNews = after !== existing || !holdsAllOf(mine.marks, arriving.marks ?? {});
  const { overdrawn } = update;
  return { conflict, taken: { after, overdrawn, edit: hasNews ? edit : undefined, unmarked: () => update.unmarked } };
}

/** Decides for each arriving record whether it updates its saved match or becomes a new record. */
export function place<T extends AnyRecord>(
  noun: string,
  incoming: readonly Arriving<T>[],
  saved: readonly T[],
  { local, decisions, newId }: Placing,
): Placed<T>[] {
  const takenIds = new Set([...saved.map(({ id }) => id), ...local.reserved, '']);
  const freeName = namer(saved.flatMap(({ name, inTrash }) => (inTrash ? [] : [name])));
  const marked = (record: T): Marked<T> => ({ record, marks: local.marksOf(record) });
  const byRecord = new Map(incoming.map((each) => [each.record, each]));
  const arrivals = matchArrivals([...byRecord.keys()], saved, (record, other) =>
    haveSameOrigin(byRecord.get(record) ?? { record }, marked(other), local.unmarkedOf(other.id)),
  );
  return arrivals.map((arrival, at) => {
    const { record, existing, kept } = arrival;
    const [key, arriving] = [`${noun} ${at}`, { ...incoming[at], record }];
    const { conflict, taken } = existing
      ? meet(arrival, arriving, marked(existing), local.unmarkedOf(existing.id), decisions.get(key))
      : {};
    const common = { arrival, key, conflict, madeAt: arriving.madeAt, edited: arriving.edited };
    if (taken) return { ...common, ...taken, before: existing };
    if (kept) return { ...common, before: kept, after: kept };

    const id = takenIds.has(record.id) ? newId() : record.id;
    takenIds.add(id);
    const name = existing ? freeName(record.name) : record.name;
    const after = { ...record, id, name: tidyLine(name).ok ? name : record.name };
    // A record that is kept beside its saved match gets new marks, since it is a separate record from now on.
    const edit: Placed<T>['edit'] = (_, { writer, now }) => {
      if (existing) return withFirstMarks(after, [writer, now]);
      return arriving.marks
        ? { record: after, marks: arriving.marks }
        : withFirstMarks(after, [arriving.maker ?? writerOfFile(record), 1]);
    };
    const unmarked = existing ? undefined : (): Unmarked => withArrivalNoted(NO_UNMARKED, arriving);
    return { ...common, before: undefined, after, edit, unmarked };
  });
}
