import * as v from 'valibot';

import type { Character, ListEntry } from '../../rules/character/character';
import type { RecordKind } from './kinds';

export const FORMAT = 'exterminis-sheet';
export const FORMAT_VERSION = 3;

export const VERSION_REASONS = ['day', 'levelUp', 'replace', 'restore'] as const;

/** A character as it once stood. */
export interface EarlierVersion {
  at: number;
  reason: (typeof VERSION_REASONS)[number];
  character: Character;
}

export const enveloped = (contents: object, indent?: number): string =>
  JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...contents }, null, indent);

export const describeNewer = (version: number): string =>
  `It was saved by a newer version of the sheet (format ${version}). Update the app to open it.`;

/** For each tab that has lately written a record, the time up to which it holds that tab's edits. */
export type Writers = Readonly<Record<string, number>>;

/** Which state of a record a stored text is. Its time only rises, whatever the clock does. */
export interface Revision {
  savedAt: number;
  writers: Writers;
}

export const encodeRecord = <T extends ListEntry>(
  { list }: RecordKind<T>,
  record: T,
  { savedAt, writers }: Revision,
): string =>
  // The name comes early, where it can still be read in a record that is cut off.
  enveloped({ savedAt, [list]: [Object.assign({ id: record.id, name: record.name }, record)], writers });

const header = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({
    version: v.number(),
    savedAt: v.optional(v.number(), 0),
    writers: v.fallback(v.record(v.string(), v.number()), {}),
  }),
);

export type DecodedRecord<T> = ({ ok: true; value: T } & Revision) | { ok: false; message: string; isNewer: boolean };

export function decodeRecord<T>({ list, schema, ofFormat2 = schema }: RecordKind<T>, raw: string): DecodedRecord<T> {
  const envelope = v.safeParse(header, raw);
  if (!envelope.success) return { ok: false, message: 'Its text is cut off or damaged.', isNewer: false };
  const { version, savedAt, writers, [list]: records } = envelope.output;
  if (version > FORMAT_VERSION) return { ok: false, message: describeNewer(version), isNewer: true };
  const record = v.safeParse(version === 2 ? ofFormat2 : schema, Array.isArray(records) ? records[0] : undefined);
  return record.success
    ? { ok: true, value: record.output, savedAt, writers }
    : {
        ok: false,
        message: `It is damaged${v.getDotPath(record.issues[0]) ? ` at “${v.getDotPath(record.issues[0])}”` : ''}.`,
        isNewer: false,
      };
}

export const LINK_MARK = '#share=';
