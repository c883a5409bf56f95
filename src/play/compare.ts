import { dequal } from 'dequal/lite';
import { fieldsOf, fromFields, type Comparable } from './fields';

/**
 * Where a field is: `['gold']`, `['characteristics', 'speed']`, a list's entry as `['items', id]`, or a field of one as
 * `['items', id, 'count']`. The names are those of `fields.ts`.
 */
export type FieldPath = readonly string[];

/** Ends the path of a list's order. No entry has it for an id. */
export const ORDER = '';

/** A field that both sides changed. What a side does not have is `undefined`. */
export interface Clash {
  path: FieldPath;
  base: unknown;
  mine: unknown;
  theirs: unknown;
  /** Whether both gave it the same value. That is agreement, unless it is a count from which each took one. */
  isAlike: boolean;
}

export interface Merged<T> {
  value: T;
  clashes: Clash[];
}

/** Gives the value that a clashing field is to have. */
export type Settle = (clash: Clash) => unknown;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Stands for a base that is not known, and so equals nothing. */
const UNKNOWN = Symbol();

/** A list's entries by their ids, or a journal's by their dates. Any other list is one field. */
function keyed(list: unknown): Map<string, unknown> | undefined {
  if (!Array.isArray(list)) return undefined;
  const pairs = list.map((entry) => [isRecord(entry) && (entry.id ?? entry.date), entry] as [string, unknown]);
  return pairs.every(([key]) => typeof key === 'string') ? new Map(pairs) : undefined;
}

/** The keys of `first` in its order, and each other key of `second` after the one that it follows there. */
function interleaved(first: readonly string[], second: readonly string[]): string[] {
  const followers = new Map(['', ...first].map((key) => [key, [key]]));
  let group = followers.get('');
  for (const key of second) {
    if (followers.has(key)) group = followers.get(key);
    else group?.push(key);
  }
  return [...followers.values()].flat().slice(1);
}

/**
 * The one comparison of records. What only one side changed since `base` is kept, field by field and list entry by list
 * entry, deletions included. What both changed is a clash, which `settle` decides: by default for `mine`. With no base,
 * every difference is a clash.
 */
export function merge<T extends Comparable>(
  base: T | undefined,
  mine: T,
  theirs: T,
  settle: Settle = (clash) => clash.mine,
): Merged<T> {
  const clashes: Clash[] = [];
  if (base && dequal(base, theirs)) return { value: mine, clashes };
  if (base && dequal(base, mine)) return { value: theirs, clashes };

  function field(path: FieldPath, was: unknown, a: unknown, b: unknown): unknown {
    if (dequal(was === UNKNOWN ? a : was, b)) return a;
    if (dequal(was, a)) return b;
    if (isRecord(a) && isRecord(b)) {
      const fields = Object.keys({ ...a, ...b }).map((key) => [
        key,
        field([...path, key], was === UNKNOWN ? was : isRecord(was) ? was[key] : undefined, a[key], b[key]),
      ]);
      return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
    }
    const [listA, listB] = [keyed(a), keyed(b)];
    if (listA && listB) return list(path, was === UNKNOWN ? undefined : (keyed(was) ?? new Map()), listA, listB);
    const clash = { path, base: was === UNKNOWN ? undefined : was, mine: a, theirs: b, isAlike: dequal(a, b) };
    clashes.push(clash);
    return settle(clash);
  }

  type Entries = Map<string, unknown>;

  function list(path: FieldPath, was: Entries | undefined, a: Entries, b: Entries): unknown[] {
    const shared = (entries: Entries): string[] =>
      [...entries.keys()].filter((key) => a.has(key) && b.has(key) && (!was || was.has(key)));
    const order = field([...path, ORDER], was ? shared(was) : UNKNOWN, shared(a), shared(b));
    const [first, second] = dequal(order, shared(a)) ? [a, b] : [b, a];
    return interleaved([...first.keys()], [...second.keys()])
      .map((key) => field([...path, key], was ? was.get(key) : UNKNOWN, a.get(key), b.get(key)))
      .filter((entry) => entry !== undefined);
  }

  const fields = field([], base ? fieldsOf(base) : UNKNOWN, fieldsOf(mine), fieldsOf(theirs));
  return { value: fromFields(fields as Record<string, unknown>) as T, clashes };
}

/** Each field in which two records differ. */
export const differencesOf = <T extends Comparable>(mine: T, theirs: T): Clash[] =>
  merge(undefined, mine, theirs).clashes;
