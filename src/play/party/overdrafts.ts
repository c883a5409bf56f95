import type { Shortfall } from '../merge/marks';
import { bySide, giftsOf, totalOf, type Gift, type Overdraft } from './gifts';

// Coins and items have no identity, so that two devices handed out the same ones shows only in the sums. The source's
// marks say where a count fell short, and its log says who got what. All that is worked out here follows from those two,
// so it is the same on every device, in whatever order the copies have met.

/** How many were handed out, beyond the most that any one device handed out. */
const doubledIn = (gifts: readonly Gift[]): number => totalOf(gifts) - Math.max(0, ...bySide(gifts).map(totalOf));

/** Whether the log has the hand-outs of every device that had a part in a shortfall. */
export const isExplained = ({ until }: Shortfall, all: readonly Gift[]): boolean =>
  Object.keys(until).every((writer) => all.some(({ left }) => left[0] === writer && left[1] >= (until[writer] ?? 0)));

/** What some shortfalls of one count come to, with no stretch counted twice. */
function sumOf(shortfalls: readonly Shortfall[]): number {
  const stretches = shortfalls.flatMap(({ short, upTo }) => (upTo ? [{ from: upTo - short, upTo }] : []));
  let [all, reached] = [0, 0];
  for (const { from, upTo } of stretches.sort((a, b) => a.from - b.from)) {
    all += Math.max(0, upTo - Math.max(from, reached));
    reached = Math.max(reached, upTo);
  }
  return all;
}

/** What a shortfall asks of the takers, together with the others that are about the same gifts. */
export function overdraftFor(shortfall: Shortfall, noted: readonly Shortfall[], all: readonly Gift[]): Overdraft {
  const own = giftsOf(shortfall, all);
  const together = noted.filter((each) => giftsOf(each, all).some((gift) => own.includes(gift)));
  const gifts = new Set(together.flatMap((each) => giftsOf(each, all)));
  return {
    short: sumOf(together) + (shortfall.isOneThing ? Math.min(shortfall.short, doubledIn(own)) : 0),
    gifts: all.filter((gift) => gifts.has(gift)),
  };
}
