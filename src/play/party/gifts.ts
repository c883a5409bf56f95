import { sum } from '../../rules/numbers';
import { folded } from '../../rules/text';
import { tagOf } from '../lineage';
import { inOrder, type Draw, type Drawn, type LogEntry } from '../log/entry';
import { hasSeen, type ChangeId, type Shortfall } from '../merge/marks';

// Who got coins or items out of a record, as its log tells it, and what has become of them.

/** Coins or items that went to one taker, in one step. */
export interface Gift extends Draw, Pick<Drawn, 'changes' | 'knew'> {
  id: string;
  /** The changes that took it from its source, and that brought it to its taker. A foe's copy has no such change. */
  left: ChangeId;
  arrived: ChangeId | undefined;
  /** One that is undone has a count of 0, but what had been given back of it still counts. */
  isUndone: boolean;
  /** The change that undid it at its taker. */
  undoneBy: ChangeId | undefined;
  /** Its count when it was made. */
  made: number;
}

export const giftIdOf = ({ id }: Drawn, at: number): string => tagOf(`${id} ${at}`);

function giftsIn(drawn: Drawn, isUndone: boolean): Gift[] {
  const { from, draws, changes, knew, reversals } = drawn;
  const left = changes[from];
  if (!left) return [];
  return draws
    .map((draw, at) => ({
      ...draw,
      ...{ count: isUndone ? 0 : draw.count, made: draw.count },
      ...{ id: giftIdOf(drawn, at), left, arrived: changes[draw.to], changes, knew, isUndone },
      undoneBy: reversals?.find((each) => isUndone && each.from === draw.to)?.changes[draw.to],
    }))
    .reverse();
}

/** All that a log says was handed out of a record, the latest first. */
export const giftsFrom = (sourceId: string, log: readonly LogEntry[]): Gift[] =>
  log
    .toSorted((a, b) => inOrder(b, a))
    .flatMap((entry) => {
      if (entry.kind !== 'event' || !entry.drawn || entry.relayed) return [];
      const { drawn, undone = false } = entry;
      const reversal = drawn.reversals?.find(({ from }) => from === sourceId);
      return drawn.from === sourceId ? giftsIn(drawn, undone) : reversal ? giftsIn(reversal, !undone) : [];
    });

/** Whether an undo has handed it back to a foe, from whom nothing can be taken. */
export const isBackWithFoe = ({ into }: Gift): boolean => into === '';

export const totalOf = (gifts: readonly Gift[]): number => sum(gifts.map(({ count }) => count));

/** The gifts of each device. */
export const bySide = (gifts: readonly Gift[]): Gift[][] =>
  [...new Set(gifts.map(({ left }) => left[0]))].map((writer) => gifts.filter(({ left }) => left[0] === writer));

export interface Overdraft {
  /** How many of the gifts' coins or items have to come back, with any that already have. */
  short: number;
  /** The gifts that were made while the devices were apart, in the order in which they go back: the latest first. */
  gifts: Gift[];
}

/** The gifts out of a count that were made while it fell short. */
export const giftsOf = ({ key, since, until }: Shortfall, all: readonly Gift[]): Gift[] =>
  all.filter(({ lot, left }) => lot === key && hasSeen(until, left) && !hasSeen(since, left));

/** The gifts by which a gift's taker, and then theirs, may have handed it on. The nearest come first. */
export function handedOn(gift: Gift, known: ReadonlyMap<string, readonly Gift[]>): Gift[] {
  const trail = new Set([gift]);
  for (const { to, arrived: [, number] = ['', Infinity], what, name = '' } of trail)
    for (const next of known.get(to) ?? [])
      if (!next.isUndone && next.left[1] > number && next.what === what && folded(next.name ?? '') === folded(name))
        trail.add(next);
  return [...trail].slice(1);
}
