import type { Coin } from '../../rules/character/coins';
import { sum } from '../../rules/numbers';
import { clipped, folded } from '../../rules/text';
import { inOrder, type Draw, type EventEntry, type LogEntry, type Shift } from '../log/entry';
import { pathOf } from '../merge/cells';
import type { Answers, Merged } from '../merge/merge';
import { goodsIn, type Owner } from './doubles';

// Coins and items have no identity, so that two devices handed out the same ones shows only in the sums: a count that adds
// up to below 0 or, where no count is left to add up, two logs that both drew on one lot.

/** A coin, or a line of items by its name. */
export interface Stock {
  what: Coin | 'item';
  name?: string | undefined;
}

interface Taker {
  id: string;
  count: number;
}

export interface Overdraft {
  /** Whose they were. A fallen foe has no record. */
  source: Owner | undefined;
  stock: Stock;
  /** How many more went than there were. */
  short: number;
  /** Who got some while the devices were apart, in the order in which they give back. */
  takers: Taker[];
  /** The key of the source's count, if that has been left below 0. */
  debt?: string | undefined;
  /** Where there is no count to owe, a name that is the same on every device that finds this overdraft. */
  name?: string | undefined;
}

/** A count of goods that both sides of a merge have moved. */
export interface Moved {
  key: string;
  record: Owner;
  stock: Stock;
  was: number;
  mine: number;
  theirs: number;
  isAddedUp: boolean;
  /** The side that has removed the line, if one has. */
  removedBy: 'mine' | 'theirs' | undefined;
}

/** What is known of the logs of a record's two copies, the latest first. */
export interface Logs {
  here: readonly LogEntry[];
  /** The events that only the arriving side has. Absent if it brings no log. */
  news?: readonly EventEntry[] | undefined;
}

export function movedIn(
  { questions, removals }: Pick<Merged<Owner>, 'questions' | 'removals'>,
  sides: readonly [mine: Owner, theirs: Owner],
  answers: Answers = {},
): Moved[] {
  const counts = questions.flatMap((each) => (each.kind === 'count' ? [each] : []));
  return [...counts, ...removals.map((each) => ({ ...each, usual: 'both' }))].flatMap(({ key, usual, ...count }) => {
    const [list, id, field] = pathOf(key);
    const [own, its] = sides.map((side) => goodsIn(side).items.find((each) => each.id === id));
    const line = list === 'items' && field === 'count' ? (own ?? its) : undefined;
    const stock: Stock | undefined =
      key === 'gold' || key === 'silver' ? { what: key } : line && { what: 'item', name: line.name };
    const removedBy = line && (own ? (its ? undefined : 'theirs') : 'mine');
    const isAddedUp = (answers[key] ?? usual) === 'both';
    return stock ? [{ ...count, key, record: sides[0], stock, isAddedUp, removedBy }] : [];
  });
}

/** Whoever picks one side's count over the other's has settled it. Calling it “one thing” does not say who has it. */
export const shortOf = ({ was, mine, theirs, isAddedUp }: Moved): number =>
  isAddedUp || mine === theirs ? Math.max(0, Math.min(was - mine - theirs, was - theirs)) : 0;

const isSame = (one: Pick<Shift, 'what'> & Pick<Stock, 'name'>, other: Stock): boolean =>
  one.what === other.what && folded(clipped(one.name ?? '', 80)) === folded(clipped(other.name ?? '', 80));

/** Who got some of a source's stock by this event. */
function takersIn({ deed, actor, party, encounter, consequences }: EventEntry, { record, stock }: Moved): Taker[] {
  const sources: Partial<Record<string, string>> = {
    take: party,
    endFight: encounter,
    give: actor?.id,
    stow: actor?.id,
  };
  if (sources[deed.type] !== record.id) return [];
  return consequences.flatMap((each) => {
    const count = sum(each.shifts.map((shift) => (isSame(shift, stock) ? shift.to - shift.from : 0)));
    const taker = deed.type === 'stow' ? { id: party ?? '', count: -count } : { id: each.party.id, count };
    return taker.count > 0 ? [taker] : [];
  });
}

/** The events that took a hero's count from what both sides knew to what it is here. No clock is asked. */
function sinceParting(log: readonly LogEntry[], { record, stock, was, mine }: Moved): EventEntry[] {
  const events: EventEntry[] = [];
  let count = mine;
  for (const entry of log.filter(({ undone, relayed }) => !undone && relayed !== 'seat')) {
    if (count >= was) break;
    if (entry.kind === 'roll') {
      count += Number(entry.actor.id === record.id && isSame({ what: 'item', name: entry.paid?.item }, stock));
      continue;
    }
    const shifts = entry.consequences.flatMap((each) => (each.party.id === record.id ? each.shifts : []));
    const shift = shifts.find((each) => isSame(each, stock) && each.to === count);
    if (shift) events.push(entry);
    count = shift?.from ?? count;
  }
  return events;
}

/** The overdraft of a count, if it has one. */
export function overdraftOf(moved: Moved, { here, news }: Logs): Overdraft[] {
  const { key, record, stock, was, theirs, isAddedUp, removedBy } = moved;
  const short = shortOf(moved);
  if (short === 0) return [];
  const there = (news ?? []).flatMap((entry) => takersIn(entry, moved));
  // The log has no figures for loot that went into the stash, which is where the rest of it is.
  if ('loot' in record && record.party)
    there.push({ id: record.party, count: was - theirs - sum(there.map(({ count }) => count)) });
  const own = isAddedUp ? sinceParting(here, moved).flatMap((entry) => takersIn(entry, moved)) : [];
  // Whoever got a whole line gives back last, on every device alike.
  const takers = removedBy === 'theirs' ? [...own, ...there] : [...there, ...own];
  // A hero who has only spent too much, or entered one thing twice, has copied nothing.
  if ('role' in record && takers.length === 0 && (news || !isAddedUp)) return [];
  const overdraft = { source: record, stock, short, takers };
  if (removedBy) return [{ ...overdraft, name: JSON.stringify([record.id, key, was, short]) }];
  return [{ ...overdraft, debt: isAddedUp ? key : undefined }];
}

/** The lots that each side has used up, unknown to the other. The side that was later gives back. */
export function overdrawnLots(
  source: Owner | undefined,
  own: readonly EventEntry[],
  news: readonly EventEntry[],
): Overdraft[] {
  const drawsIn = (events: readonly EventEntry[]): (Draw & { entry: EventEntry })[] =>
    events.flatMap((entry) => (entry.drawn ?? []).map((draw) => ({ ...draw, entry })));
  const [here, there] = [drawsIn(own), drawsIn(news)];
  return [...new Set(there.map(({ lot }) => lot))].sort().flatMap((lot) => {
    const [a = [], b = []] = [here, there].map((draws) => draws.filter((each) => each.lot === lot));
    const [one, other] = [a, b].map((draws) => draws.find(({ isLast }) => isLast));
    if (!one || !other) return [];
    const [given = 0, givenThere = 0] = [a, b].map((draws) => sum(draws.map(({ count }) => count)));
    const had = Math.max(...[...a, ...b].map((each) => each.had));
    const short = Math.min(given + givenThere - had, given, givenThere);
    const [later, { what, name, entry }] = inOrder(one.entry, other.entry) > 0 ? [a, one] : [b, other];
    const takers = later.map(({ to, count }) => ({ id: to, count }));
    return short > 0 ? [{ source, stock: { what, name }, short, takers, name: `${entry.id} ${lot}` }] : [];
  });
}

/** The overdrafts without what a taker has already lost, by the answer that two gains were one thing. */
export function lessAnswered(overdrafts: readonly Overdraft[], moved: readonly Moved[]): Overdraft[] {
  const dropped = moved.flatMap(({ record: { id }, stock, was, mine, theirs, isAddedUp }) =>
    isAddedUp ? [] : [{ id, stock, count: Math.max(0, Math.min(mine, theirs) - was) }],
  );
  return overdrafts.map(({ short, ...overdraft }) => {
    const takers = overdraft.takers.map(({ id, count }) => {
      const gain = dropped.find((each) => each.id === id && isSame(each.stock, overdraft.stock));
      const answered = Math.max(0, Math.min(gain?.count ?? 0, count, short));
      if (gain) gain.count -= answered;
      short -= answered;
      return { id, count: count - answered };
    });
    return { ...overdraft, short, takers };
  });
}
