import { COINS, COUNT } from '../numbers';
import { folded, listed, withCommas } from '../text';
import { blankAction, type Action } from './action';
import { MAX_LIST_LENGTH, nameOf, withEntry, withoutEntry, type Character, type Item } from './character';
import { coinsInWords, type Purse } from './coins';
import { actionsUsing, armorsOf, itemNamed, withActionsLinked, withArmors } from './gear';
import { slotsOf, slotsOfPart } from './pack';

/** What can change hands: a character's belongings, an encounter's loot or a party's stash. Actions go with their items. */
export type Goods = Pick<Character, 'gold' | 'silver' | 'items' | 'weapons' | 'spareArmor' | 'actions'>;

export const NO_GOODS: Goods = { gold: 0, silver: 0, items: [], weapons: [], spareArmor: [], actions: [] };

export const THING_LISTS = ['weapons', 'spareArmor', 'items'] as const;

/** A weapon, an armor, or so many of an item. */
export interface ThingRef {
  list: (typeof THING_LISTS)[number];
  id: string;
  count: number;
}

export const isEmpty = (goods: Goods): boolean =>
  goods.gold + goods.silver + goods.weapons.length + goods.spareArmor.length === 0 &&
  goods.items.every(({ count }) => count === 0);

/** All that a character has, with what is in hand or worn. */
export function goodsOf(character: Character): Goods {
  const { gold, silver, items, weapons, actions } = character;
  return { gold, silver, items, weapons, actions, spareArmor: armorsOf(character) };
}

/** A character with other belongings. What was in hand or worn stays so, if it is still among them. */
export function withGoods(character: Character, { spareArmor, ...goods }: Goods): Character {
  const swung = goods.items.some(({ id }) => id === character.swung) ? character.swung : '';
  const changed = { ...character, ...goods, swung };
  const own = armorsOf(character);
  const hasSameArmor = spareArmor.length === own.length && spareArmor.every((each, at) => each === own[at]);
  return hasSameArmor ? changed : withArmors(changed, spareArmor, character.armor?.id);
}

export interface Parted {
  taken: Goods;
  left: Goods;
}

function takeItem(goods: Goods, item: Item, count: number): Parted {
  const slots = slotsOfPart(item, count);
  const items =
    count === item.count
      ? withoutEntry(goods.items, item.id)
      : withEntry(goods.items, item.id, { count: item.count - count, slots: item.slots - slots });
  const used = actionsUsing(goods, item);
  // The actions leave with the last one, unless another line of that name has none of its own.
  const rest = { ...goods, items };
  const needed = items.flatMap((each) => (folded(each.name) === folded(item.name) ? actionsUsing(rest, each) : []));
  const actions = goods.actions.filter((action) => !used.includes(action) || needed.includes(action));
  return {
    taken: { ...NO_GOODS, items: [{ ...item, count, slots }], actions: used.map((each) => tiedTo(item, each)) },
    left: withActionsLinked({ ...rest, actions }),
  };
}

/** Takes one thing out. Nothing if it is not there, or there are too few. */
export function takeThing(goods: Goods, { list, id, count }: ThingRef): Parted | undefined {
  if (list === 'items') {
    const item = goods.items.find((each) => each.id === id);
    return item && count <= item.count ? takeItem(goods, item, count) : undefined;
  }
  const thing = goods[list].find((each) => each.id === id);
  if (!thing || count !== 1) return undefined;
  return {
    taken: { ...NO_GOODS, [list]: [thing] },
    left: { ...goods, [list]: goods[list].filter((each) => each !== thing) },
  };
}

const tiedTo = ({ id, name }: Item, action: Action): Action => ({ ...action, item: name, itemId: id });

/** What an action does, whatever it is called, in a form that can be compared. */
const workOf = (action: Action): string =>
  JSON.stringify({ ...blankAction(''), ...action, id: '', name: '', item: '', itemId: '', example: false });

const lacking = (own: Action[], others: Action[]): Action[] =>
  others.filter((action) => !own.some((each) => workOf(each) === workOf(action)));

/** An item joins a line with the same name, description and damage, unless the two do different things. */
function withItem(goods: Goods, item: Item, uses: Action[], newId: () => string): Goods {
  const isAlike = (each: Item): boolean => {
    if (folded(each.description) !== folded(item.description) || each.damage !== item.damage) return false;
    const own = actionsUsing(goods, each);
    return lacking(own, uses).length === 0 || lacking(uses, own).length === 0;
  };
  const namesakes = goods.items.filter(({ name }) => folded(name) === folded(item.name));
  const line = itemNamed({ items: namesakes.filter(isAlike) }, item.name);
  const joined = line
    ? { ...line, count: line.count + item.count, slots: Math.min(slotsOf(line) + item.slots, COUNT.max) }
    : { ...item, id: newId() };
  const items = line ? withEntry(goods.items, line.id, joined) : [...goods.items, joined];
  const linked = withActionsLinked({ ...goods, items });
  const own = linked.actions.filter(({ itemId }) => itemId === joined.id);
  const added = lacking(own, uses).map((action) => ({ ...tiedTo(joined, action), id: newId() }));
  return added.length > 0 ? { ...linked, actions: [...linked.actions, ...added] } : linked;
}

function hasRoom(before: Goods, after: Goods): boolean {
  const fits = (list: Exclude<keyof Goods, keyof Purse>): boolean =>
    after[list].length <= Math.max(MAX_LIST_LENGTH, before[list].length);
  return (
    Math.max(after.gold, after.silver) <= COINS.max &&
    after.items.every(({ count }) => count <= COUNT.max) &&
    [...THING_LISTS, 'actions' as const].every(fits)
  );
}

/** Puts goods with others. Nothing arrives in hand. It gives nothing when a list or a count would pass its limit. */
export function withAdded(goods: Goods, more: Goods, newId: () => string): Goods | undefined {
  const appended = <T>(list: T[], added: T[]): T[] =>
    added.length > 0 ? [...list, ...added.map((each) => ({ ...each, id: newId() }))] : list;
  const all = more.items.reduce((each, item) => withItem(each, item, actionsUsing(more, item), newId), {
    ...goods,
    gold: goods.gold + more.gold,
    silver: goods.silver + more.silver,
    weapons: appended(
      goods.weapons,
      more.weapons.map((weapon) => ({ ...weapon, inHand: false })),
    ),
    spareArmor: appended(goods.spareArmor, more.spareArmor),
  });
  return hasRoom(goods, all) ? all : undefined;
}

/** `withAdded` for a stash or loot, whose empty lines are not shown and so must not be in the way. */
export function withStocked(goods: Goods, more: Goods, newId: () => string): Goods | undefined {
  const withoutEmptyLines = (): Goods =>
    goods.items.reduce((rest, item) => (item.count === 0 ? takeItem(rest, item, 0).left : rest), goods);
  return withAdded(goods, more, newId) ?? withAdded(withoutEmptyLines(), more, newId);
}

/** “3 × Torch”, or “Saber”. */
export const describeCount = ({ name, count = 1 }: { name: string; count?: number }, letters?: number): string =>
  `${count === 1 ? '' : `${withCommas(count)} × `}${nameOf({ name }, letters)}`;

/** “12 gold, Saber and 3 × Torch”, or nothing. */
export const describeGoods = (...all: Goods[]): string =>
  listed(
    all.flatMap((goods) => [
      ...coinsInWords(goods),
      ...THING_LISTS.flatMap((list) => goods[list].map((each) => describeCount(each))),
    ]),
  );
