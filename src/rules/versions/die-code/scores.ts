import { dice, type Dice } from '../../dice/dice';
import { keptDice } from '../../dice/notation';
import type { HouseRules } from '../house-rules';

export interface Band {
  name: string;
  from: number;
  dieCode: Dice;
  modifier: number;
}

const LOWEST: Band = { name: '1-20', from: 1, dieCode: dice(1, 4), modifier: -1 };

export const BANDS: Band[] = [
  LOWEST,
  { name: '21-40', from: 21, dieCode: dice(1, 6), modifier: 0 },
  { name: '41-60', from: 41, dieCode: dice(1, 8), modifier: 1 },
  { name: '61-80', from: 61, dieCode: dice(1, 10), modifier: 2 },
  { name: '81-99', from: 81, dieCode: dice(1, 12), modifier: 3 },
  { name: '100', from: 100, dieCode: dice(2, 8), modifier: 4 },
];

export const bandsOf = ({ dieCodes }: HouseRules): Band[] =>
  BANDS.map((band) => {
    const own = dieCodes?.[band.name];
    return own ? { ...band, dieCode: keptDice(own) } : band;
  });

export const bandOf = (bands: Band[], score: number): Band => bands.findLast(({ from }) => score >= from) ?? LOWEST;

/** A monster's score in every characteristic, from rank 1 to rank 10. */
export const MONSTER_SCORES = [50, 50, 60, 60, 70, 70, 80, 80, 90, 100];
