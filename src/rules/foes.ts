import { full, type Character } from './character';
import { perCharacteristic } from './characteristics';
import type { RuleSet } from './rule-set';

export interface FoeOutline {
  name: string;
  /** Its level or its rank. */
  grade: number;
  score: number;
  health: number;
}

export function makeFoe(rules: RuleSet, id: string, { name, grade, score, health }: FoeOutline): Character {
  const foe: Character = {
    ...rules.blank(id),
    name,
    role: 'foe',
    characteristics: perCharacteristic(() => score),
    health: full(health),
  };
  return rules.withFoeGrade?.(foe, grade) ?? foe;
}
