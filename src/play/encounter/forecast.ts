import { ROLES, type Character, type Role } from '../../rules/character/character';
import { codeTerms } from '../../rules/character/effects';
import { itemFor, strikeOf } from '../../rules/character/gear';
import { isStanding, shiftVital, usualOnArmor } from '../../rules/character/vitals';
import { CODES } from '../../rules/checks/codes';
import { criticalFactor } from '../../rules/checks/opposed';
import { rollTotal, seededRandom, type Dice, type Random } from '../../rules/dice/dice';
import { isRollable } from '../../rules/dice/pool';
import { COUNT } from '../../rules/numbers';
import type { RuleSet } from '../../rules/versions/rule-set';
import { rulesOf } from '../../rules/versions/versions';
import { aimer, attacksOf, CRITICAL, MISS, strike, type AttackOdds, type Attack } from './attacks';
import type { Encounter } from './encounter';
import { perceptionDice, victorOf, type Fighter, hasActed, openTurnsOf } from './turns';

export const FIGHTS = 10_000;
export const MOST_ROUNDS = 100;
const SEED = 1;

/**
 * The limit on work for one forecast, in steps of about one die roll. Steps are counted instead of time, so that every
 * machine plays the same fights.
 */
const BUDGET = 30_000_000;
const STEPS = { attack: 3, aim: 1500, betweenPauses: 500_000 };

export interface Tally {
  /** How many fights were played: fewer than `FIGHTS` if the budget ran out. */
  fights: number;
  /** The outcomes, each as a share of all fights. */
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

interface SimulatedFighter {
  fighter: Fighter;
  /** The sheet with its armor as it is, and destroyed. */
  looks: [Character, Character];
  /** The Armor Points that are lost before Health is. */
  shield: number;
  attacks: Attack[];
  /** For each attack, the place in the pack of the item that it uses up, or -1. */
  uses: number[];
  perception: Dice;
  /** By enemy, then by whether its armor is gone, then by attack. Filled as fights call for them. */
  aims: (AttackOdds[] | undefined)[];
  enemies: SimulatedFighter[];
  place: number;
  falls: number;
  // The values from here on change during a fight.
  health: number;
  armor: number;
  akasha: number;
  karma: number;
  used: number[];
  initiative: number;
}

/** The state that all the fights of one forecast share. */
interface Run {
  rules: RuleSet;
  random: Random;
  aimAt: ReturnType<typeof aimer>;
  steps: number;
}

function pieceOf(rules: RuleSet, fighter: Fighter, place: number, attacks: Attack[]): SimulatedFighter {
  const { sheet } = fighter;
  return {
    fighter,
    place,
    looks: [sheet, shiftVital(sheet, 'armor', -COUNT.max)],
    shield: usualOnArmor(sheet, COUNT.max),
    attacks,
    uses: attacks.map(({ cost }) => sheet.items.findIndex((item) => cost.item && item === itemFor(sheet, cost))),
    perception: perceptionDice(rules, sheet),
    aims: [],
    enemies: [],
    falls: 0,
    health: 0,
    armor: 0,
    akasha: 0,
    karma: 0,
    used: [],
    initiative: 0,
  };
}

function aimsAt(run: Run, { attacks, fighter }: SimulatedFighter, target: Character): AttackOdds[] {
  run.steps += STEPS.aim * attacks.length;
  return attacks.map((each) => run.aimAt(fighter.sheet, each, target));
}

/** Of the attacks that can still be paid for, the one that wounds most on average. */
function bestOf({ attacks, uses, used, akasha, karma, fighter }: SimulatedFighter, aims: AttackOdds[]): number {
  let best = 0;
  let most = -Infinity;
  for (let at = 0; at < attacks.length; at++) {
    const { cost, smite, mean } = attacks[at] as Attack;
    const item = uses[at] as number;
    const hasItem = item < 0 || (used[item] ?? 0) < (fighter.sheet.items[item]?.count ?? 0);
    const wounds = mean * (aims[at] as AttackOdds).chance;
    if (wounds <= most || !hasItem || cost.akasha + smite > akasha || cost.karma > karma) continue;
    best = at;
    most = wounds;
  }
  return best;
}

function attack(run: Run, piece: SimulatedFighter, target: SimulatedFighter): void {
  const look = target.shield > 0 && target.armor === 0 ? 1 : 0;
  const aims = (piece.aims[target.place * 2 + look] ??= aimsAt(run, piece, target.looks[look]));
  const choice = aims.length > 1 ? bestOf(piece, aims) : 0;
  const aim = aims[choice] as AttackOdds;
  const { cost, smite, damage } = piece.attacks[choice] as Attack;
  const item = piece.uses[choice] as number;
  piece.akasha -= cost.akasha;
  piece.karma -= cost.karma;
  if (item >= 0) piece.used[item] = (piece.used[item] ?? 0) + 1;
  const result = strike(run.rules, aim, run.random);
  run.steps += STEPS.attack + aims.length + (aim.pools ? aim.pools[0].sides.length + aim.pools[1].sides.length : 0);
  if (result === MISS) return;
  piece.akasha -= smite;
  run.steps += damage.sides.length;
  const dealt = Math.max(0, rollTotal(damage, run.random)) * (result === CRITICAL ? criticalFactor(run.rules) : 1);
  const absorbed = Math.min(dealt, target.armor);
  target.armor -= absorbed;
  target.health -= dealt - absorbed;
}

/** Plays one fight out, and gives the number of rounds that it took. The fallen leave their enemies' lists. */
function fight(run: Run, pieces: SimulatedFighter[], stillToAct: SimulatedFighter[] | undefined): number {
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    let order = (round === 1 && stillToAct) || pieces;
    if (order === pieces && run.rules.turnOrder === 'perception') {
      for (const each of pieces) {
        each.initiative = 2 * rollTotal(each.perception, run.random) + Number(each.fighter.side === 'hero');
        run.steps += each.perception.sides.length + 2 * STEPS.attack;
      }
      order = pieces.toSorted((a, b) => b.initiative - a.initiative);
    }
    for (const piece of order) {
      if (piece.health <= 0) continue;
      const { enemies } = piece;
      const at = Math.floor((run.random() / 2 ** 32) * enemies.length);
      const target = enemies[at] as SimulatedFighter;
      attack(run, piece, target);
      if (target.health > 0) continue;
      target.falls++;
      enemies.splice(at, 1);
      if (enemies.length === 0) return round;
    }
  }
  return MOST_ROUNDS;
}

function* tally(encounter: Encounter, fighters: Fighter[], attacks: Attack[][]): Generator<void, Tally> {
  const rules = rulesOf(encounter);
  const run = { rules, random: seededRandom(SEED), aimAt: aimer(rules), steps: 0 };
  const pieces = fighters.map((fighter, place) => pieceOf(rules, fighter, place, attacks[place] ?? []));
  const [heroes = [], foes = []] = ROLES.map((role) => pieces.filter(({ fighter }) => fighter.side === role));
  // A minion's fall is no hero's.
  const masters = heroes.filter(({ fighter }) => !fighter.master);
  const isOpen = (id: string): boolean => openTurnsOf(encounter).some((each) => each.id === id);
  const urgencyOf = ({ fighter: { id } }: SimulatedFighter): number =>
    isOpen(id) ? 2 : Number(id === encounter.acting);
  const stillToAct =
    encounter.round > 0
      ? pieces
          .filter(({ fighter: { id } }) => isOpen(id) || !hasActed(encounter, id))
          .sort((a, b) => urgencyOf(b) - urgencyOf(a))
      : undefined;
  const counts = { wins: 0, cleanWins: 0, unfinished: 0 };
  const rounds: number[] = [];
  for (let pause = STEPS.betweenPauses; rounds.length < FIGHTS && run.steps < BUDGET;) {
    const standing = { hero: [...heroes], foe: [...foes] };
    for (const piece of pieces) {
      const { sheet, side } = piece.fighter;
      piece.health = sheet.health.current;
      piece.armor = piece.shield;
      piece.akasha = sheet.akasha.current;
      piece.karma = sheet.karma;
      piece.used.fill(0);
      piece.enemies = side === 'hero' ? standing.foe : standing.hero;
    }
    rounds.push(fight(run, pieces, stillToAct));
    if (standing.foe.length > 0) counts.unfinished += Number(standing.hero.length > 0);
    else {
      counts.wins++;
      counts.cleanWins += Number(masters.every(({ health }) => health > 0));
    }
    if (run.steps < pause) continue;
    pause = run.steps + STEPS.betweenPauses;
    yield;
  }
  const [frailest] = masters.toSorted((a, b) => b.falls - a.falls);
  const fights = rounds.length;
  return {
    fights,
    wins: counts.wins / fights,
    cleanWins: counts.cleanWins / fights,
    unfinished: counts.unfinished / fights,
    rounds: Uint8Array.from(rounds).sort()[fights >> 1] ?? 0,
    ...(frailest?.falls && { atRisk: { name: frailest.fighter.sheet.name, falls: frailest.falls / fights } }),
  };
}

/** Plays the fight out from its present state, pausing now and then. The same state always gives the same figures. */
export function* forecasting(encounter: Encounter, everyone: Fighter[]): Generator<void, Forecast> {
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
  const attacks = fighters.map(({ sheet }) => attacksOf(rules, sheet));
  const weapons = attacks.map((each) => each.slice(0, 1));
  return {
    kind: 'ready',
    weaponsOnly: yield* tally(encounter, fighters, weapons),
    ...(attacks.some((each) => each.length > 1) && { withTalents: yield* tally(encounter, fighters, attacks) }),
  };
}
