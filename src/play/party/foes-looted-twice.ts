import { sum } from '../../rules/numbers';
import { hasSeen } from '../merge/marks';
import type { Gift, Overdraft } from './gifts';

// What a foe carried has no count in the marks once the fight is over. So the gifts out of it are compared instead.

const areApart = (one: Gift, other: Gift): boolean =>
  one.left[0] !== other.left[0] && !hasSeen(one.knew, other.left) && !hasSeen(other.knew, one.left);

/** Whether a device went on to give more of a lot. */
const isFollowedBy = (gift: Gift, later: Gift): boolean =>
  later.left[0] === gift.left[0] && (later.left[1] - gift.left[1] || gift.had - later.had) > 0;

/** The overdraft of one lot, from all the gifts out of it. It has no gifts if the lot was not looted twice. */
function overdraftOf(own: readonly Gift[]): Overdraft {
  const made = own.filter(({ isUndone }) => !isUndone);
  const ends = made.filter((gift) => !made.some((later) => isFollowedBy(gift, later)));
  const carried = Math.max(...own.map(({ had }) => had));
  const clashes = ends.flatMap((one, at) =>
    ends.slice(at + 1).flatMap((other) => {
      const short = areApart(one, other) ? carried - sum([one, other].map(({ had, count }) => had - count)) : 0;
      return short > 0 ? [{ short, ends: [one, other] }] : [];
    }),
  );
  const rivals = [...clashes.flatMap((clash) => clash.ends), ...own.filter(({ isUndone }) => isUndone)];
  const gifts = own.filter((gift) => (gift.isUndone ? own : rivals).some((each) => areApart(gift, each)));
  return { short: sum(clashes.map(({ short }) => short)), gifts };
}

/** The overdrafts of foes who were looted on two devices. One that an undo has put right is short of 0. */
export function overdrawnLots(all: readonly Gift[]): Overdraft[] {
  const lots = new Set(all.flatMap(({ lot, what, isOffFoe }) => (isOffFoe && what !== 'gear' ? lot : [])));
  return [...lots]
    .map((lot) => overdraftOf(all.filter((each) => each.lot === lot)))
    .filter(({ gifts }) => gifts.length > 0);
}
