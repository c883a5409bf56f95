import * as v from 'valibot';
import type { Character } from '../../rules/character/character';

/** What a sender may leave out. Each has a history of its own, since a link can skip it. */
export const EXTRAS = ['notes', 'description', 'journal', 'portrait'] as const;
export const PARTS = ['sheet', ...EXTRAS] as const;

export type Extra = (typeof EXTRAS)[number];
export type Part = (typeof PARTS)[number];

export const MAX_SOURCES = 100;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const clock = v.pipe(v.record(v.pipe(v.string(), v.regex(/^[a-z0-9]{1,12}$/)), count), v.maxEntries(MAX_SOURCES));

/** A version vector: for each browser or typed file that a hero has been through, the last sending taken in from it. */
export type Clock = v.InferOutput<typeof clock>;

/** Travels with a hero: when they were sent, and the clock of each part that was sent. */
export const lineageStamp = v.object({
  at: v.pipe(count, v.maxValue(8.64e15)),
  sheet: clock,
  ...v.entriesFromList(EXTRAS, v.optional(clock)),
});

export type Stamp = v.InferOutput<typeof lineageStamp>;

export const partsOf = (stamp: Stamp): Part[] => PARTS.filter((part) => stamp[part]);

export const stampFrom = (at: number, parts: readonly Part[], clockOf: (part: Part) => Clock): Stamp => ({
  at,
  sheet: {},
  ...Object.fromEntries(parts.map((part) => [part, clockOf(part)])),
});

/** Whether everything that `earlier` has taken in, `later` has too. */
export const covers = (later: Clock, earlier: Clock): boolean =>
  Object.entries(earlier).every(([source, last]) => (later[source] ?? 0) >= last);

export function joined(clocks: readonly Clock[]): Clock {
  const all: Clock = {};
  for (const [source, last] of clocks.flatMap((each) => Object.entries(each)))
    all[source] = Math.max(all[source] ?? 0, last);
  return all;
}

export const sharedBy = (a: Clock, b: Clock): Clock =>
  Object.fromEntries(Object.entries(a).map(([source, last]) => [source, Math.min(last, b[source] ?? 0)]));

export const leavingOut = (hero: Character, extras: readonly Extra[]): Character => ({
  ...hero,
  ...Object.fromEntries(extras.map((extra) => [extra, extra === 'journal' ? [] : ''])),
});
