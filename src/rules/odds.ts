import type { Check } from './check';
import { flat, type Dice } from './dice';
import { distributionOf, waysAtMost } from './distribution';
import { diceOf, isRollable } from './pool';
import { rulesOf } from './versions';

/** Exact counts of rolls. `higher` includes `critical`, and `lower` includes `opposingCritical`. */
export interface Odds {
  outOf: bigint;
  higher: bigint;
  tie: bigint;
  lower: bigint;
  critical: bigint;
  opposingCritical: bigint;
}

const noOdds = (outOf: bigint): Odds => ({ outOf, higher: 0n, tie: 0n, lower: 0n, critical: 0n, opposingCritical: 0n });

export function opposedOdds(own: Dice, other: Dice, hasCriticals: boolean): Odds {
  const mine = distributionOf(own);
  const theirs = distributionOf(other);
  const atMost = waysAtMost(theirs);
  const odds = noOdds(mine.outOf * theirs.outOf);
  mine.ways.forEach((ways, at) => {
    const total = mine.lowest + at;
    odds.higher += ways * atMost(total - 1);
    odds.lower += ways * (theirs.outOf - atMost(total));
    if (!hasCriticals) return;
    if (total > 0) odds.critical += ways * atMost(Math.floor(total / 2));
    odds.opposingCritical += ways * (theirs.outOf - atMost(Math.max(0, 2 * total - 1)));
  });
  odds.tie = odds.outOf - odds.higher - odds.lower;
  return odds;
}

function unopposedOdds(check: Check): Odds | undefined {
  const dice = diceOf(check.own.terms);
  const target = check.against.kind === 'total' ? check.against.total : undefined;
  const { lowest, ways, outOf } = distributionOf(dice);
  const odds = noOdds(outOf);
  for (const [at, count] of ways.entries()) {
    const verdict = rulesOf(check).judgeUnopposed(lowest + at - dice.bonus, lowest + at, target);
    if (!verdict) return undefined;
    odds[verdict.outcome === 'failure' ? 'lower' : 'higher'] += count;
    if (verdict.outcome === 'critical') odds.critical += count;
  }
  return odds;
}

export function opposingDice({ against }: Check): Dice | undefined {
  if (against.kind === 'total') return flat(against.total);
  return against.kind === 'pool' && isRollable(against.pool) ? diceOf(against.pool.terms) : undefined;
}

/** There are no odds while the other side is unknown. */
export function oddsOf(check: Check): Odds | undefined {
  if (check.against.kind === 'lowered') return { ...noOdds(1n), [check.test === 'attack' ? 'higher' : 'lower']: 1n };
  if (check.test === 'plain' || !isRollable(check.own)) return undefined;
  if (check.test === 'unopposed') return unopposedOdds(check);
  const other = opposingDice(check);
  return other && opposedOdds(diceOf(check.own.terms), other, rulesOf(check).hasCriticals);
}

export const waysToWin = ({ test }: Check, { higher, tie }: Odds): bigint =>
  test === 'defense' ? higher + tie : higher;

/** One decimal place, and never 0% or 100% for what can still go the other way. */
export function formatChance(ways: bigint, outOf: bigint): string {
  const tenths = (2000n * ways + outOf) / (2n * outOf);
  if (tenths === 0n && ways > 0n) return '<0.1%';
  if (tenths === 1000n && ways < outOf) return '>99.9%';
  return `${tenths / 10n}.${tenths % 10n}%`;
}

export function chanceToWin(check: Check): string | undefined {
  const odds = oddsOf(check);
  return odds && formatChance(waysToWin(check, odds), odds.outOf);
}
