import { nameOf, type Armor, type Character, type Weapon } from './character';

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

/** Takes up the weapon at `index`, or bare hands when there is none there. */
export const wield = (character: Character, index: number): Character => ({
  ...character,
  weapons: character.weapons.map((weapon, at) => ({ ...weapon, inHand: at === index })),
});

/** All of a character's armor, the worn one first. */
export const armorsOf = ({ armor, spareArmor }: Character): Armor[] => (armor ? [armor, ...spareArmor] : spareArmor);

/** Puts on the armor at `index` of `armorsOf`, or none when there is none there. */
export function wear(character: Character, index: number): Character {
  const all = armorsOf(character);
  return { ...character, armor: all[index] ?? null, spareArmor: all.filter((_, at) => at !== index) };
}

// Ruling: armor whose points the player does not track is never destroyed.
export const isDestroyed = ({ points }: Armor): boolean => points.max > 0 && points.current === 0;
