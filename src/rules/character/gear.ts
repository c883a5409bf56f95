import { folded } from '../text';
import type { Action, Cost } from './action';
import { nameOf, type Armor, type Character, type Item, type Weapon, withEntry } from './character';

/** Stands before an item's id where it is listed among weapons, whose ids may be the same. */
const SWUNG = 'item:';

export const weaponIdOf = ({ id }: Item): string => SWUNG + id;

/** All that a character can strike with: their weapons, and then the items that have a damage or are being swung. */
export function armsOf({ weapons, items, swung }: Character): Weapon[] {
  const isArmed = weapons.some(({ inHand }) => inHand);
  const objects = items.filter(({ id, count, damage }) => count > 0 && (damage || id === swung));
  return [
    ...weapons,
    ...objects.map((item): Weapon => {
      const { id, name, description, damage } = item;
      return { id: weaponIdOf(item), name, description, damage, size: 'medium', inHand: !isArmed && id === swung };
    }),
  ];
}

export const weaponInHand = (character: Character): Weapon | undefined =>
  (character.swung ? armsOf(character) : character.weapons).find((weapon) => weapon.inHand);

/** The name and damage of what the character strikes with. */
export function strikeOf(character: Character): { name: string; damage: string } {
  const weapon = weaponInHand(character);
  return weapon
    ? { name: nameOf(weapon), damage: weapon.damage }
    : { name: 'Bare hands', damage: character.unarmedDamage };
}

export function setStrikeDamage(character: Character, damage: string): Character {
  const held = weaponInHand(character);
  if (!held) return { ...character, unarmedDamage: damage };
  return character.weapons.includes(held)
    ? { ...character, weapons: withEntry(character.weapons, held.id, { damage }) }
    : { ...character, items: withEntry(character.items, character.swung, { damage }) };
}

/** Takes up a weapon or an item, or bare hands when the character has none with that id. */
export const wield = (character: Character, id: string | undefined): Character => ({
  ...character,
  swung: character.items.find((item) => weaponIdOf(item) === id)?.id ?? '',
  weapons: character.weapons.map((weapon) =>
    weapon.inHand === (weapon.id === id) ? weapon : { ...weapon, inHand: !weapon.inHand },
  ),
});

/** All of a character's armor. Putting one on does not change the order. */
export const armorsOf = ({
  armor,
  spareArmor,
  armorPlace,
}: Pick<Character, 'armor' | 'spareArmor' | 'armorPlace'>): Armor[] =>
  armor ? spareArmor.toSpliced(armorPlace, 0, armor) : spareArmor;

export function withArmors(character: Character, all: readonly Armor[], wornId: string | undefined): Character {
  const place = all.findIndex(({ id }) => id === wornId);
  return {
    ...character,
    armor: all[place] ?? null,
    spareArmor: all.filter((_, at) => at !== place),
    armorPlace: Math.max(0, place),
  };
}

/** Puts on an armor, or none when the character has none with that id. */
export const wear = (character: Character, id: string | undefined): Character =>
  withArmors(character, armorsOf(character), id);

/** A line of the pack by that name, one with something left in it if there is one. */
export function itemNamed({ items }: Pick<Character, 'items'>, name: string): Item | undefined {
  const named = items.filter((item) => folded(item.name) === folded(name));
  return named.find(({ count }) => count > 0) ?? named[0];
}

// Ruling: armor whose points the player does not track is never destroyed.
export const isDestroyed = ({ points }: Armor): boolean => points.max > 0 && points.current === 0;

/** The line that a cost is paid from: its own or, once that is empty or gone, another of the same name. */
export function itemFor(
  character: Pick<Character, 'items'>,
  { item, itemId }: Pick<Cost, 'item' | 'itemId'>,
): Item | undefined {
  const own = character.items.find(({ id }) => id === itemId);
  if (!item || own?.count) return own;
  const namesake = itemNamed(character, item);
  return namesake?.count ? namesake : (own ?? namesake);
}

/** Ties each action to the item that it names, unless it is tied to one of that name already. */
export function withActionsLinked<T extends Pick<Character, 'items' | 'actions'>>(character: T): T {
  const actions = character.actions.map((action) => {
    const own = character.items.find(({ id }) => id === action.itemId);
    const isLinked = own && (own.name === '' || folded(own.name) === folded(action.item));
    const itemId = action.item && ((isLinked ? own : itemNamed(character, action.item))?.id ?? '');
    return itemId === action.itemId ? action : { ...action, itemId };
  });
  return actions.some((action, at) => action !== character.actions[at]) ? { ...character, actions } : character;
}

/** An action that uses an item follows it to its new name, and so does one named after it. */
export const actionsFollowing = (items: Item[], actions: Action[]): Action[] =>
  actions.map((action) => {
    const name = items.find(({ id }) => id === action.itemId)?.name;
    if (!name || name === action.item) return action;
    return { ...action, item: name, ...(action.name === action.item && { name }) };
  });

/** A changed pack. */
export function withItems(character: Character, items: Item[]): Character {
  const actions = actionsFollowing(items, character.actions);
  const swung = items.some(({ id }) => id === character.swung) ? character.swung : '';
  return {
    ...character,
    items,
    swung,
    ...(actions.some((action, at) => action !== character.actions[at]) && { actions }),
  };
}

/** The actions that use a line of the pack: its own or, if it has none, those that would be paid from it. */
export function actionsUsing(holder: Pick<Character, 'items' | 'actions'>, { id }: Pick<Item, 'id'>): Action[] {
  const paying = holder.actions.filter(({ item }) => item);
  const own = paying.filter(({ itemId }) => itemId === id);
  return own.length > 0 ? own : paying.filter((action) => itemFor(holder, action)?.id === id);
}
