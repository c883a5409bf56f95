import * as v from 'valibot';
import { digestOf } from './digest';
import { isObject } from '../../play/is-object';
import { digestOfFormat3 } from './format-3';
import { kindOf, RECORD_KINDS, type AnyRecord } from './kinds';

/** A state of a record that is kept only for comparing. Its long texts are replaced by digests, to save room. */
export type Snapshot = Record<string, unknown>;

const TEXTS = new Set(['name', 'concept', 'description', 'notes', 'title', 'text', 'portrait']);
const KEPT_WHOLE = 24;

/** Copies a value, passing each of its text fields through `change`. */
function withTexts(value: unknown, change: (text: string) => string, key = ''): unknown {
  if (typeof value === 'string') return TEXTS.has(key) ? change(value) : value;
  if (Array.isArray(value)) return value.map((each) => withTexts(each, change));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, withTexts(each, change, name)]));
}

export const snapshotOf = (record: AnyRecord): Snapshot =>
  withTexts({ ...record, id: '', inTrash: false }, (text) =>
    text.length > KEPT_WHOLE ? `#${digestOf(text)}` : text,
  ) as Snapshot;

/**
 * Makes a reader that turns snapshots back into records. A digest becomes its text again if `mine` or `theirs` has that
 * text. Any other stays a digest, and so counts as different.
 */
export function snapshotReader<T extends AnyRecord>(mine: T, theirs: T): (snapshot: Snapshot) => T | undefined {
  const texts = new Map<string, string>();
  withTexts([mine, theirs], (text) => {
    if (text.length > KEPT_WHOLE) texts.set(`#${digestOf(text)}`, text).set(`#${digestOfFormat3(text)}`, text);
    return text;
  });
  return (snapshot) => {
    const { portrait, ...rest } = withTexts(snapshot, (text) => texts.get(text) ?? text) as Snapshot;
    const read = v.safeParse(RECORD_KINDS[kindOf(mine)].schema, { ...rest, id: mine.id, portrait: '' });
    return read.success ? ({ ...read.output, ...('portrait' in mine && { portrait }) } as T) : undefined;
  };
}
