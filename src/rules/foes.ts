import { full, type Character } from './character';
import { perCharacteristic } from './characteristics';
import type { RuleSet } from './rule-set';

export interface FoeOutline {
  name: string;
  /** Its level or its rank. */
  grade: number;
  score: number;
  health: number;
  damage?: string;
}

export function makeFoe(rules: RuleSet, id: string, { name, grade, score, health, damage }: FoeOutline): Character {
  const foe: Character = {
    ...rules.blank(id),
    name,
    role: 'foe',
    characteristics: perCharacteristic(() => score),
    health: full(health),
    unarmedDamage: damage ?? rules.startingDamage,
  };
  return rules.withFoeGrade?.(foe, grade) ?? foe;
}
