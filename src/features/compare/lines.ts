import type { Assessment } from '../../play/matchup/matchup';
import { asFraction } from '../../rules/checks/odds';
import { describeTerms, formatPool, isRollable, MAX_POOL_DICE, type Pool } from '../../rules/dice/pool';

const hasDice = (pool: Pool | undefined): pool is Pool => !!pool && pool.terms.length > 0;

export const describePool = (pool: Pool): string =>
  isRollable(pool) ? formatPool(pool.terms) : `over ${MAX_POOL_DICE} dice`;

export const describeDamage = (damage: Pool | undefined): string =>
  hasDice(damage) ? `${describePool(damage)} damage` : 'no damage dice yet';

export const breakdownOf = ({ roll, damage }: Assessment): string =>
  [roll, damage]
    .filter(hasDice)
    .map(({ name, terms }) => `${name}: ${describeTerms(terms)}`)
    .join('\n');

export const woundsIn = ({ wounds }: Assessment): number | undefined => wounds && asFraction(wounds.ways, wounds.outOf);

/** Whether a worth is the highest of several that are not all alike. */
export function isBest(worth: number | undefined, all: readonly (number | undefined)[]): boolean {
  const known = all.filter((each) => each !== undefined);
  return worth === Math.max(...known) && worth > Math.min(...known);
}

export const shareOf = (worth: number | undefined, all: readonly (number | undefined)[]): number | undefined =>
  worth && worth / Math.max(...all.map((each) => each ?? 0));
