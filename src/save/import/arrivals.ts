import { dequal } from 'dequal/lite';
import { isObject } from '../../play/is-object';
import { differencesOf } from '../../play/merge/three-way';
import { folded } from '../../rules/text';
import type { AnyRecord } from '../records/kinds';
import { withIdsOf } from './entry-ids';
import { indexBy } from './finder';
import { replacing } from './replace';

/** A record from a file or a link, paired with the saved record that it matches. */
export interface Arrival<T extends AnyRecord = AnyRecord> {
  record: T;
  existing?: T | undefined;
  differs: boolean;
  /** The copy that an earlier “Keep both” made of this same record. */
  kept?: T | undefined;
}

const FEW = 3;
const UNTOLD = new Set(['id', 'itemId']);

/** A record's content with no ids and nothing that a link can leave out, the same whatever the order of its keys. */
function contentOf(record: AnyRecord): string {
  const sorted = (_: string, value: unknown): unknown =>
    isObject(value)
      ? Object.fromEntries(
          Object.entries(value)
            .filter(([key]) => !UNTOLD.has(key))
            .sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value;
  return JSON.stringify(
    { ...record, name: '', inTrash: false, journal: [], portrait: '', notes: '', description: '' },
    sorted,
  );
}

/** Whether an arrival would change nothing in a saved record, but perhaps its name. */
function addsNothing<T extends AnyRecord>(record: T, saved: T): boolean {
  if (dequal({ ...record, id: saved.id }, saved)) return true;
  const paths = differencesOf(saved, replacing(saved, withIdsOf([saved], record), 'theirs'));
  return paths.every(([key]) => key === 'name' || key === 'inTrash');
}

const withoutNumber = (name: string): string => name.replace(/(^|\s)\d{1,6}$/, '').trimEnd();

/**
 * Drops records that an earlier file in the same import already holds. A record with marks stays, since those may
 * differ.
 */
export function distinct<T extends { id?: string }>(
  files: readonly (readonly T[])[],
  isMarked: (record: T) => boolean,
): T[] {
  const seen = new Set<string>();
  return files.flatMap((records) => {
    const keys = records.map((record) => JSON.stringify(record));
    const fresh = records.filter(
      (record, at) => isMarked(record) || (!seen.has(keys[at] ?? '') && (!record.id || seen.add(keys[at] ?? ''))),
    );
    for (const key of keys) seen.add(key);
    return fresh;
  });
}

/**
 * Pairs arriving records with saved ones: by id, then by identical content, then by name if the file gives no id or
 * `haveSameOrigin` is true. Each saved record is paired at most once.
 */
export function matchArrivals<T extends AnyRecord>(
  incoming: readonly T[],
  saved: readonly T[],
  haveSameOrigin: (record: T, saved: T) => boolean | undefined,
): Arrival<T>[] {
  const unpaired = new Map(saved.map((each) => [each.id, each]));
  const present = saved.filter(({ inTrash }) => !inTrash);
  const byName = indexBy(present, ({ name }) => folded(name));
  const byStem = indexBy(present, ({ name }) => withoutNumber(name));
  const byContent = new Map<string, Map<string, T[]>>();
  /** The saved records that may be identical to this one. If many share its name, they are looked up by content. */
  const likesOf = (record: T): T[] | undefined => {
    const stem = withoutNumber(record.name);
    const namesakes = byStem.get(stem);
    if (!namesakes || namesakes.length <= FEW) return namesakes;
    if (!byContent.has(stem)) byContent.set(stem, indexBy(namesakes, contentOf));
    return byContent.get(stem)?.get(contentOf(record));
  };
  const take = (existing: T | undefined): T | undefined =>
    existing && unpaired.delete(existing.id) ? existing : undefined;
  const takeFirst = (candidates: T[] | undefined, fits: (existing: T) => boolean): T | undefined =>
    take(candidates?.find((each) => unpaired.has(each.id) && fits(each)));

  const pairs = incoming.map((record) => ({ record, existing: take(unpaired.get(record.id)) }));
  for (const pair of pairs) {
    const { record } = pair;
    pair.existing ??= takeFirst(
      likesOf(record),
      (each) => each.name === record.name && haveSameOrigin(record, each) !== false && addsNothing(record, each),
    );
  }
  for (const pair of pairs) {
    const { record } = pair;
    pair.existing ??= takeFirst(
      byName.get(folded(record.name)),
      (each) => !record.id || !!haveSameOrigin(record, each),
    );
  }
  return pairs.map(({ record, existing }) => {
    const differs = !!existing && (existing.name !== record.name || !addsNothing(record, existing));
    const kept =
      differs && unpaired.size > 0 ? takeFirst(likesOf(record), (each) => addsNothing(record, each)) : undefined;
    return { record: { ...record, inTrash: false }, existing, differs, kept };
  });
}
