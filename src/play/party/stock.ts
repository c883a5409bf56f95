import { nameOf, withEntry } from '../../rules/character/character';
import type { Purse } from '../../rules/character/coins';
import { NO_GOODS, takeThing, type Goods, type Parted } from '../../rules/character/goods';
import { counted, folded, withCommas } from '../../rules/text';
import { keyOfLine } from '../merge/cells';
import type { Gift } from './gifts';

/** A kind of coin, or an item by its name. */
export type Stock = Pick<Gift, 'what' | 'name'>;

export const isCoin = (what: string): what is keyof Purse => what === 'gold' || what === 'silver';

/** An item has no name here if its line is gone and this device has no log of it. */
export function describeStock({ what, name }: Stock, count: number): string {
  if (isCoin(what)) return `${withCommas(count)} ${what}`;
  return name === undefined ? counted(count, 'item') : `${withCommas(count)} × ${nameOf({ name })}`;
}

/**
 * Takes up to so many of a gift, from the line that it went into or else from another of that name. A line that this
 * empties stays, so that it falls short if another device has handed it on meanwhile.
 */
export function takeUpTo(
  goods: Goods,
  { what, name = '', into }: Stock & Pick<Gift, 'into'>,
  most: number,
): (Parted & { count: number }) | undefined {
  if (isCoin(what)) {
    const count = Math.min(most, goods[what]);
    const left = { ...goods, [what]: goods[what] - count };
    return count > 0 ? { count, taken: { ...NO_GOODS, [what]: count }, left } : undefined;
  }
  const lines = goods.items.filter(({ count }) => count > 0);
  const line =
    lines.find(({ id }) => keyOfLine(id) === into) ?? lines.findLast((each) => folded(each.name) === folded(name));
  const count = Math.min(most, line?.count ?? 0);
  const parted = line && count > 0 && takeThing(goods, { list: 'items', id: line.id, count });
  if (!parted) return undefined;
  const emptied = { ...goods, items: withEntry(goods.items, line.id, { count: 0, slots: 0 }) };
  return { ...parted, count, left: count === line.count ? emptied : parted.left };
}
