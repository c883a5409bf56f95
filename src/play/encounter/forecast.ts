import { ROLES, type Character, type Role } from '../../rules/character/character';
import { CODES, type Code } from '../../rules/checks/codes';
import { rollTotal, seededRandom, type Dice, type Random } from '../../rules/dice/dice';
import { diceOf, isRollable } from '../../rules/dice/pool';
import { codeTerms } from '../../rules/character/effects';
import { strikeOf } from '../../rules/character/gear';
import { COUNT } from '../../rules/numbers';
import { asFraction, oddsOf, waysToWin } from '../../rules/checks/odds';
import { criticalFactor } from '../../rules/checks/opposed';
import type { RuleSet, Talent } from '../../rules/versions/rule-set';
import { rulesOf } from '../../rules/versions/versions';
import { isStanding, shiftVital } from '../../rules/character/vitals';
import type { Encounter } from './encounter';
import { plainSetup, planRoll, strikePool } from '../plan';
import { perceptionDice, type Seat } from './turns';

export const FIGHTS = 10_000;
export const MOST_ROUNDS = 100;
const SEED = 1;

export interface Tally {
  /** Each as a share of all fights. */
  wins: number;
  /** Wins in which no hero who is now standing falls. */
  cleanWins: number;
  unfinished: number;
  /** The median number of rounds, the present one included. */
  rounds: number;
  atRisk?: { name: string; falls: number };
}

export type Forecast =
  | { kind: 'needsSides' }
  | { kind: 'missing'; health: string[]; damage: string[]; tooManyDice: string[] }
  | { kind: 'over'; victor: Role }
  | { kind: 'ready'; weaponsOnly: Tally; withTalents?: Tally };

/** One way of attacking one enemy: a draw below `hit` hits, and below `critical` is a critical. */
interface Aim {
  hit: number;
  critical: number;
}

interface Fighter {
  seat: Seat;
  /** The sheet with its armor as it is, and destroyed. */
  looks: [Character, Character];
  damage: Dice;
  talent?: { buys: Talent['buys']; dice: Dice };
  perception: Dice;
  /** By enemy, then by whether its armor is gone, then for weapon and spell. Filled as fights call for them. */
  aims: (Aim | undefined)[];
  enemies: Fighter[];
  place: number;
  falls: number;
  // What one fight changes.
  health: number;
  armor: number;
  akasha: number;
  initiative: number;
}

function fighterOf(rules: RuleSet, seat: Seat, place: number): Fighter {
  const { sheet } = seat;
  const talent = rules.talent?.(sheet);
  return {
    seat,
    place,
    looks: [sheet, shiftVital(sheet, 'armor', -COUNT.max)],
    damage: diceOf(strikePool(sheet).terms),
    talent: talent?.diceFor && { buys: talent.buys, dice: talent.diceFor(1) },
    perception: perceptionDice(rules, sheet),
    aims: [],
    enemies: [],
    falls: 0,
    health: 0,
    armor: 0,
    akasha: 0,
    initiative: 0,
  };
}

/** The exact odds of the same check that a click would roll, so one draw stands for both sides' dice. */
function aimOf(rules: RuleSet, attacker: Character, target: Character, code: Code): Aim {
  const { check } = planRoll(
    { kind: 'code', code },
    attacker,
    plainSetup(rules, { kind: 'character', character: target }),
  );
  const odds = oddsOf(check);
  if (!odds) return { hit: 0, critical: 0 };
  return {
    hit: asFraction(waysToWin(check, odds), odds.outOf) * 2 ** 32,
    critical: asFraction(odds.critical, odds.outOf) * 2 ** 32,
  };
}

function attack(rules: RuleSet, fighter: Fighter, target: Fighter, random: Random): void {
  const talent = fighter.akasha > 0 ? fighter.talent : undefined;
  const casts = talent?.buys === 'spell';
  const look = target.armor > 0 ? 0 : 1;
  const aim = (fighter.aims[target.place * 4 + look * 2 + Number(casts)] ??= aimOf(
    rules,
    fighter.seat.sheet,
    target.looks[look],
    casts ? 'magicalAttack' : 'physicalAttack',
  ));
  const draw = random();
  if (talent && (casts || draw < aim.hit)) fighter.akasha--;
  if (draw >= aim.hit) return;
  const rolled = (casts ? 0 : rollTotal(fighter.damage, random)) + (talent ? rollTotal(talent.dice, random) : 0);
  const damage = Math.max(0, rolled) * (draw < aim.critical ? criticalFactor(rules) : 1);
  const absorbed = Math.min(damage, target.armor);
  target.armor -= absorbed;
  target.health -= damage - absorbed;
}

/** Plays one fight out, and gives the number of rounds that it took. The fallen leave their enemies' lists. */
function fight(rules: RuleSet, fighters: Fighter[], stillToAct: Fighter[] | undefined, random: Random): number {
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    let order = (round === 1 && stillToAct) || fighters;
    if (order === fighters && rules.turnOrder === 'perception') {
      for (const each of fighters)
        each.initiative = 2 * rollTotal(each.perception, random) + Number(each.seat.side === 'hero');
      order = fighters.toSorted((a, b) => b.initiative - a.initiative);
    }
    for (const fighter of order) {
      if (fighter.health <= 0) continue;
      const { enemies } = fighter;
      const at = Math.floor((random() / 2 ** 32) * enemies.length);
      const target = enemies[at] as Fighter;
      attack(rules, fighter, target, random);
      if (target.health > 0) continue;
      target.falls++;
      enemies.splice(at, 1);
      if (enemies.length === 0) return round;
    }
  }
  return MOST_ROUNDS;
}

function tally(encounter: Encounter, seats: Seat[], usesTalents: boolean): Tally {
  const rules = rulesOf(encounter);
  const random = seededRandom(SEED);
  const fighters = seats.map((seat, place) => fighterOf(rules, seat, place));
  const [heroes = [], foes = []] = ROLES.map((role) => fighters.filter(({ seat }) => seat.side === role));
  const isActing = ({ seat }: Fighter): number => Number(seat.id === encounter.acting);
  const stillToAct =
    encounter.round > 0
      ? fighters.filter(({ seat }) => !encounter.acted.includes(seat.id)).sort((a, b) => isActing(b) - isActing(a))
      : undefined;
  const counts = { wins: 0, cleanWins: 0, unfinished: 0 };
  const rounds = new Uint8Array(FIGHTS);
  for (let each = 0; each < FIGHTS; each++) {
    const standing = { hero: [...heroes], foe: [...foes] };
    for (const fighter of fighters) {
      const { sheet, side } = fighter.seat;
      fighter.health = sheet.health.current;
      fighter.armor = sheet.armor?.points.current ?? 0;
      fighter.akasha = usesTalents ? sheet.akasha.current : 0;
      fighter.enemies = side === 'hero' ? standing.foe : standing.hero;
    }
    rounds[each] = fight(rules, fighters, stillToAct, random);
    if (standing.foe.length > 0) counts.unfinished += Number(standing.hero.length > 0);
    else {
      counts.wins++;
      counts.cleanWins += Number(standing.hero.length === heroes.length);
    }
  }
  const [frailest] = heroes.toSorted((a, b) => b.falls - a.falls);
  return {
    wins: counts.wins / FIGHTS,
    cleanWins: counts.cleanWins / FIGHTS,
    unfinished: counts.unfinished / FIGHTS,
    rounds: rounds.sort()[FIGHTS / 2] ?? 0,
    ...(frailest?.falls && { atRisk: { name: frailest.seat.sheet.name, falls: frailest.falls / FIGHTS } }),
  };
}

/** Plays the fight out from its present state. The same state always gives the same figures. */
export function forecastOf(encounter: Encounter, everyone: Seat[]): Forecast {
  const victor = victorOf(everyone);
  if (victor) return { kind: 'over', victor };
  const seats = everyone.filter(({ sheet }) => isStanding(sheet));
  if (new Set(seats.map(({ side }) => side)).size < ROLES.length) return { kind: 'needsSides' };
  const rules = rulesOf(encounter);
  const namesOf = (lacks: (sheet: Character) => boolean): string[] =>
    seats.flatMap(({ sheet }) => (lacks(sheet) ? [sheet.name] : []));
  const gaps = {
    health: namesOf(({ health }) => health.max === 0),
    damage: namesOf((sheet) => !strikeOf(sheet).damage),
    tooManyDice: namesOf((sheet) =>
      CODES.some((code) => !isRollable({ name: '', terms: codeTerms(sheet, code, rules) })),
    ),
  };
  if (Object.values(gaps).some((names) => names.length > 0)) return { kind: 'missing', ...gaps };
  const hasTalents = seats.some(({ sheet }) => sheet.akasha.current > 0 && rules.talent?.(sheet)?.diceFor);
  return {
    kind: 'ready',
    weaponsOnly: tally(encounter, seats, false),
    ...(hasTalents && { withTalents: tally(encounter, seats, true) }),
  };
}

/** The side that is left standing, once only one is. */
function victorOf(seats: readonly Seat[]): Role | undefined {
  const sides = new Set(seats.filter(({ sheet }) => isStanding(sheet)).map(({ side }) => side));
  return sides.size === 1 && seats.some(({ side }) => !sides.has(side)) ? [...sides][0] : undefined;
}
