import type { Action } from '../../rules/character/action';
import type { Armor, Item, Weapon } from '../../rules/character/character';
import type { Goods } from '../../rules/character/goods';
import { clamp, COINS, COUNT } from '../../rules/numbers';
import type { EntryFields, RecordFields } from './field';
import { remembering } from './remembering';

// The things that a character, a party's stash and an encounter's loot can all hold.

export type WeaponFields = Omit<Weapon, 'inHand'>;
export type ArmorFields = Omit<Armor, 'points'> & { points: number; maxPoints: number };

export const WEAPON: EntryFields<WeaponFields> = {
  name: { merge: 'value', word: 'name' },
  size: { merge: 'value', word: 'size' },
  damage: { merge: 'value', word: 'damage' },
  description: { merge: 'text', word: 'description' },
};

export const ARMOR: EntryFields<ArmorFields> = {
  name: { merge: 'value', word: 'name' },
  type: { merge: 'value', word: 'type' },
  points: { merge: 'count', word: 'points' },
  maxPoints: { merge: 'value', word: 'maximum points' },
  description: { merge: 'text', word: 'description' },
};

export const ITEM: EntryFields<Item> = {
  name: { merge: 'value', word: 'name' },
  count: { merge: 'amount', word: 'count' },
  slots: { merge: 'amount', word: 'slots' },
  damage: { merge: 'value', word: 'damage' },
  description: { merge: 'text', word: 'description' },
};

export const ACTION: EntryFields<Action> = {
  name: { merge: 'value', word: 'name' },
  example: { merge: 'value', word: 'marked as an example' },
  roll: { merge: 'value', word: 'roll' },
  code: { merge: 'value', word: 'code' },
  characteristics: { merge: 'value', word: 'characteristics' },
  defending: { merge: 'value', word: 'defending' },
  dice: { merge: 'value', word: 'dice' },
  then: { merge: 'value', word: 'result' },
  amount: { merge: 'value', word: 'amount' },
  codes: { merge: 'value', word: 'codes' },
  turns: { merge: 'value', word: 'turns' },
  akasha: { merge: 'value', word: 'Akasha' },
  karma: { merge: 'value', word: 'karma' },
  item: { merge: 'value', word: 'item' },
  itemId: { merge: 'value', word: 'item used' },
};

export const toWeaponFields = remembering(({ inHand: _, ...weapon }: Weapon): WeaponFields => weapon);

export const toArmorFields = remembering(({ points, ...armor }: Armor): ArmorFields => ({
  ...armor,
  points: points.current,
  maxPoints: points.max,
}));

export const fromArmorFields = ({ points, maxPoints, ...armor }: ArmorFields): Armor => ({
  ...armor,
  points: { current: points, max: maxPoints },
});

/** Keeps merged lines within their bounds. What is left of a line that took room on every side still takes a slot. */
export function mendedItems(items: readonly Item[], sides: readonly Pick<Goods, 'items'>[]): Item[] {
  function tookRoom({ id }: Item): boolean {
    const lines = sides.flatMap((side) => side.items.filter((each) => each.id === id));
    return lines.length > 0 && lines.every(({ slots }) => slots > 0);
  }
  return items.map((item) => ({
    ...item,
    count: clamp(item.count, COUNT),
    slots: item.slots < 1 && item.count > 0 && tookRoom(item) ? 1 : clamp(item.slots, COUNT),
  }));
}

export const mendedGoods = (goods: Goods, sides: readonly Goods[]): Goods => ({
  ...goods,
  items: mendedItems(goods.items, sides),
});

/** Goods merge as fields of the party or the encounter that holds them. */
export interface GoodsFields extends Omit<Goods, 'weapons' | 'spareArmor'> {
  weapons: WeaponFields[];
  armors: ArmorFields[];
}

export const goodsFields = (place: 'Stash' | 'Loot'): RecordFields<GoodsFields> => ({
  gold: { merge: 'coins', part: 'private', word: `${place} gold` },
  silver: { merge: 'coins', part: 'private', word: `${place} silver` },
  weapons: { merge: 'list', entry: WEAPON, part: 'private', word: `${place} weapon` },
  armors: { merge: 'list', entry: ARMOR, part: 'private', word: `${place} armor` },
  items: { merge: 'list', entry: ITEM, part: 'private', word: `${place} item` },
  actions: { merge: 'list', entry: ACTION, part: 'private', word: `${place} action` },
});

export const toGoodsFields = ({ weapons, spareArmor, ...rest }: Goods): GoodsFields => ({
  ...rest,
  weapons: weapons.map(toWeaponFields),
  armors: spareArmor.map(toArmorFields),
});

/** Parts a record's fields into its goods, with coins and Armor Points within their bounds, and the rest. */
export function fromGoodsFields<T extends GoodsFields>(fields: T): [Goods, Omit<T, keyof GoodsFields>] {
  const { gold, silver, weapons, armors, items, actions, ...rest } = fields;
  const goods = {
    gold: clamp(gold, COINS),
    silver: clamp(silver, COINS),
    items,
    weapons: weapons.map((weapon) => ({ ...weapon, inHand: false })),
    spareArmor: armors.map((armor) => fromArmorFields({ ...armor, points: clamp(armor.points, COUNT) })),
    actions,
  };
  return [goods, rest];
}
