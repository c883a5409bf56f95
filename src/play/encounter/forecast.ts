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
import { perceptionDice, type Fighter } from './turns';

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

interface Piece {
  fighter: Fighter;
  /** The sheet with its armor as it is, and destroyed. */
  looks: [Character, Character];
  damage: Dice;
  talent?: { buys: Talent['buys']; dice: Dice };
  perception: Dice;
  /** By enemy, then by whether its armor is gone, then for weapon and spell. Filled as fights call for them. */
  aims: (Aim | undefined)[];
  enemies: Piece[];
  place: number;
  falls: number;
  // What one fight changes.
  health: number;
  armor: number;
  akasha: number;
  initiative: number;
}

function pieceOf(rules: RuleSet, fighter: Fighter, place: number): Piece {
  const { sheet } = fighter;
  const talent = rules.talent?.(sheet);
  return {
    fighter,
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

function attack(rules: RuleSet, piece: Piece, target: Piece, random: Random): void {
  const talent = piece.akasha > 0 ? piece.talent : undefined;
  const casts = talent?.buys === 'spell';
  const look = target.armor > 0 ? 0 : 1;
  const aim = (piece.aims[target.place * 4 + look * 2 + Number(casts)] ??= aimOf(
    rules,
    piece.fighter.sheet,
    target.looks[look],
    casts ? 'magicalAttack' : 'physicalAttack',
  ));
  const draw = random();
  if (talent && (casts || draw < aim.hit)) piece.akasha--;
  if (draw >= aim.hit) return;
  const rolled = (casts ? 0 : rollTotal(piece.damage, random)) + (talent ? rollTotal(talent.dice, random) : 0);
  const damage = Math.max(0, rolled) * (draw < aim.critical ? criticalFactor(rules) : 1);
  const absorbed = Math.min(damage, target.armor);
  target.armor -= absorbed;
  target.health -= damage - absorbed;
}

/** Plays one fight out, and gives the number of rounds that it took. The fallen leave their enemies' lists. */
function fight(rules: RuleSet, pieces: Piece[], stillToAct: Piece[] | undefined, random: Random): number {
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    let order = (round === 1 && stillToAct) || pieces;
    if (order === pieces && rules.turnOrder === 'perception') {
      for (const each of pieces)
        each.initiative = 2 * rollTotal(each.perception, random) + Number(each.fighter.side === 'hero');
      order = pieces.toSorted((a, b) => b.initiative - a.initiative);
    }
    for (const piece of order) {
      if (piece.health <= 0) continue;
      const { enemies } = piece;
      const at = Math.floor((random() / 2 ** 32) * enemies.length);
      const target = enemies[at] as Piece;
      attack(rules, piece, target, random);
      if (target.health > 0) continue;
      target.falls++;
      enemies.splice(at, 1);
      if (enemies.length === 0) return round;
    }
  }
  return MOST_ROUNDS;
}

function tally(encounter: Encounter, fighters: Fighter[], usesTalents: boolean): Tally {
  const rules = rulesOf(encounter);
  const random = seededRandom(SEED);
  const pieces = fighters.map((fighter, place) => pieceOf(rules, fighter, place));
  const [heroes = [], foes = []] = ROLES.map((role) => pieces.filter(({ fighter }) => fighter.side === role));
  const isActing = ({ fighter }: Piece): number => Number(fighter.id === encounter.acting);
  const stillToAct =
    encounter.round > 0
      ? pieces.filter(({ fighter }) => !encounter.acted.includes(fighter.id)).sort((a, b) => isActing(b) - isActing(a))
      : undefined;
  const counts = { wins: 0, cleanWins: 0, unfinished: 0 };
  const rounds = new Uint8Array(FIGHTS);
  for (let each = 0; each < FIGHTS; each++) {
    const standing = { hero: [...heroes], foe: [...foes] };
    for (const piece of pieces) {
      const { sheet, side } = piece.fighter;
      piece.health = sheet.health.current;
      piece.armor = sheet.armor?.points.current ?? 0;
      piece.akasha = usesTalents ? sheet.akasha.current : 0;
      piece.enemies = side === 'hero' ? standing.foe : standing.hero;
    }
    rounds[each] = fight(rules, pieces, stillToAct, random);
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
    ...(frailest?.falls && { atRisk: { name: frailest.fighter.sheet.name, falls: frailest.falls / FIGHTS } }),
  };
}

/** Plays the fight out from its present state. The same state always gives the same figures. */
export function forecastOf(encounter: Encounter, everyone: Fighter[]): Forecast {
  const victor = victorOf(everyone);
  if (victor) return { kind: 'over', victor };
  const fighters = everyone.filter(({ sheet }) => isStanding(sheet));
  if (new Set(fighters.map(({ side }) => side)).size < ROLES.length) return { kind: 'needsSides' };
  const rules = rulesOf(encounter);
  const namesOf = (lacks: (sheet: Character) => boolean): string[] =>
    fighters.flatMap(({ sheet }) => (lacks(sheet) ? [sheet.name] : []));
  const gaps = {
    health: namesOf(({ health }) => health.max === 0),
    damage: namesOf((sheet) => !strikeOf(sheet).damage),
    tooManyDice: namesOf((sheet) =>
      CODES.some((code) => !isRollable({ name: '', terms: codeTerms(sheet, code, rules) })),
    ),
  };
  if (Object.values(gaps).some((names) => names.length > 0)) return { kind: 'missing', ...gaps };
  const hasTalents = fighters.some(({ sheet }) => sheet.akasha.current > 0 && rules.talent?.(sheet)?.diceFor);
  return {
    kind: 'ready',
    weaponsOnly: tally(encounter, fighters, false),
    ...(hasTalents && { withTalents: tally(encounter, fighters, true) }),
  };
}

/** The side that is left standing, once only one is. */
function victorOf(fighters: readonly Fighter[]): Role | undefined {
  const sides = new Set(fighters.filter(({ sheet }) => isStanding(sheet)).map(({ side }) => side));
  return sides.size === 1 && fighters.some(({ side }) => !sides.has(side)) ? [...sides][0] : undefined;
}
