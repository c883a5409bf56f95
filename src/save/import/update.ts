import { differencesOf, merge, ORDER, type Clash, type FieldPath } from '../../play/compare';
import type { Character } from '../../rules/character/character';
import { withIdsOf } from './entry-ids';
import { arrivalOf, clockOf, type Arriving, type Lineage, type Passage } from './lineage';
import { sketchReader } from './sketch';
import { covers, EXTRAS, joined, leavingOut, PARTS, sharedBy, type Clock, type Part } from './stamp';

export type Side = 'mine' | 'theirs';

/** The reader's choice for each conflict, by its key. One that is left out goes to its `usual` side. */
export type Choices = Readonly<Record<string, Side>>;

/** A field that both sides changed or, with no common state, any that differs. */
export interface Conflict {
  key: string;
  path: FieldPath;
  usual: Side;
}

/** A hero here and the same hero arriving, ready to be merged. */
export interface UpdatePlan {
  mine: Character;
  /** The arrival, with whatever it does not hold, or is behind in, as it is here. */
  theirs: Character;
  /** The last state that both had. */
  base: Character | undefined;
  hasBase: boolean;
  /** Whether all that the arrival holds has been taken in before. */
  isStale: boolean;
  conflicts: Conflict[];
  /** What the lineage gains once the update is made. */
  passage: Passage;
}

/** One part as it last was on both sides, if this browser still knows. */
function commonState(
  passages: readonly Passage[],
  read: (passage: Passage) => Character | undefined,
  part: Part,
  shared: Clock,
): Character | undefined {
  const clock = ({ stamp }: Passage): Clock => stamp[part] ?? {};
  const common = passages.filter((each) => each.stamp[part] && covers(shared, clock(each)));
  const isOvertaken = (each: Passage, at: number): boolean =>
    common.some(
      (other, place) => covers(clock(other), clock(each)) && (place < at || !covers(clock(each), clock(other))),
    );
  const [first, ...crossed] = common.filter((each, at) => !isOvertaken(each, at));
  if (!first || !covers(joined(common.map(clock)), shared)) return undefined;
  // Links that crossed on the way were each merged by the other side, so what both had is the merge of the two.
  let [state, reached] = [read(first), clock(first)];
  for (const passage of crossed) {
    const [other, base] = [read(passage), commonState(common, read, part, sharedBy(reached, clock(passage)))];
    if (!state || !other || !base || state.rules !== other.rules || state.rules !== base.rules) return undefined;
    state = merge(base, state, other, (clash) => (clash.isAlike ? clash.mine : (clash.base ?? clash.mine))).value;
    reached = joined([reached, clock(passage)]);
  }
  return state;
}

const keyOf = (path: FieldPath): string => JSON.stringify(path);

const isEmpty = (value: unknown): boolean => value === undefined || value === '';

/** Nothing is lost unasked: what only one side has stays, as does a journal's page, which no earlier version keeps. */
const conflictOf = ({ path, mine, theirs }: Clash, prefers: Side): Conflict => ({
  key: keyOf(path),
  path,
  usual: isEmpty(theirs) ? 'mine' : isEmpty(mine) ? 'theirs' : path[0] === 'journal' ? 'mine' : prefers,
});

/** `prefers` is the side that the rows start on when there is no common state. */
export function planMerge(
  lineage: Lineage,
  here: Character,
  arriving: Arriving & { prefers?: Side | undefined },
  now: number,
): UpdatePlan {
  const { stamp, prefers = 'theirs' } = arriving;
  const mine = { ...here, inTrash: false };
  const readSketch = sketchReader([mine, arriving.hero]);
  const read = ({ sketch }: Passage): Character | undefined => readSketch(sketch);
  const typedBefore = lineage.passages.filter(({ way }) => way === 'unstamped').reverse();
  const hero = stamp
    ? arriving.hero
    : withIdsOf([...typedBefore.flatMap((each) => read(each) ?? []), mine], arriving.hero);
  const passage = arrivalOf(lineage, { ...arriving, hero }, now);

  // For each part, its common and its arriving state. A part with nothing new is the same on all three sides.
  const news = new Map(
    PARTS.flatMap((part) => {
      const [known, clock] = [clockOf(lineage, part), passage.stamp[part]];
      if (!clock || covers(known, clock)) return [];
      return [[part, commonState(lineage.passages, read, part, sharedBy(known, clock))] as const];
    }),
  );
  const assembled = (stateOf: (part: Part) => Character): Character => {
    const from = (part: Part): Character => (news.has(part) ? stateOf(part) : mine);
    const extras = Object.fromEntries(EXTRAS.map((extra) => [extra, from(extra)[extra]]));
    return { ...from('sheet'), ...extras, id: mine.id, inTrash: false };
  };
  const hasBase = !news.has('sheet') || news.get('sheet')?.rules === mine.rules;
  const theirs = assembled(() => hero);
  // An extra that was never shared counts as having been empty, so neither side's can be erased.
  const base = hasBase ? assembled((part) => news.get(part) ?? leavingOut(mine, EXTRAS)) : undefined;
  const clashes =
    mine.rules === theirs.rules
      ? merge(base, mine, theirs).clashes.filter(({ isAlike, path }) => !isAlike && path.at(-1) !== ORDER)
      : differencesOf(mine, theirs).filter(({ path }) => path[0] === 'rules');
  const conflicts = clashes.map((clash) => conflictOf(clash, hasBase ? 'theirs' : prefers));
  return { mine, theirs, base, hasBase, isStale: news.size === 0, conflicts, passage };
}

/** The merged hero. Sheets of different rules versions do not mix, so there the one choice takes a whole side. */
export function resultOf({ base, mine, theirs, conflicts }: UpdatePlan, choices: Choices = {}): Character {
  const sides = new Map(conflicts.map(({ key, usual }) => [key, choices[key] ?? usual]));
  if (mine.rules !== theirs.rules) return sides.get(keyOf(['rules'])) === 'theirs' ? theirs : mine;
  return merge(base, mine, theirs, (clash) => clash[sides.get(keyOf(clash.path)) ?? 'mine']).value;
}
