import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { layoutOf } from '../../play/fields/layouts';
import type { Change } from '../../play/merge/change';
import { kindOf, RECORD_KINDS, type AnyRecord } from './kinds';
import { patchBetween, patched, storedPatch } from './patch';

// A change to a record, in a form small enough to store. It leaves out the texts, the portrait and the list entries that
// it did not touch. Undo never moves those, so it can take them from the record as that then stands.

type Fields = Record<string, unknown>;
type Entry = { id: string };

export const briefChange = v.object({
  id: v.string(),
  /** The record's fields as they merge. In a list, an entry that was not touched is only its id. */
  after: v.record(v.string(), v.unknown()),
  toBefore: storedPatch,
  counting: v.optional(v.picklist(['refill', 'settle', 'undo'])),
});

export type BriefChange = v.InferOutput<typeof briefChange>;

function briefFieldsOf(record: AnyRecord, other: AnyRecord): Fields {
  const layout = layoutOf(record);
  const others = layout.toFields(other);
  const kept = Object.entries(layout.toFields(record)).flatMap(([name, value]) => {
    const isList = layout.fields[name]?.merge === 'list';
    if ((isList || typeof value === 'string') && dequal(value, others[name])) return [];
    if (!isList) return [[name, value]];
    const theirs = new Map((others[name] as Entry[]).map((each) => [each.id, each]));
    return [[name, (value as Entry[]).map((each) => (dequal(each, theirs.get(each.id)) ? each.id : each))]];
  });
  return Object.fromEntries(kept) as Fields;
}

export function briefOf({ before, after, counting }: Change<AnyRecord>): BriefChange {
  const fields = briefFieldsOf(after, before);
  return { id: after.id, after: fields, toBefore: patchBetween(fields, briefFieldsOf(before, after)), counting };
}

function filledIn<T extends AnyRecord>(brief: Fields, current: T): T {
  const layout = layoutOf(current);
  const present = layout.toFields(current);
  const fields = Object.entries(brief).map(([name, value]) => {
    if (layout.fields[name]?.merge !== 'list') return [name, value];
    const entries = new Map((present[name] as Entry[]).map((each) => [each.id, each]));
    return [
      name,
      (value as unknown[]).flatMap((each) => (typeof each === 'string' ? (entries.get(each) ?? []) : each)),
    ];
  });
  const record = layout.fromFields({ ...present, ...Object.fromEntries(fields) });
  v.assert(RECORD_KINDS[kindOf(current)].schema, record);
  return layout.mend?.(record, [record]) ?? record;
}

/** The change with whole records again, unless it is damaged or no longer fits its record. */
export function changeFrom<T extends AnyRecord>(brief: BriefChange, current: T): Change<T> | undefined {
  const { after, toBefore, counting } = brief;
  try {
    return { before: filledIn(patched(after, toBefore) as Fields, current), after: filledIn(after, current), counting };
  } catch {
    return undefined;
  }
}
