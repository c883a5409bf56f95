import { nameOf, type Character, type Effect } from './character';
import { CODES, type Code } from './codes';
import { keptDice } from './notation';
import type { Term } from './pool';
import { rulesOf } from './versions';

/** Everything a character rolls for a code: the version's own terms, then bonuses and effects. */
export const codeTerms = (character: Character, code: Code): Term[] => [
  ...rulesOf(character).codeTerms(character, code),
  ...character.effects
    .filter((effect) => (effect.lasting || effect.active) && effect.codes.includes(code))
    .map((effect) => ({ label: nameOf(effect), dice: keptDice(effect.bonus) })),
];

export const withLastingBonusesOnly = (character: Character): Character => ({
  ...character,
  effects: character.effects.filter((effect) => effect.lasting),
});

export const formatBonus = ({ bonus }: Effect): string => (bonus.startsWith('-') ? bonus : `+${bonus}`);

export function describeEffect(character: Character, effect: Effect): string {
  const names = effect.codes.map((code) => rulesOf(character).codes[code].name).join(', ');
  return `${formatBonus(effect)} to ${effect.codes.length === CODES.length ? 'all codes' : names || 'no code'}`;
}
