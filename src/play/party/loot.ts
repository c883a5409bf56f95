import { nameOf } from '../../rules/character/character';
import { listed, withCommas } from '../../rules/text';

export interface LootItem {
  name: string;
  count: number;
  /** The id of the hero who gets it. */
  to: string;
}

export interface Loot {
  gold: number;
  silver: number;
  items: LootItem[];
}

/** Coins are split evenly, and those left over go one each to the first in the list. Odd silver starts from the last. */
export function lootFor({ gold, silver, items }: Loot, sharers: readonly string[], id: string): Loot {
  const place = sharers.indexOf(id);
  const part = (coins: number, at: number): number =>
    place < 0 ? 0 : Math.floor(coins / sharers.length) + Number(at < coins % sharers.length);
  return {
    gold: part(gold, place),
    silver: part(silver, sharers.length - 1 - place),
    items: items.filter(({ to }) => to === id),
  };
}

/** “12 gold, 1 silver and 3 × Torch”, or nothing. */
export const describeLoot = ({ gold, silver, items }: Loot): string =>
  listed([
    ...(gold > 0 ? [`${withCommas(gold)} gold`] : []),
    ...(silver > 0 ? [`${withCommas(silver)} silver`] : []),
    ...items.map((item) => `${item.count > 1 ? `${withCommas(item.count)} × ` : ''}${nameOf(item)}`),
  ]);
