import { coinsInWords, type Purse } from '../../rules/character/coins';
import { describeCount, THING_LISTS, type Goods, type ThingRef } from '../../rules/character/goods';
import type { Use } from '../../rules/character/things';
import { sum } from '../../rules/numbers';
import { listed } from '../../rules/text';

/** Stands for the party's stash where a hero's id would say who gets something. */
export const STASH = ':stash';

export interface LootItem {
  name: string;
  count: number;
  /** The id of the hero who gets it, or `STASH`. */
  to: string;
  /** What using it does, for an item that is made as it is handed out. */
  use?: Use | undefined;
  /** For a thing that is already there: in the encounter's loot or, with `foe`, on that fallen combatant. */
  source?: (Omit<ThingRef, 'count'> & { foe?: string | undefined }) | undefined;
}

/** Coins below 0 are paid. */
export interface Loot extends Purse {
  items: LootItem[];
}

/** Coins are split evenly, and those left over go one each to the first in the list. Odd silver starts from the last. */
export function lootFor({ gold, silver, items }: Loot, sharers: readonly string[], id: string): Loot {
  const place = sharers.indexOf(id);
  return {
    gold: place < 0 ? 0 : evenShare(gold, sharers.length, place),
    silver: place < 0 ? 0 : evenShare(silver, sharers.length, sharers.length - 1 - place),
    items: items.filter(({ to }) => to === id),
  };
}

export function evenShare(amount: number, among: number, place: number): number {
  const share = Math.floor(Math.abs(amount) / among) + Number(place < Math.abs(amount) % among);
  return amount < 0 ? 0 - share : share;
}

/** “12 gold, 1 silver and 3 × Torch”, or nothing. Things of one name are counted together. */
export function describeLoot(loot: Loot): string {
  const counts = new Map<string, number>();
  for (const { name, count } of loot.items) counts.set(name, (counts.get(name) ?? 0) + count);
  return listed([...coinsInWords(loot), ...[...counts].map(([name, count]) => describeCount({ name, count }))]);
}

/** The coins that are paid, in words, or nothing. */
export const describePayment = ({ gold, silver }: Purse): string =>
  listed(coinsInWords({ gold: -gold, silver: -silver }));

/** Several lots of goods as one loot, which is for nobody. */
export const summed = (all: readonly Goods[]): Loot => ({
  gold: sum(all.map(({ gold }) => gold)),
  silver: sum(all.map(({ silver }) => silver)),
  items: all
    .flatMap((goods): { name: string; count?: number }[] => THING_LISTS.flatMap((list) => [...goods[list]]))
    .map(({ name, count = 1 }) => ({ name, count, to: '' })),
});
