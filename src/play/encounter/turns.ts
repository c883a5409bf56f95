import { ROLES, type Character } from '../../rules/character/character';
import type { Dice } from '../../rules/dice/dice';
import { diceOf } from '../../rules/dice/pool';
import { codeTerms, isTimed } from '../../rules/character/effects';
import type { RuleSet } from '../../rules/versions/rule-set';
import { counted } from '../../rules/text';
import { rulesOf } from '../../rules/versions/versions';
import { isBleeding, isStanding } from '../../rules/character/vitals';
import { sheetOf, type Combatant, type Encounter, type Roster } from './encounter';

/** A combatant with their sheet. */
export interface Seat extends Combatant {
  sheet: Character;
}

export const perceptionDice = (rules: RuleSet, sheet: Character): Dice => diceOf(codeTerms(sheet, 'perception', rules));

/** The number that gives a seat its place. Under the Perception order, one who has not rolled yet comes last. */
export function initiativeOf(encounter: Encounter, { perception, sheet }: Seat): number {
  const isRolled = rulesOf(encounter).turnOrder === 'perception' && encounter.round > 0;
  return isRolled ? (perception ?? -Number.MAX_SAFE_INTEGER) : sheet.characteristics.speed;
}

const seated = new WeakMap<Combatant, Seat>();

/** The same seat for as long as nothing in it changes. */
function seatOf(combatant: Combatant, sheet: Character): Seat {
  const known = seated.get(combatant);
  const seat = known?.sheet === sheet ? known : { ...combatant, sheet };
  seated.set(combatant, seat);
  return seat;
}

/** Everyone who is there, in turn order. */
export function seatsOf(encounter: Encounter, characters: Roster): Seat[] {
  const seats = encounter.combatants.flatMap((combatant) => {
    const sheet = sheetOf(encounter, combatant, characters);
    return sheet ? [seatOf(combatant, sheet)] : [];
  });
  // Ruling: on equal Speed heroes act before foes, and then in the order in which they were added.
  const compare = (a: Seat, b: Seat): number =>
    initiativeOf(encounter, b) - initiativeOf(encounter, a) || ROLES.indexOf(a.side) - ROLES.indexOf(b.side);
  seats.sort(compare);
  if (encounter.order.length === 0) return seats;
  const byId = new Map(seats.map((seat) => [seat.id, seat]));
  const ordered = [...new Set(encounter.order)].flatMap((id) => byId.get(id) ?? []);
  for (const seat of seats.filter(({ id }) => !encounter.order.includes(id))) {
    const slower = ordered.findIndex((other) => compare(seat, other) < 0);
    ordered.splice(slower < 0 ? ordered.length : slower, 0, seat);
  }
  return ordered;
}

// Ruling: a bleeding hero still has a place in the order, where the count drops.
export const hasTurn = ({ sheet }: Seat): boolean => isStanding(sheet) || isBleeding(sheet);

/** The first in the order who has not had this round's turn. */
export const nextUp = ({ acted }: Encounter, seats: Seat[]): Seat | undefined =>
  seats.find((seat) => !acted.includes(seat.id) && hasTurn(seat));

/** Who has the turn. When that is a hero who has been deleted, it falls to whoever is next. */
export const actingIn = (encounter: Encounter, seats: Seat[]): Seat | undefined =>
  encounter.round === 0 ? undefined : (seats.find(({ id }) => id === encounter.acting) ?? nextUp(encounter, seats));

/** Gives the turn to whoever is next. The fallen who are passed over have had theirs. */
export function withNextUp(encounter: Encounter, seats: Seat[]): Encounter {
  const next = nextUp(encounter, seats);
  const passed = seats.slice(0, next ? seats.indexOf(next) : undefined).map(({ id }) => id);
  return {
    ...encounter,
    acting: next?.id ?? null,
    acted: [...new Set([...encounter.acted, ...passed])],
    opening: {
      effects: next?.sheet.effects.filter(isTimed).map(({ id }) => id) ?? [],
      wasBleeding: !!next && isBleeding(next.sheet),
    },
  };
}

/** Takes combatants out. If one had the turn it goes to the next in this round or, failing one, to nobody yet. */
export function withoutCombatants(encounter: Encounter, ids: readonly string[], characters: Roster): Encounter {
  const stays = (id: string): boolean => !ids.includes(id);
  const { combatants, order, acting } = encounter;
  const left = { ...encounter, combatants: combatants.filter(({ id }) => stays(id)), order: order.filter(stays) };
  return acting !== null && !stays(acting) ? withNextUp(left, seatsOf(left, characters)) : left;
}

export function describeSides(seats: readonly Seat[]): string {
  const heroes = seats.filter(({ side }) => side === 'hero').length;
  return `${counted(heroes, 'hero', 'heroes')}, ${counted(seats.length - heroes, 'foe')}`;
}
