import { blankArmor, blankWeapon, full, type Character } from './character';
import { perCharacteristic } from './characteristics';
import type { RuleSet } from '../versions/rule-set';

export interface FoeOutline {
  name: string;
  /** Its level or its rank. */
  grade: number;
  score: number;
  health: number;
  armor?: number;
  akasha?: number;
  talent?: string;
  /** What it strikes with. With no name, its damage is that of bare hands. */
  attack?: string;
  damage?: string;
}

export function makeFoe(rules: RuleSet, id: string, outline: FoeOutline): Character {
  const { name, grade, score, health, armor = 0, akasha = 0, talent, attack, damage = rules.startingDamage } = outline;
  const plain: Character = {
    ...rules.blank(id),
    name,
    role: 'foe',
    characteristics: perCharacteristic(() => score),
    health: full(health),
    akasha: full(akasha),
    armor: armor > 0 ? { ...blankArmor('1'), name: 'Armor', points: full(armor) } : null,
    ...(attack
      ? { weapons: [{ ...blankWeapon('1', damage), name: attack, inHand: true }] }
      : { unarmedDamage: damage }),
  };
  const foe = rules.withFoeGrade?.(plain, grade) ?? plain;
  return talent ? (rules.withTalent?.(foe, talent) ?? foe) : foe;
}
