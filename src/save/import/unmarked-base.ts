import { partsOf, withParts } from '../../play/fields/layouts';
import { caughtUp, totalsOfSeries, type FileForm } from '../../play/merge/file-edits';
import { hasSeenAll, joinVectors, type Marked, type Marks } from '../../play/merge/marks';
import { differencesOf } from '../../play/merge/three-way';
import type { Character } from '../../rules/character/character';
import { sum } from '../../rules/numbers';
import { digestOfValue } from '../records/digest';
import type { AnyRecord } from '../records/kinds';
import { snapshotOf, snapshotReader } from '../records/snapshot';
import { writerId } from '../records/stored-marks';
import { sharedSendings, stateAfter, type Unmarked } from '../records/unmarked';
import { withIdsOf } from './entry-ids';
import { writerOfFile } from './hand-edits';
import type { Arriving } from './update';

/** Fields that a sender may leave out. An empty one does not mean that it was deleted. */
const OPTIONAL = ['notes', 'description', 'journal', 'portrait'] as const;

const TYPED = writerId('s', 'typed');

type Optional = Partial<Pick<Character, (typeof OPTIONAL)[number]>>;

const isEmpty = (record: Optional, key: keyof Optional): boolean => record[key]?.length === 0;

const withFieldsOf = <T extends AnyRecord>(record: T, from: T, keys: readonly (keyof Optional)[]): T => ({
  ...record,
  ...Object.fromEntries(keys.map((key) => [key, (from as Optional)[key]])),
});

/**
 * Records that a file was imported. A file without marks is kept as a snapshot for the next comparison, and replaces
 * the snapshots that it follows from.
 */
export function withArrivalNoted(
  known: Unmarked,
  { record, marks, sendings, madeAt = 0, edited = known.edited }: Arriving,
  name = writerOfFile,
): Unmarked {
  const own = sendings ?? (marks ? {} : { [name(record)]: 1 });
  if (marks || hasSeenAll(known.sendings, own)) return { ...known, sendings: joinVectors(known.sendings, own), edited };
  const others = known.states.filter((state) =>
    sendings ? !hasSeenAll(own, state.sendings) : state.typedAt === undefined,
  );
  const state = { sendings: own, snapshot: snapshotOf(record), ...(!sendings && { typedAt: madeAt }) };
  return { sendings: joinVectors(known.sendings, own), states: [...others, state], edited };
}

/** Typed files are one series of forms. So are the files of format 3 that one sender has made, which it has numbered. */
export function formOf({ record, sendings = {} }: Arriving, known: Unmarked): FileForm {
  const senders = Object.keys(sendings).filter((each) => (sendings[each] ?? 0) > (known.sendings[each] ?? 0));
  return {
    writer: writerOfFile(record),
    series: senders.length > 0 ? writerId('s', digestOfValue(senders.sort())) : TYPED,
    place: sum(senders.map((each) => sendings[each] ?? 0)),
  };
}

/** Notes beside the snapshot of a typed file that has just arrived how far it leaves each count moved. */
export const withTotalsNoted = (known: Unmarked, name: string, marks: Marks): Unmarked => ({
  ...known,
  states: known.states.map((state) =>
    state.sendings[name] && state.typedAt !== undefined ? { totals: totalsOfSeries(marks, TYPED), ...state } : state,
  ),
});

export interface Comparison<T> {
  /** The last state that both sides had, if it is known. */
  base: T | undefined;
  arrived: T;
  theirs: T;
  isStale: boolean;
  unmarked: Unmarked;
}

/** Finds the base against which to merge an arriving record, when marks cannot supply one. */
export function compareUnmarked<T extends AnyRecord>(
  saved: Marked<T>,
  arriving: Arriving<T>,
  known: Unmarked,
): Comparison<T> {
  const mine = saved.record;
  const { record: given, marks, sendings, madeAt } = arriving;
  const name = writerOfFile(given);
  const read = snapshotReader(mine, given);
  const isTyped = !marks && !sendings;
  // A typed file's base is the last typed file, unless its dates show that it is older than that.
  const lastTyped = known.states.findLast(({ typedAt }) => typedAt !== undefined && typedAt <= (madeAt ?? Infinity));
  const typed = isTyped && lastTyped ? read(lastTyped.snapshot) : undefined;
  const found = isTyped
    ? typed && caughtUp(typed, lastTyped?.totals ?? {}, mine, totalsOfSeries(saved.marks, TYPED))
    : stateAfter(sharedSendings(known.sendings, sendings ?? {}), known.states, read);
  const record = isTyped || !found ? withIdsOf([found ?? [], mine].flat() as T[], given) : given;

  const isKnown = !marks && !!sendings && hasSeenAll(known.sendings, sendings);
  const held = partsOf(mine).filter((part) => !marks || marks[part]);
  const unsaid = OPTIONAL.filter((key) => key in mine && (isKnown || isEmpty(record as Optional, key)));
  const theirs = withFieldsOf(withParts(mine, record, held), mine, unsaid);
  const unshared = OPTIONAL.filter((key) => isEmpty(mine as Optional, key));
  const base = found && { ...withFieldsOf(withParts(mine, found, held), mine, [...unsaid, ...unshared]) };

  // A file of format 3 that was imported before counts as new only if it has been edited by hand.
  const isEdited = isKnown && !!base && differencesOf(base, theirs).length > 0;
  const noted = withArrivalNoted(known, { ...arriving, record }, () => name);
  return {
    base,
    arrived: record,
    theirs,
    isStale: !marks && (name in known.sendings || (isKnown && !isEdited)),
    unmarked: isEdited ? { ...noted, sendings: { ...noted.sendings, [name]: 1 } } : noted,
  };
}
