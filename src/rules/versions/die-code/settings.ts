import type { DieCodeCharacter } from '../../character/character';
import { CHARACTERISTICS } from '../../character/characteristics';
import { formatDice } from '../../dice/dice';
import { sum } from '../../numbers';
import type { Advice, Settings } from '../rule-set';
import { capitalize, folded } from '../../text';
import { bandOf, type Band } from './scores';

export const BUDGET = 500;
export const HUMAN_BUDGET = 525;
const LOWEST_AT_START = 20;

export const dieCodeSettings = (bands: Band[], character: DieCodeCharacter): Settings<DieCodeCharacter> => ({
  identity: [],
  heading: 'Own die codes, where one differs from its score’s',
  fields: CHARACTERISTICS.map((characteristic) => ({
    kind: 'dice',
    label: `${capitalize(characteristic)} dice`,
    value: character.dieCodes[characteristic],
    placeholder: formatDice(bandOf(bands, character.characteristics[characteristic]).dieCode),
    set: (target, value) => ({ ...target, dieCodes: { ...target.dieCodes, [characteristic]: value } }),
  })),
});

export function dieCodeScoreAdvice({ characteristics, species, role }: DieCodeCharacter): Advice[] {
  if (role === 'foe') return [];
  const budget = folded(species) === 'human' ? HUMAN_BUDGET : BUDGET;
  const spent = sum(Object.values(characteristics));
  const balance = spent > budget ? `${spent - budget} over` : `${budget - spent} left`;
  const low = CHARACTERISTICS.filter((each) => characteristics[each] < LOWEST_AT_START).map(capitalize);
  return [
    { text: `${spent} of a new character’s ${budget} points: ${balance}.`, warning: spent > budget },
    ...(low.length > 0
      ? [{ text: `A new character has at least ${LOWEST_AT_START} in ${low.join(', ')}.`, warning: true }]
      : []),
  ];
}
