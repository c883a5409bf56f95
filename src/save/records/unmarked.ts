import * as v from 'valibot';
import { hasSeenAll, joinVectors, type Marks, type Totals, type Vector } from '../../play/merge/marks';
import { threeWay } from '../../play/merge/three-way';
import type { AnyRecord } from './kinds';
import { patchBetween, patched, storedPatch } from './patch';
import type { Snapshot } from './snapshot';
import { storedChecks, storedMarks, storedSendings, storedTotal, type Checksums } from './stored-marks';

// A file that was typed by hand, or made by an older release, has no marks. To see what it changes, it is compared with
// a snapshot of the last such file that was imported.

/** A snapshot of a record, as it was in a file without marks. */
export interface UnmarkedState {
  /** Identifies this file and the unmarked files that came before it. */
  sendings: Vector;
  /**
   * When a hand-typed file was made. A file of format 3 needs no time, since it lists the files that came before it.
   */
  typedAt?: number | undefined;
  snapshot: Snapshot;
  /** For a hand-typed file: how far it and those before it had moved each count. */
  totals?: Totals | undefined;
}

/** The last hand-edited export that was imported, with marks for its edits. */
export interface EditedExport {
  /** Identifies the original export, however it has been edited since. */
  name: string;
  parts: Marks;
  checks: Checksums;
}

/** What a browser remembers of the files without marks that were imported into one record. Most records have none. */
export interface Unmarked {
  /** Identifies every unmarked file that has been merged into the record. */
  sendings: Vector;
  states: UnmarkedState[];
  edited?: EditedExport | undefined;
}

export const NO_UNMARKED: Unmarked = { sendings: {}, states: [] };

/** The key of the staged value that holds a record's `Unmarked`. */
export const unmarkedKey = (id: string): string => `unmarked ${id}`;

const stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    sendings: storedSendings,
    states: v.array(
      v.object({
        sendings: storedSendings,
        typedAt: v.optional(v.number()),
        totals: v.optional(v.record(v.string(), storedTotal)),
        patch: storedPatch,
      }),
    ),
    edited: v.optional(v.object({ name: v.string(), parts: storedMarks, checks: storedChecks })),
  }),
);

/** Each state is stored as a patch on the one before. */
export function encodeUnmarked({ sendings, states, edited }: Unmarked): string {
  const patches = states.map(({ snapshot, ...state }, at) => ({
    ...state,
    patch: patchBetween(states[at - 1]?.snapshot, snapshot),
  }));
  return Object.keys(sendings).length > 0 || edited ? JSON.stringify({ sendings, states: patches, edited }) : '';
}

export function decodeUnmarked(text: string | undefined): Unmarked {
  const read = v.safeParse(stored, text);
  if (!read.success) return NO_UNMARKED;
  let snapshot: Snapshot = {};
  const states = read.output.states.map(({ patch, ...state }) => ({
    ...state,
    snapshot: (snapshot = patched(snapshot, patch) as Snapshot),
  }));
  return { ...read.output, states };
}

/** The unmarked files that both sides have imported. */
export const sharedSendings = (one: Vector, other: Vector): Vector =>
  Object.fromEntries(
    Object.entries(one).flatMap(([source, last]) => (other[source] ? [[source, Math.min(last, other[source])]] : [])),
  );

/** Rebuilds the record as it was after importing only the `shared` files, if the kept states are enough for that. */
export function stateAfter<T extends AnyRecord>(
  shared: Vector,
  states: readonly UnmarkedState[],
  read: (snapshot: Snapshot) => T | undefined,
): T | undefined {
  const earlier = states.filter(({ sendings }) => hasSeenAll(shared, sendings));
  const isOvertaken = ({ sendings }: UnmarkedState, at: number): boolean =>
    earlier.some(
      (other, place) => hasSeenAll(other.sendings, sendings) && (place < at || !hasSeenAll(sendings, other.sendings)),
    );
  const [first, ...crossed] = earlier.filter((each, at) => !isOvertaken(each, at));
  const known = earlier.reduce((all, { sendings }) => joinVectors(all, sendings), {});
  if (!first || !hasSeenAll(known, shared)) return undefined;
  // If both sides sent a link at once, each merged the other's, so their common state is the merge of the two.
  let [state, reached] = [read(first.snapshot), first.sendings];
  for (const { sendings, snapshot } of crossed) {
    const [other, base] = [read(snapshot), stateAfter(sharedSendings(reached, sendings), earlier, read)];
    if (!state || !other || !base) return undefined;
    [state, reached] = [threeWay(base, state, other), joinVectors(reached, sendings)];
  }
  return state;
}
