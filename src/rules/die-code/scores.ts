import { dice, type Dice } from '../dice';

interface Band {
  from: number;
  dieCode: Dice;
  modifier: number;
}

const LOWEST: Band = { from: 1, dieCode: dice(1, 4), modifier: -1 };

const BANDS: Band[] = [
  LOWEST,
  { from: 21, dieCode: dice(1, 6), modifier: 0 },
  { from: 41, dieCode: dice(1, 8), modifier: 1 },
  { from: 61, dieCode: dice(1, 10), modifier: 2 },
  { from: 81, dieCode: dice(1, 12), modifier: 3 },
  { from: 100, dieCode: dice(2, 8), modifier: 4 },
];

export const bandOf = (score: number): Band => BANDS.findLast(({ from }) => score >= from) ?? LOWEST;

/** A monster's score in every characteristic, from rank 1 to rank 10. */
export const MONSTER_SCORES = [50, 50, 60, 60, 70, 70, 80, 80, 90, 100];
