import { nameOf, type Armor, type Character, type Item, type Weapon } from './character';
import { folded } from '../text';

export const weaponInHand = ({ weapons }: Character): Weapon | undefined => weapons.find((weapon) => weapon.inHand);

/** The name and damage of what the character strikes with. */
export function strikeOf(character: Character): { name: string; damage: string } {
  const weapon = weaponInHand(character);
  return weapon
    ? { name: nameOf(weapon), damage: weapon.damage }
    : { name: 'Bare hands', damage: character.unarmedDamage };
}

export const setStrikeDamage = (character: Character, damage: string): Character =>
  weaponInHand(character)
    ? { ...character, weapons: character.weapons.map((weapon) => (weapon.inHand ? { ...weapon, damage } : weapon)) }
    : { ...character, unarmedDamage: damage };

/** Takes up a weapon, or bare hands when the character has none with that id. */
export const wield = (character: Character, id: string | undefined): Character => ({
  ...character,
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
export function itemNamed({ items }: Character, name: string): Item | undefined {
  const named = items.filter((item) => folded(item.name) === folded(name));
  return named.find(({ count }) => count > 0) ?? named[0];
}

// Ruling: armor whose points the player does not track is never destroyed.
export const isDestroyed = ({ points }: Armor): boolean => points.max > 0 && points.current === 0;

/** A changed pack. An action that uses an item follows it to its new name. */
export function withItems(character: Character, items: Item[]): Character {
  const renamed = (name: string): string | undefined => {
    const id = name && itemNamed(character, name)?.id;
    return items.find((item) => item.id === id)?.name;
  };
  const actions = character.actions.map((action) => ({ ...action, item: renamed(action.item) || action.item }));
  return {
    ...character,
    items,
    ...(actions.some(({ item }, at) => item !== character.actions[at]?.item) && { actions }),
  };
}
