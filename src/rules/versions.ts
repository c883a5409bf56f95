import type { Character, RulesId } from './character';
import { dieCodeRules } from './die-code';
import { levelRules } from './level';
import type { RuleSet } from './rule-set';
import { capitalize, shorten } from './text';

export const RULES: Record<RulesId, RuleSet> = { level: levelRules, 'die-code': dieCodeRules };

export const RULES_IDS = Object.keys(RULES) as RulesId[];

export const rulesOf = ({ rules }: { rules: RulesId }): RuleSet => RULES[rules];

/** “Level 3 elf rogue”, or as much of it as the character has. */
export function summaryOf(character: Character, letters?: number): string {
  const parts = [
    rulesOf(character).standing?.(character),
    shorten(character.species, letters),
    shorten(character.archetype, letters),
  ];
  return capitalize(parts.filter(Boolean).join(' '));
}
