import {
  blankArmor,
  blankWeapon,
  full,
  type Armor,
  type Character,
  type Weapon,
} from '../../rules/character/character';
import type { Characteristic } from '../../rules/character/characteristics';
import { clamp } from '../../rules/numbers';
import { rulesOf } from '../../rules/versions/versions';

/** What the player is trying on. None of it reaches the sheet. */
export interface Trial {
  /** The weapon is tried once it has damage. */
  size: Weapon['size'];
  damage: string;
  armorType: Armor['type'] | '';
  armorPoints: number;
  armorFirst?: boolean;
  score: Characteristic | '';
  points: number;
}

export const NO_TRIAL: Trial = { size: 'medium', damage: '', armorType: '', armorPoints: 0, score: '', points: 1 };

/** No typed id has a line break. */
export const TRIED = '\ntried';

export const withTriedGear = (
  hero: Character,
  { size, damage, armorType, armorPoints, armorFirst }: Trial,
): Character => ({
  ...hero,
  armorFirst: armorFirst ?? hero.armorFirst,
  weapons: damage ? [...hero.weapons, { ...blankWeapon(TRIED, damage), name: 'Weapon to try', size }] : hero.weapons,
  spareArmor: armorType
    ? [...hero.spareArmor, { ...blankArmor(TRIED), name: 'Armor to try', type: armorType, points: full(armorPoints) }]
    : hero.spareArmor,
});

export function withTriedScore(hero: Character, { score, points }: Pick<Trial, 'score' | 'points'>): Character {
  if (!score) return hero;
  const raised = clamp(hero.characteristics[score] + points, rulesOf(hero).scoreRange);
  return { ...hero, characteristics: { ...hero.characteristics, [score]: raised } };
}
