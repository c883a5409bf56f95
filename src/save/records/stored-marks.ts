import * as v from 'valibot';
import { PARTS, type Part } from '../../play/fields/field';
import type { Marks, Vector } from '../../play/merge/marks';
import { MAX_ORDER } from './limits';

/**
 * A writer's id begins with `w` for a browser, `f` for a file, `s` for a series of forms of one file, `r` for a step in
 * taking back what was handed out twice, and `o` for a record from an older release.
 */
const writer = v.pipe(v.string(), v.regex(/^[wfsro][a-z0-9]{1,31}$/));
const number = v.pipe(v.number(), v.safeInteger(), v.minValue(0), v.maxValue(MAX_ORDER));
const whole = v.pipe(v.number(), v.safeInteger());
const vector = v.record(writer, number);
export { vector as storedVector };
export const storedChangeId = v.strictTuple([writer, number]);
export const storedTotal = v.union([v.strictTuple([number, whole]), v.strictTuple([number, whole, number])]);
const totals = v.record(writer, storedTotal);
const yes = v.optional(v.literal(true));

const part = v.object({
  seen: vector,
  wrote: v.record(v.string(), vector),
  counts: v.record(
    v.string(),
    v.object({
      settledBy: v.strictTuple([v.union([writer, v.literal('')]), number]),
      value: whole,
      covers: totals,
      totals,
      isRefill: yes,
      isDrawnOn: yes,
      isRemoved: yes,
    }),
  ),
  replaced: v.optional(v.object({ at: number, seen: vector, madeAt: number, dropped: v.optional(vector) })),
  gave: v.optional(vector),
  shortfalls: v.optional(
    v.record(
      writer,
      v.object({
        ...{ key: v.string(), short: number, upTo: v.optional(number), since: vector, until: vector },
        isOneThing: yes,
        isSettled: yes,
      }),
    ),
  ),
  returned: v.optional(v.record(writer, v.strictTuple([v.string(), whole]))),
});

export const storedMarks: v.GenericSchema<unknown, Marks> = v.partial(
  v.object(v.entriesFromList(Object.keys(PARTS) as Part[], part)),
);

/** For each source of unmarked files and links, the last one that was merged into a record. */
export const storedSendings: v.GenericSchema<unknown, Vector> = v.record(
  v.pipe(v.string(), v.regex(/^[a-z0-9]{1,16}$/)),
  number,
);

/** Checksums of a record's fields at export, to detect edits by hand. A count is kept as its value. */
export const storedChecks = v.record(v.string(), v.union([v.string(), whole]));

export type Checksums = v.InferOutput<typeof storedChecks>;

/** The data that is sent beside a record, under `marks` in a file or a link. */
export const sentMarks = v.object({
  parts: storedMarks,
  sendings: v.optional(storedSendings),
  /** Only in a file, which can be edited by hand. */
  checks: v.optional(storedChecks),
  /** When it was sent. */
  at: v.optional(number),
});

export type SentMarks = v.InferOutput<typeof sentMarks>;

/** A writer's id, made from a random id or a digest. */
export const writerId = (kind: 'w' | 'f' | 's' | 'o', from: string, letters = 8): string =>
  kind +
  from
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '')
    .slice(-letters);
