import type { DieCodeCharacter } from '../../character/character';
import type { Characteristic } from '../../character/characteristics';
import type { Code } from '../../checks/codes';
import { keptDice } from '../../dice/notation';
import type { Term } from '../../dice/pool';
import { capitalize } from '../../text';
import { bandOf, type Band } from './scores';

export const PAIRS: Record<Code, [Characteristic, Characteristic]> = {
  physicalAttack: ['strength', 'agility'],
  physicalDefense: ['agility', 'endurance'],
  magicalAttack: ['intelligence', 'willpower'],
  magicalDefense: ['willpower', 'wisdom'],
  stealth: ['agility', 'speed'],
  perception: ['intelligence', 'wisdom'],
  socialInfluence: ['charisma', 'intelligence'],
  socialDefense: ['willpower', 'wisdom'],
};

function dieCodeTerm(
  bands: Band[],
  { characteristics, dieCodes }: DieCodeCharacter,
  characteristic: Characteristic,
): Term {
  const score = characteristics[characteristic];
  const own = dieCodes[characteristic];
  return own
    ? { label: capitalize(characteristic), dice: keptDice(own), note: 'own dice' }
    : { label: capitalize(characteristic), dice: bandOf(bands, score).dieCode };
}

export const dieCodeTerms = (
  bands: Band[],
  character: DieCodeCharacter,
  characteristics: readonly Characteristic[],
): Term[] => characteristics.map((each) => dieCodeTerm(bands, character, each));
