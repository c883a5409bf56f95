import { sum } from '../numbers';
import { signed } from '../text';

/** Dice and a number. `sides` has one entry for each die, smallest first. Subtracted dice are negative, and come last. */
export interface Dice {
  sides: number[];
  bonus: number;
}

/** Gives a uniformly random integer from 0 to 2³² - 1. */
export type Random = () => number;

export const flat = (bonus: number): Dice => ({ sides: [], bonus });

export const dice = (count: number, sides: number, bonus = 0): Dice => ({
  sides: Array<number>(count).fill(sides),
  bonus,
});

export const addDice = (all: readonly Dice[]): Dice => ({
  sides: all.flatMap((each) => each.sides).sort((a, b) => Math.sign(b) - Math.sign(a) || Math.abs(a) - Math.abs(b)),
  bonus: sum(all.map((each) => each.bonus)),
});

export function formatDice({ sides, bonus }: Dice): string {
  if (sides.length === 0) return `${bonus}`;
  const groups = [...new Set(sides)].map(
    (kind) => `${kind < 0 ? '-' : '+'}${sides.filter((each) => each === kind).length}d${Math.abs(kind)}`,
  );
  return groups.join('').replace(/^\+/, '') + (bonus === 0 ? '' : signed(bonus));
}

function rollDie(sides: number, random: Random): number {
  // Values past the last whole multiple of `sides` would favour the low faces, so they are drawn again.
  const fair = 2 ** 32 - (2 ** 32 % sides);
  let value = random();
  while (value >= fair) value = random();
  return (value % sides) + 1;
}

/** The face of a subtracted die is negative, so that faces always add up to the total. */
export const rollDice = ({ sides }: Dice, random: Random): number[] =>
  sides.map((each) => Math.sign(each) * rollDie(Math.abs(each), random));

export function rollTotal({ sides, bonus }: Dice, random: Random): number {
  let total = bonus;
  for (const each of sides) total += Math.sign(each) * rollDie(Math.abs(each), random);
  return total;
}

/** A Weyl sequence through an integer hash: quick, and the same for the same seed. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (mixed ^ (mixed >>> 15)) >>> 0;
  };
}
