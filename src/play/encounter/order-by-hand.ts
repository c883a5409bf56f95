import type { Fighter, Placing } from './encounter';

// The GM can put combatants in order by hand. Where someone hidden is put has no bearing on anyone in sight.

const idOf = (placing: Placing): string => (typeof placing === 'string' ? placing : placing.id);

export const withoutPlaces = (order: readonly Placing[], ids: readonly string[]): Placing[] =>
  order.filter((placing) => !ids.includes(idOf(placing)));

/** Puts `sorted` fighters where the GM has placed them. Any other comes before the first who is slower. */
export function inOrderByHand(
  sorted: Fighter[],
  order: readonly Placing[],
  compare: (a: Fighter, b: Fighter) => number,
): Fighter[] {
  const left = new Map(sorted.map((fighter) => [fighter.id, fighter]));
  const following = order.filter((each) => typeof each !== 'string').filter(({ after }) => !after || left.has(after));
  function take(id: string): Fighter[] {
    const fighter = left.get(id);
    return fighter && left.delete(id) ? [fighter] : [];
  }
  const ordered = order.filter((each) => typeof each === 'string').flatMap(take);
  const followers = following.flatMap(({ id, after }) => take(id).map((fighter) => ({ fighter, after })));
  for (const fighter of left.values()) {
    const slower = ordered.findIndex((other) => (fighter.hidden || !other.hidden) && compare(fighter, other) < 0);
    ordered.splice(slower < 0 ? ordered.length : slower, 0, fighter);
  }
  for (const { fighter, after } of followers)
    ordered.splice(ordered.findIndex(({ id }) => id === after) + 1, 0, fighter);
  return ordered;
}

/** The order after one move. Moving someone in sight fixes everyone's place, and moving someone hidden only theirs. */
export function orderAfterMove(order: readonly Placing[], fighters: Fighter[], id: string, place: number): Placing[] {
  const ids = fighters.flatMap((each) => (each.id === id ? [] : each.id)).toSpliced(Math.max(0, place), 0, id);
  if (!fighters.find((each) => each.id === id)?.hidden) return ids;
  const followers = [id, ...order.filter((each) => typeof each !== 'string').map(idOf)];
  return [
    ...withoutPlaces(order, followers),
    ...ids.flatMap((each, at) => (followers.includes(each) ? { id: each, after: ids[at - 1] ?? '' } : [])),
  ];
}
