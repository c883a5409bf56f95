import { sum } from '../../rules/numbers';
import { folded } from '../../rules/text';
import { tagOf } from '../lineage';
import { inOrder, type Draw, type Drawn, type LogEntry } from '../log/entry';
import { keyOf } from '../merge/cells';
import { hasSeen, mainMarksOf, type ChangeId, type Marked } from '../merge/marks';
import { goodsIn, type Owner } from './doubles';

// Who got coins or items out of a record, as its log tells it, and what has become of them.

/** Coins or items that went to one taker, in one step. */
export interface Gift extends Draw, Pick<Drawn, 'knew'> {
  id: string;
  /** The changes that took it from its source, and that brought it to its taker. A foe's copy has no such change. */
  left: ChangeId;
  arrived: ChangeId | undefined;
  isUndone: boolean;
}

/** All that a log says was handed out of a record, the latest first. */
export const giftsFrom = (sourceId: string, log: readonly LogEntry[]): Gift[] =>
  log
    .filter((entry) => entry.kind === 'event' && entry.drawn?.from === sourceId && !entry.relayed)
    .sort((a, b) => inOrder(b, a))
    .flatMap((entry) => {
      const { draws = [], changes = {}, knew = {} } = (entry.kind === 'event' && entry.drawn) || {};
      const left = changes[sourceId];
      if (!left) return [];
      return draws.toReversed().map((draw, at) => ({
        ...draw,
        ...{ id: tagOf(`${left.join()} ${at}`), left, arrived: changes[draw.to], knew, isUndone: !!entry.undone },
      }));
    });

export const totalOf = (gifts: readonly Gift[]): number => sum(gifts.map(({ count }) => count));

/** The gifts of each device. */
export const bySide = (gifts: readonly Gift[]): Gift[][] =>
  [...new Set(gifts.map(({ left }) => left[0]))].map((writer) => gifts.filter(({ left }) => left[0] === writer));

/** The gifts by which a gift's taker, and then theirs, may have handed it on. The nearest come first. */
export function handedOn(gift: Gift, known: ReadonlyMap<string, readonly Gift[]>): Gift[] {
  const trail = new Set([gift]);
  for (const { to, arrived: [, number] = ['', Infinity], what, name = '' } of trail)
    for (const next of known.get(to) ?? [])
      if (!next.isUndone && next.left[1] > number && next.what === what && folded(next.name ?? '') === folded(name))
        trail.add(next);
  return [...trail].slice(1);
}

/** Whether a person has called two devices' gifts to this taker one thing, and so has already dropped one of them. */
function isTakenAsOne({ record, marks }: Marked<Owner>, gifts: readonly Gift[]): boolean {
  const [{ what, name = '' } = { what: 'item' }] = gifts;
  const lines = goodsIn(record).items.filter((each) => folded(each.name) === folded(name));
  return (what === 'item' ? lines.map(({ id }) => keyOf(['items', id, 'count'])) : [what]).some((key) => {
    const covers = mainMarksOf(marks).counts[key]?.covers ?? {};
    return gifts.every(({ arrived: [writer, number] = ['', Infinity] }) => (covers[writer]?.[0] ?? 0) >= number);
  });
}

function isDroppedByReplace({ marks }: Marked<Owner>, { arrived }: Gift): boolean {
  const { seen = {}, dropped = {} } = mainMarksOf(marks).replaced ?? {};
  return !!arrived && hasSeen(dropped, arrived) && !hasSeen(seen, arrived);
}

/** How many of a gift its taker has given back, or has been let off. `gifts` are all those of the overdraft. */
export function returnedOf(gift: Gift, gifts: readonly Gift[], taker: Marked<Owner>): number {
  if (isDroppedByReplace(taker, gift)) return gift.count;
  const own = gifts.filter((each) => each.to === gift.to && !isDroppedByReplace(taker, each));
  const [kept = [], ...dropped] = bySide(own).sort((a, b) => totalOf(b) - totalOf(a));
  if (dropped.length > 0 && !kept.includes(gift) && isTakenAsOne(taker, own)) return gift.count;
  return sum(Object.values(mainMarksOf(taker.marks).returned ?? {}).map(([id, count]) => (id === gift.id ? count : 0)));
}
