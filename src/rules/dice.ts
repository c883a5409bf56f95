import { sum } from './numbers';
import { signed } from './text';

/** Dice and a number. `sides` has one entry for each die, smallest first. */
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
  sides: all.flatMap((each) => each.sides).sort((a, b) => a - b),
  bonus: sum(all.map((each) => each.bonus)),
});

export function formatDice({ sides, bonus }: Dice): string {
  if (sides.length === 0) return `${bonus}`;
  const groups = [...new Set(sides)].map((kind) => `${sides.filter((each) => each === kind).length}d${kind}`);
  return groups.join('+') + (bonus === 0 ? '' : signed(bonus));
}

function rollDie(sides: number, random: Random): number {
  // Values past the last whole multiple of `sides` would favour the low faces, so they are drawn again.
  const fair = 2 ** 32 - (2 ** 32 % sides);
  let value = random();
  while (value >= fair) value = random();
  return (value % sides) + 1;
}

export const rollDice = ({ sides }: Dice, random: Random): number[] => sides.map((each) => rollDie(each, random));
