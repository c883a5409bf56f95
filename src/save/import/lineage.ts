import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import type { Character } from '../../rules/character/character';
import { digestOf, sketchOf, type Sketch } from './sketch';
import {
  covers,
  EXTRAS,
  joined,
  leavingOut,
  lineageStamp,
  MAX_SOURCES,
  PARTS,
  partsOf,
  stampFrom,
  type Clock,
  type Extra,
  type Part,
  type Stamp,
} from './stamp';

const WAYS = ['sent', 'received', 'unstamped'] as const;

/** A state in which a hero left this browser, or reached it. */
export interface Passage {
  way: (typeof WAYS)[number];
  stamp: Stamp;
  sketch: Sketch;
}

/** What a browser remembers of one hero's travels, oldest first. The hero here descends from all of it. */
export interface Lineage {
  /** This browser's name in the hero's clocks. */
  source: string;
  passages: Passage[];
}

const PASSAGES_KEPT = 40;

export const clockOf = ({ passages }: Lineage, part: Part): Clock =>
  joined(passages.map(({ stamp }) => stamp[part] ?? {}));

/** Whether an arrival and the hero here have an origin in common. */
export function isKin(lineage: Lineage, stamp: Stamp): boolean {
  return Object.keys(clockOf(lineage, 'sheet')).some((source) => Object.hasOwn(stamp.sheet, source));
}

export const stampCovers = (later: Stamp, earlier: Stamp): boolean =>
  partsOf(earlier).every((part) => covers(later[part] ?? {}, earlier[part] ?? {}));

const isSameSending = (a: Stamp, b: Stamp): boolean => dequal({ ...a, at: 0 }, { ...b, at: 0 });

export const lastArrival = ({ passages }: Lineage): Passage | undefined =>
  passages.findLast(({ way }) => way !== 'sent');

export const withoutPassage = (lineage: Lineage, stamp: Stamp): Lineage => ({
  ...lineage,
  passages: lineage.passages.filter((each) => !isSameSending(each.stamp, stamp)),
});

export const hasPassage = ({ passages }: Lineage, stamp: Stamp): boolean =>
  passages.some((each) => isSameSending(each.stamp, stamp));

/** An old passage is dropped only when a later one has taken it in, so that the clocks never go back. */
export function withPassage(lineage: Lineage, passage: Passage): Lineage {
  if (hasPassage(lineage, passage.stamp)) {
    const confirmed = ({ stamp, ...rest }: Passage): Passage => ({
      ...rest,
      stamp: isSameSending(stamp, passage.stamp) ? { ...stamp, at: Math.max(stamp.at, passage.stamp.at) } : stamp,
    });
    return { ...lineage, passages: lineage.passages.map(confirmed) };
  }
  const isLate = partsOf(passage.stamp).every((part) => covers(clockOf(lineage, part), passage.stamp[part] ?? {}));
  const all = isLate ? [passage, ...lineage.passages] : [...lineage.passages, passage];
  const latest = lastArrival({ ...lineage, passages: all });
  const passages = all.filter(
    (each, at) =>
      at >= all.length - PASSAGES_KEPT ||
      each === latest ||
      !all.some((other) => other !== each && stampCovers(other.stamp, each.stamp)),
  );
  const sources = Object.keys(joined(PARTS.map((part) => clockOf({ ...lineage, passages }, part))));
  return { ...lineage, passages: sources.length < MAX_SOURCES ? passages : [] };
}

const sketchAsSent = (hero: Character, parts: readonly Part[]): Sketch =>
  sketchOf(
    leavingOut(
      hero,
      EXTRAS.filter((extra) => !parts.includes(extra)),
    ),
  );

/** A hero about to be sent. Sending them again unchanged is the same sending. */
export function departureOf(lineage: Lineage, hero: Character, leftOut: readonly Extra[], now: number): Passage {
  const parts = PARTS.filter((part) => part === 'sheet' || !leftOut.includes(part));
  const sketch = sketchAsSent(hero, parts);
  const known = stampFrom(now, parts, (part) => clockOf(lineage, part));
  const last = lineage.passages.find(({ way, stamp }) => way === 'sent' && isSameSending(stamp, known));
  if (dequal(last?.sketch, sketch)) return { way: 'sent', stamp: known, sketch };
  // Counting by the second keeps a number from being used twice after a sending that could not be stored.
  const count = Math.max(Math.floor(now / 1000), (known.sheet[lineage.source] ?? 0) + 1);
  return { way: 'sent', stamp: stampFrom(now, parts, (part) => ({ ...known[part], [lineage.source]: count })), sketch };
}

export interface Arriving {
  hero: Character;
  stamp: Stamp | undefined;
  /** The earliest that a file with no stamp can have been made. */
  madeAt?: number | undefined;
}

/**
 * A hero who arrives. With no stamp, as from a typed file or an earlier release, they are named by their content, follow
 * the last such arrival unless they are older, and hold only the extras that are not empty. A file edited by hand
 * follows its own stamp.
 */
export function arrivalOf({ passages }: Lineage, { hero, stamp, madeAt }: Arriving, now: number): Passage {
  const parts = stamp ? partsOf(stamp) : PARTS.filter((part) => part === 'sheet' || hero[part].length > 0);
  const sketch = sketchAsSent(hero, parts);
  const source = digestOf(JSON.stringify(sketch));
  if (stamp) {
    const asSent = passages.find((each) => isSameSending(each.stamp, stamp));
    const edit = asSent && !dequal(asSent.sketch, sketch) && { [source]: 1 };
    const at = Math.min(now, stamp.at);
    return { way: 'received', stamp: stampFrom(at, parts, (part) => ({ ...stamp[part], ...edit })), sketch };
  }
  const earlier = passages.filter(({ way }) => way === 'unstamped');
  const same = earlier.find((each) => dequal(each.sketch, sketch));
  const at = Math.min(now, madeAt ?? now);
  const followed = at < (earlier.at(-1)?.stamp.at ?? 0) && madeAt ? [] : earlier;
  const clock = (part: Part): Clock => ({ ...clockOf({ source, passages: followed }, part), [source]: 1 });
  return same ?? { way: 'unstamped', stamp: stampFrom(at, parts, clock), sketch };
}

const storedLineage = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    source: v.string(),
    passages: v.array(
      v.object({ way: v.picklist(WAYS), stamp: lineageStamp, sketch: v.record(v.string(), v.unknown()) }),
    ),
  }),
);

/** Each sketch is stored as the fields that differ from the one before. */
export function encodeLineage({ source, passages }: Lineage): string {
  const changes = passages.map((passage, at) => {
    const fields = Object.entries(passage.sketch).filter(
      ([key, value]) => !dequal(passages[at - 1]?.sketch[key], value),
    );
    return { ...passage, sketch: Object.fromEntries(fields) };
  });
  return JSON.stringify({ source, passages: changes });
}

export function decodeLineage(raw: unknown): Lineage | undefined {
  const stored = v.safeParse(storedLineage, raw);
  if (!stored.success) return undefined;
  let sketch: Sketch = {};
  const passages = stored.output.passages.map((each) => ({
    ...each,
    sketch: (sketch = { ...sketch, ...each.sketch }),
  }));
  return { ...stored.output, passages };
}
