import { ROLES, type Character, type Role } from '../../rules/character/character';
import { codeTerms, isTimed } from '../../rules/character/effects';
import { isBleeding, isStanding } from '../../rules/character/vitals';
import type { Dice } from '../../rules/dice/dice';
import { diceOf } from '../../rules/dice/pool';
import { counted } from '../../rules/text';
import type { RuleSet } from '../../rules/versions/rule-set';
import { rulesOf } from '../../rules/versions/versions';
import {
  sheetOf,
  type Combatant,
  type Encounter,
  type Fighter,
  type OpenTurn,
  type Roster,
  type TurnStart,
} from './encounter';
import { isIn, minionsWith } from './minions';
import { inOrderByHand, withoutPlaces } from './order-by-hand';
import { withNumbersFixed } from './public-names';

export type { Fighter };

export const perceptionDice = (rules: RuleSet, sheet: Character): Dice => diceOf(codeTerms(sheet, 'perception', rules));

/** The number that gives a fighter its place. Under the Perception order, one who has not rolled yet comes last. */
export function initiativeOf(encounter: Encounter, { perception, sheet }: Fighter): number {
  const isRolled = rulesOf(encounter).turnOrder === 'perception' && encounter.round > 0;
  return isRolled ? (perception ?? -Number.MAX_SAFE_INTEGER) : sheet.characteristics.speed;
}

const fighterCache = new WeakMap<Combatant, Fighter>();

/** Builds a fighter, and returns the same object for as long as nothing in it changes. */
function fighterOf(combatant: Combatant, sheet: Character): Fighter {
  const known = fighterCache.get(combatant);
  const fighter = known?.sheet === sheet ? known : { ...combatant, sheet };
  fighterCache.set(combatant, fighter);
  return fighter;
}

/** Everyone who is there, in turn order. */
export function fightersOf(encounter: Encounter, characters: Roster): Fighter[] {
  const fighters = encounter.combatants.flatMap((combatant) => {
    const sheet = sheetOf(encounter, combatant, characters);
    return sheet ? [fighterOf(combatant, sheet)] : [];
  });
  fighters.push(...minionsWith(fighters));
  // Ruling: on equal Speed heroes act before foes, and then in the order in which they were added.
  const compare = (a: Fighter, b: Fighter): number =>
    initiativeOf(encounter, b) - initiativeOf(encounter, a) || ROLES.indexOf(a.side) - ROLES.indexOf(b.side);
  fighters.sort(compare);
  return encounter.order.length === 0 ? fighters : inOrderByHand(fighters, encounter.order, compare);
}

// Ruling: a bleeding hero still has a place in the order, where the count drops.
export const hasTurn = ({ sheet }: Fighter): boolean => isStanding(sheet) || isBleeding(sheet);

const isSettled = ({ settled = {} }: Encounter, id: string, round: number): boolean =>
  Object.hasOwn(settled, id) && (settled[id] ?? 0) >= round;

/** Notes that these have no turn left in this round, or in any before it. */
export function withSettled(encounter: Encounter, ids: readonly string[], round: number): Encounter {
  const fresh = ids.filter((id) => !isSettled(encounter, id, round)).map((id) => [id, round] as const);
  return fresh.length > 0
    ? { ...encounter, settled: { ...encounter.settled, ...Object.fromEntries(fresh) } }
    : encounter;
}

export const hasActed = (encounter: Encounter, id: string): boolean =>
  encounter.acted.includes(id) || isSettled(encounter, id, encounter.round);

/** The turns that still wait for the GM, oldest first. */
export const openTurnsOf = (encounter: Encounter): OpenTurn[] =>
  encounter.openTurns?.filter(({ id, round }) => isIn(encounter, id) && !isSettled(encounter, id, round)) ?? [];

/** The first in sight who has not had this round's turn. The hidden count only when nobody else can act. */
export function nextUp(encounter: Encounter, fighters: Fighter[]): Fighter | undefined {
  const able = fighters.filter(hasTurn);
  const seen = able.filter(({ hidden }) => !hidden);
  return (seen.length > 0 ? seen : able).find(({ id }) => !hasActed(encounter, id));
}

/** Those whose turns are open, oldest first. */
const withTurnsOpen = (encounter: Encounter, fighters: Fighter[]): Fighter[] =>
  openTurnsOf(encounter).flatMap((turn) => fighters.find(({ id }) => id === turn.id) ?? []);

/** Whose turn it is, apart from any open ones. When that is a hero who has been deleted, it falls to whoever is next. */
export const actingInOrder = (encounter: Encounter, fighters: Fighter[]): Fighter | undefined =>
  encounter.round === 0
    ? undefined
    : (fighters.find(({ id }) => id === encounter.acting) ?? nextUp(encounter, fighters));

/** Who has the turn on the GM's screen. */
export const actingIn = (encounter: Encounter, fighters: Fighter[]): Fighter | undefined =>
  withTurnsOpen(encounter, fighters)[0] ?? actingInOrder(encounter, fighters);

/** The round on the GM's screen, which is that of the oldest open turn. */
export const roundOf = (encounter: Encounter): number => (openTurnsOf(encounter)[0] ?? encounter).round;

/** Who has the turn on the players' screens. Someone who is revealed in their open turn is seen to take it. */
export function actingInSight(encounter: Encounter, fighters: Fighter[]): Fighter | undefined {
  const inSight = withTurnInSight(encounter, fighters);
  return [...withTurnsOpen(inSight, fighters), actingInOrder(inSight, fighters)].find((each) => each && !each.hidden);
}

const openingOf = (sheet: Character | undefined): TurnStart => ({
  effects: sheet?.effects.filter(isTimed).map(({ id }) => id) ?? [],
  wasBleeding: !!sheet && isBleeding(sheet),
});

/** Opens turns. One that has been ended stays listed until its owner's next, so that its ending can be undone. */
function withOpened(encounter: Encounter, opened: OpenTurn[]): Encounter {
  if (opened.length === 0) return encounter;
  const open = openTurnsOf(encounter);
  const kept = encounter.openTurns?.filter((turn) => open.includes(turn) || opened.every(({ id }) => id !== turn.id));
  return { ...encounter, openTurns: [...(kept ?? []), ...opened] };
}

/** Gives the turn to whoever is next. Of those who are passed over, the fallen have had theirs, and the hidden keep it open. */
export function withNextUp(encounter: Encounter, fighters: Fighter[]): Encounter {
  const { round, acted } = encounter;
  const next = nextUp(encounter, fighters);
  const passed = fighters.slice(0, next ? fighters.indexOf(next) : undefined);
  // The last of one round may be the first of the next. Beyond those two, turns that the GM leaves open do not pile up.
  const behind = openTurnsOf(encounter).filter((turn) => turn.round !== round - 1);
  const opened = passed
    .filter((each) => hasTurn(each) && !hasActed(encounter, each.id) && behind.every(({ id }) => id !== each.id))
    .map(({ id, sheet }) => ({ id, round, opening: openingOf(sheet) }));
  return {
    ...withOpened(encounter, opened),
    acting: next?.id ?? null,
    acted: [...new Set([...acted, ...passed.map(({ id }) => id)])],
    opening: openingOf(next?.sheet),
  };
}

/** The one acting, if they have been hidden since their turn began and someone in sight can act. */
export const hiddenInTurn = ({ acting }: Encounter, fighters: Fighter[]): Fighter | undefined =>
  fighters.some((each) => hasTurn(each) && !each.hidden)
    ? fighters.find(({ id, hidden }) => hidden && id === acting)
    : undefined;

/** Keeps such a turn open, and gives the turn to the next in sight in this round or, failing one, to nobody yet. */
export function withTurnInSight(encounter: Encounter, fighters: Fighter[]): Encounter {
  const { round, acted, opening } = encounter;
  const id = hiddenInTurn(encounter, fighters)?.id;
  if (id === undefined) return encounter;
  return withNextUp({ ...withOpened(encounter, [{ id, round, opening }]), acted: [...acted, id] }, fighters);
}

/** Ruling: whoever joins after their place has passed waits for the next round. */
export function withLatecomersWaiting(encounter: Encounter, before: Fighter[], now: Fighter[]): Encounter {
  const known = new Set(before.map(({ id }) => id));
  const place = now.findIndex(({ id }) => id === encounter.acting);
  const late = now.slice(0, Math.max(0, place)).filter(({ id }) => !known.has(id));
  return withSettled(
    encounter,
    late.map(({ id }) => id),
    encounter.round,
  );
}

/** Takes combatants out. If one had the turn it goes to the next in this round or, failing one, to nobody yet. */
export function withoutCombatants(encounter: Encounter, ids: readonly string[], characters: Roster): Encounter {
  const stays = (id: string): boolean => !ids.includes(id);
  const { combatants, order, acting } = encounter;
  const interrupted = openTurnsOf(encounter).flatMap(({ id }) => (stays(id) ? [] : id));
  const left = {
    ...withSettled(withNumbersFixed(encounter), interrupted, encounter.round),
    combatants: combatants.filter(({ id }) => stays(id)),
    order: withoutPlaces(order, ids),
  };
  return acting !== null && !stays(acting) ? withNextUp(left, fightersOf(left, characters)) : left;
}

export function describeSides(fighters: readonly Fighter[]): string {
  const allies = fighters.filter(({ side }) => side === 'hero');
  const minions = allies.filter(({ master }) => master).length;
  const heroes = counted(allies.length - minions, 'hero', 'heroes');
  return `${heroes}, ${minions > 0 ? `${counted(minions, 'minion')}, ` : ''}${counted(fighters.length - allies.length, 'foe')}`;
}

/** An id for the turn of whoever is acting in sight, unique within the encounter. */
export const turnInSightOf = ({ fight, round, acting }: Encounter): string => `${fight} ${round} ${acting}`;

export const idOfOpenTurn = (encounter: Encounter, { id, round }: OpenTurn): string =>
  turnInSightOf({ ...encounter, round, acting: id });

/** The id of the turn on the GM's screen, which may be an open one. */
export function turnOf(encounter: Encounter): string {
  const [open] = openTurnsOf(encounter);
  return open ? idOfOpenTurn(encounter, open) : turnInSightOf(encounter);
}

export const TURN_PASSED = 'That turn has passed, so nothing was rolled or paid.';

/** The side that is left standing, once only one is. */
export function victorAmong(everyone: readonly { side: Role; isDown: boolean }[]): Role | undefined {
  const sides = new Set(everyone.filter(({ isDown }) => !isDown).map(({ side }) => side));
  return sides.size === 1 && everyone.some(({ side }) => !sides.has(side)) ? [...sides][0] : undefined;
}

export const victorOf = (fighters: readonly Fighter[]): Role | undefined =>
  victorAmong(fighters.map(({ side, sheet }) => ({ side, isDown: !isStanding(sheet) })));
