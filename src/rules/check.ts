import type { RulesId } from './character';
import type { Code } from './codes';
import { rollDice, type Random } from './dice';
import { sum } from './numbers';
import { diceOf, type Pool } from './pool';

export const TESTS = ['attack', 'defense', 'unopposed', 'plain'] as const;
export const ANSWERS = ['won', 'tied', 'lost'] as const;
export const RESULTS_IN = ['wounds', 'healing'] as const;

export type Answer = (typeof ANSWERS)[number];

export interface Spell {
  akasha: number;
  causes: (typeof RESULTS_IN)[number];
}

/** A pool with the faces it showed, in the order of its dice. */
export interface RolledPool extends Pool {
  faces: number[];
}

export type Opposition<P extends Pool> =
  | { kind: 'none' }
  | { kind: 'total'; total: number }
  | { kind: 'pool'; pool: P }
  | { kind: 'answer'; answer: Answer }
  | { kind: 'lowered' };

/** A check about to be rolled. */
export interface Check<P extends Pool = Pool> {
  rules: RulesId;
  /** `plain` dice, such as damage, have a total and no verdict. */
  test: (typeof TESTS)[number];
  own: P;
  against: Opposition<P>;
  code?: Code;
  /** The spell that takes hold if this check succeeds. */
  spell?: Spell;
  /** What the total of plain dice stands for. */
  causes?: Spell['causes'];
}

/** A check with its dice on the table. The verdict is never stored: `judge` derives it. */
export interface Roll extends Check<RolledPool> {
  karmaOnTie?: boolean;
  rerolled?: boolean;
  /** The Akasha that paid for it has been taken back, so nothing follows from it. */
  refunded?: boolean;
  /** Who took the wounds or the healing. */
  appliedTo?: string;
}

export const totalOf = ({ terms, faces }: RolledPool): number => sum(faces) + diceOf(terms).bonus;

export function opposingTotal({ against }: Roll): number | undefined {
  if (against.kind === 'pool') return totalOf(against.pool);
  return against.kind === 'total' ? against.total : undefined;
}

/** Rolls both sides. `faces` stands in for the player's own dice when they were rolled on the table. */
export function rollCheck(check: Check, random: Random, faces?: number[]): Roll {
  const rolled = (pool: Pool, given?: number[]): RolledPool => ({
    ...pool,
    faces: given ?? rollDice(diceOf(pool.terms), random),
  });
  const { own, against } = check;
  return {
    ...check,
    own: rolled(own, faces),
    against: against.kind === 'pool' ? { kind: 'pool', pool: rolled(against.pool) } : against,
  };
}
