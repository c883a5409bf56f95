import { nameOf, ROLES, type Role } from '../../rules/character/character';
import { ownerOf } from '../../rules/character/minion';
import { isStanding } from '../../rules/character/vitals';
import { counted, listed, shorten, withCommas } from '../../rules/text';
import type { Encounter, Roster } from '../encounter/encounter';
import { publicNamesOf } from '../encounter/public-names';
import { fightersOf, hasTurn, victorAmong, type Fighter } from '../encounter/turns';
import { isHidden, type Ending, type EventEntry, type LogEntry } from '../log/entry';

/** One combatant's fight. Wounds are the Health and Armor Points that were really lost. */
export interface CombatantReport {
  id: string;
  name: string;
  side: Role;
  dealt: number;
  taken: number;
  akasha: number;
  karma: number;
  fell: boolean;
}

export interface FightReport {
  rounds: number;
  victor: Role | undefined;
  shares: CombatantReport[];
  /** The same fight as the players saw it. */
  ending: Ending;
}

/** The entries of the current fight. Changes typed into a row before it started are left out. */
function entriesOf({ fight }: Encounter, entries: readonly LogEntry[]): LogEntry[] {
  const counting = entries.filter((each) => !each.undone && !each.abridges);
  const start = counting.findLastIndex((each) => each.kind === 'event' && each.deed.type === 'start');
  return counting.filter((each, at) =>
    at >= start
      ? (each.fight ?? fight) === fight
      : each.fight === fight && each.kind === 'event' && each.deed.type !== 'shift',
  );
}

/** Someone who counts towards the outcome: one who is in the fight, or who was taken out of it after falling. */
interface Contender {
  id: string;
  side: Role;
  isDown: boolean;
}

/** The last time that someone fell, and what the players called them then, if they saw it. */
interface Fall {
  round: number;
  seenAs: string | undefined;
}

function fallsIn(events: EventEntry[]): Map<string, Fall> {
  const falls = new Map<string, Fall>();
  const down = new Set<string>();
  for (const { round = 0, consequences } of events)
    for (const { party, state, isNewState } of consequences) {
      if (!state || !isNewState) continue;
      if (state.kind === 'standing') down.delete(party.id);
      else if (!down.has(party.id)) {
        down.add(party.id);
        falls.set(party.id, { round, seenAs: isHidden(party) ? undefined : (party.seenAs ?? party.name) });
      }
    }
  return falls;
}

/** A fight that one side won lasted until the last of the other fell. Any other lasted as long as was played. */
function outcomeOf(contenders: Contender[], falls: Map<string, Fall>, played: number): Omit<Ending, 'fallen'> {
  const victor = victorAmong(contenders);
  const losers = victor ? contenders.filter(({ side }) => side !== victor) : [];
  const last = Math.max(0, ...losers.map(({ id }) => falls.get(id)?.round ?? 0));
  return { victor, rounds: last || played };
}

/** A round that has only just begun does not count, unless someone was seen to fall in it. */
function roundsPlayed(
  { round, acted }: Encounter,
  fighters: Fighter[],
  entries: LogEntry[],
  falls: Map<string, Fall>,
): number {
  const hasBegun =
    [...falls.values()].some((fall) => fall.round === round && fall.seenAs !== undefined) ||
    fighters.some((each) => !each.hidden && hasTurn(each) && acted.includes(each.id)) ||
    entries.some((each) => each.round === round && !each.secret && each.kind === 'roll');
  return hasBegun || round <= 1 ? round : round - 1;
}

const blankShare = (id: string, name: string, side: Role): CombatantReport => ({
  id,
  name,
  side,
  dealt: 0,
  taken: 0,
  akasha: 0,
  karma: 0,
  fell: false,
});

/** Sums up an encounter's fight from its log. Those who have been removed from it still count. */
export function reportOf(encounter: Encounter, characters: Roster, entries: readonly LogEntry[]): FightReport {
  const fighters = fightersOf(encounter, characters);
  const shares = new Map(
    fighters.map(({ id, sheet, side }) => [id, { ...blankShare(id, sheet.name, side), fell: !isStanding(sheet) }]),
  );
  const shareOf = ({ id, name }: { id: string; name: string }): CombatantReport => {
    const share = shares.get(id) ?? blankShare(id, name, characters.get(ownerOf(id))?.role ?? 'foe');
    shares.set(id, share);
    return share;
  };
  const fought = entriesOf(encounter, entries);
  const events = fought.filter((each) => each.kind === 'event');
  for (const { actor, consequences } of events) {
    for (const { party, shifts } of consequences) {
      const share = shareOf(party);
      for (const { what, from, to } of shifts) {
        const lost = Math.max(0, from - to);
        if (what === 'akasha' || what === 'karma') share[what] += lost;
        if (what !== 'health' && what !== 'armor') continue;
        share.taken += lost;
        if (actor && actor.id !== party.id) shareOf(actor).dealt += lost;
      }
    }
  }
  const falls = fallsIn(events);
  const present = fighters.map(({ id, side, sheet }) => ({ id, side, isDown: !isStanding(sheet) }));
  const gone = events.flatMap(({ left = [] }) => left).filter(({ id }) => present.every((each) => each.id !== id));
  const sides = new Map(gone.map(({ id, side }) => [id, side]));
  const all = [...shares.values()].map((each) => ({
    ...each,
    side: sides.get(each.id) ?? each.side,
    fell: each.fell || falls.has(each.id),
  }));

  const names = publicNamesOf(encounter, fighters);
  const seenAs = (id: string): string | undefined => names.get(id) ?? falls.get(id)?.seenAs;
  const contenders = [...present, ...gone.filter(({ isDown }) => isDown)];
  const seen = contenders.filter(({ id, isDown }) => names.has(id) || (isDown && seenAs(id) !== undefined));
  const played = roundsPlayed(encounter, fighters, fought, falls);
  const { rounds, victor } = outcomeOf(contenders, falls, played);
  // Players get the fallen in the order of their falls, since the order of turns tells who is hidden and who has gone.
  const fallOrder = [...falls.keys()];
  const byFall = all.toSorted((a, b) => fallOrder.indexOf(a.id) - fallOrder.indexOf(b.id));
  const fallen = heroesFirst(byFall).flatMap(({ id, fell }) => (fell ? (seenAs(id) ?? []) : []));
  return { rounds, victor, shares: all, ending: { ...outcomeOf(seen, falls, played), fallen } };
}

export const describeOutcome = ({ rounds, victor }: Omit<Ending, 'fallen'>): string =>
  `${victor ? { hero: 'Won', foe: 'Lost' }[victor] : 'Ended'} after ${counted(rounds, 'round')}`;

const MOST_NAMED = 12;

/** Heroes come first, so that none of them is among the “more” of a large fight. */
const heroesFirst = (shares: readonly CombatantReport[]): CombatantReport[] =>
  shares.toSorted((a, b) => ROLES.indexOf(a.side) - ROLES.indexOf(b.side));

export const fallenIn = ({ shares }: FightReport): string[] =>
  heroesFirst(shares).flatMap(({ name, fell }) => (fell ? [name] : []));

/** “Fell: Wren and Goblin 2.”, or nothing. */
export function describeFallen(fallen: readonly string[]): string {
  const names = fallen.slice(0, MOST_NAMED).map((name) => nameOf({ name }));
  const more = fallen.length > MOST_NAMED ? [`${fallen.length - MOST_NAMED} more`] : [];
  return fallen.length > 0 ? `Fell: ${listed([...names, ...more])}.` : '';
}

function describeShare({ dealt, taken, akasha, karma }: CombatantReport): string {
  const spent = listed([...(akasha ? [`${akasha} Akasha`] : []), ...(karma ? [`${karma} karma`] : [])]);
  return `dealt ${counted(dealt, 'wound')} and took ${withCommas(taken)}${spent && `, spent ${spent}`}`;
}

/**
 * What the end of a fight leaves behind. The party's paragraph covers all of it. A hero's covers their own part, and
 * tells the fight as the players saw it.
 */
export function accountsOf(
  encounter: Encounter,
  fighters: Fighter[],
  report: FightReport,
): { story: string; lines: { hero: string; text: string; dealt: number; taken: number }[]; ending: Ending } {
  const { ending } = report;
  const title = encounter.name ? `Fight: ${shorten(encounter.name, 80)}` : 'A fight';
  const summary = (each: Ending): string => `${title}. ${describeOutcome(each)}. ${describeFallen(each.fallen)}`.trim();
  const part = (each: CombatantReport): string => `${nameOf(each)} ${describeShare(each)}.`;
  const heroes = report.shares.filter(({ id }) => fighters.some((each) => each.id === id && !each.copy));
  return {
    story: [summary({ ...report, fallen: fallenIn(report) }), ...heroes.map(part)].join('\n'),
    lines: heroes.map((each) => ({
      hero: each.id,
      text: `${summary(ending)} ${part(each)}`,
      dealt: each.dealt,
      taken: each.taken,
    })),
    ending,
  };
}
