import { dequal } from 'dequal/lite';
import { areRelated, hasSeenAll, joinVectors } from '../../play/merge/marks';
import { merge } from '../../play/merge/merge';
import type { AnyRecord } from '../records/kinds';
import { distinct } from './arrivals';
import type { Bundle } from './bundle';
import type { Arriving } from './update';

/** Combines several files or links into one bundle. */
export function combineBundles(bundles: readonly Bundle[]): Bundle {
  const [first, ...more] = bundles;
  if (first && more.length === 0) return first;
  const origins = new Map(
    bundles.flatMap(({ origins }, file) => [...origins].map(([record, origin]) => [record, { ...origin, file }])),
  );
  const isMarked = (record: object): boolean => !!origins.get(record)?.sent;
  return {
    characters: distinct(
      bundles.map(({ characters }) => characters),
      isMarked,
    ),
    parties: distinct(
      bundles.map(({ parties }) => parties),
      isMarked,
    ),
    encounters: distinct(
      bundles.map(({ encounters }) => encounters),
      isMarked,
    ),
    log: bundles.flatMap(({ log }) => log),
    versions: bundles.flatMap(({ versions }) => versions),
    origins,
    remarks: [
      ...new Set(bundles.flatMap(({ remarks }) => remarks)),
      ...(bundles.some(({ houseRules }) => houseRules) ? ['House rules were left out. Open them on their own.'] : []),
    ],
  };
}

/** Whether two files are one export with different edits by hand. Nothing in them says which is the later. */
export const areEditedApart = (one: Arriving['edited'], other: Arriving['edited']): boolean =>
  !!one && one.name === other?.name && !dequal(one.checks, other.checks);

/** Merges two states of one record, if it is known how they are related. */
function asOne<T extends AnyRecord>(one: Arriving<T>, other: Arriving<T>): Arriving<T> | undefined {
  if (areEditedApart(one.edited, other.edited)) return undefined;
  const sendings = joinVectors(one.sendings ?? {}, other.sendings ?? {});
  const madeAt = Math.max(one.madeAt ?? 0, other.madeAt ?? 0) || undefined;
  if (one.marks && other.marks && areRelated(one.marks, other.marks)) {
    const { marked } = merge({ record: one.record, marks: one.marks }, { record: other.record, marks: other.marks });
    return { ...marked, sendings, madeAt, edited: other.edited ?? one.edited };
  }
  const follows = (later: Arriving<T>, earlier: Arriving<T>): boolean => {
    if (earlier.marks) return false;
    if (earlier.sendings) return hasSeenAll(later.sendings ?? {}, earlier.sendings);
    return !!earlier.madeAt && earlier.madeAt < (later.madeAt ?? 0);
  };
  return follows(other, one) ? other : follows(one, other) ? one : undefined;
}

/** Merges each record that is in several of the files, so that it arrives once. */
export function withEachOnce<T extends AnyRecord>(
  arrivals: readonly (Arriving<T> & { file: number })[],
): Arriving<T>[] {
  const once: Arriving<T>[] = [];
  const places = new Map<string, { place: number; file: number }>();
  for (const { file, ...arriving } of arrivals) {
    const known = places.get(arriving.record.id);
    const earlier = known && known.file !== file ? once[known.place] : undefined;
    const joined = earlier && asOne(earlier, arriving);
    if (known && joined) once[known.place] = joined;
    else if (once.push(arriving) && arriving.record.id && !known)
      places.set(arriving.record.id, { place: once.length - 1, file });
  }
  return once;
}
