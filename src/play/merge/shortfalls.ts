import { dequal } from 'dequal/lite';
import { tagOf } from '../lineage';
import { isKeyOfLine } from './cells';
import { belowZero, COVERED } from './counts';
import { hasSeen, mainMarksOf, type Marks, type PartMarks, type Shortfall, type Vector } from './marks';
import type { MarkedCells } from './merge-marks';

// Two devices can together take more coins or items out of a record than it had. If either handed some out, those are
// now copies. The device that merges the record may not have the takers, so it notes the shortfall in the marks.

const isCoinOrItem = (key: string, { cells }: MarkedCells): boolean =>
  cells.get(key)?.merge === 'coins' || isKeyOfLine(key);

/** The hand-outs that only one of the two sides knew of. */
function handedOutApart(
  { gave: one = {} }: PartMarks,
  { gave: other = {} }: PartMarks,
): Pick<Shortfall, 'since' | 'until'> {
  const writers = Object.keys({ ...one, ...other }).filter((writer) => one[writer] !== other[writer]);
  const by = (pick: (a: number, b: number) => number): Vector =>
    Object.fromEntries(writers.sort().map((writer) => [writer, pick(one[writer] ?? 0, other[writer] ?? 0)]));
  return { since: by(Math.min), until: by(Math.max) };
}

const hasGivenUnseen = ({ gave = {} }: PartMarks, other: PartMarks): boolean =>
  Object.entries(gave).some((change) => !hasSeen(other.gave ?? {}, change));

const haveBothGiven = (a: PartMarks, b: PartMarks): boolean => hasGivenUnseen(a, b) && hasGivenUnseen(b, a);

/** Notes a shortfall as a change whose writer is named after it, so that it counts once wherever it is found. */
function withShortfall(marks: PartMarks, shortfall: Shortfall): PartMarks {
  const [writer, { key, upTo }] = [`r${tagOf(JSON.stringify(shortfall))}`, shortfall];
  const count = marks.counts[key];
  const raised = count &&
    upTo && { [key]: { ...count, totals: { ...count.totals, [COVERED]: [upTo, upTo] as const } } };
  return {
    ...marks,
    seen: { ...marks.seen, [writer]: 1 },
    counts: { ...marks.counts, ...raised },
    shortfalls: { [writer]: shortfall, ...marks.shortfalls },
  };
}

/** The counts that a merge has left short, of a record that both sides have handed things out of. */
export function overdrawnByBoth(one: Marks, other: Marks, merged: Marks): string[] {
  const [a, b] = [mainMarksOf(one), mainMarksOf(other)];
  const noted = haveBothGiven(a, b) ? Object.entries(mainMarksOf(merged).shortfalls ?? {}) : [];
  return noted.flatMap(([name, { key }]) => (a.shortfalls?.[name] || b.shortfalls?.[name] ? [] : key));
}

/** The counts that a person has not let add up. For one that they called one thing, it says how much each side took. */
export type Overruled = ReadonlyMap<string, number | undefined>;

type Finding = Pick<Shortfall, 'short' | 'upTo' | 'isOneThing'>;
type Sides = readonly [MarkedCells, MarkedCells];

/** What there is to note about one count of a merged part. */
function findingFor(key: string, merged: PartMarks, sides: Sides, overruled: Overruled): Finding | undefined {
  const [a, b, count] = [mainMarksOf(sides[0].marks), mainMarksOf(sides[1].marks), merged.counts[key]];
  if (!count || !isCoinOrItem(key, sides[0])) return undefined;
  if (overruled.has(key)) {
    // Calling it one thing does not say who has it, if both sides handed it out.
    const short = overruled.get(key) ?? 0;
    return short > 0 && haveBothGiven(a, b) ? { short, isOneThing: true } : undefined;
  }
  const short = belowZero(merged, key) - Math.max(belowZero(a, key), belowZero(b, key));
  return short > 0 ? { short, upTo: (count.totals[COVERED]?.[1] ?? 0) + short } : undefined;
}

/** The marks of a merged part, with a note of each shortfall that the merge of these sides has made. */
export function withShortfallsNoted(merged: PartMarks, sides: Sides, overruled: Overruled): PartMarks {
  const [a, b] = [mainMarksOf(sides[0].marks), mainMarksOf(sides[1].marks)];
  if (dequal(a.gave, b.gave)) return merged;
  return Object.keys(merged.counts).reduce((marks, key) => {
    const finding = findingFor(key, merged, sides, overruled);
    return finding ? withShortfall(marks, { key, ...finding, ...handedOutApart(a, b) }) : marks;
  }, merged);
}
