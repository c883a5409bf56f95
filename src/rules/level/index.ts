import { blankCommon, type LevelCharacter } from '../character';
import type { RuleSet } from '../rule-set';
import { ARCHETYPES, SPECIES, talent } from './archetypes';
import { codeTerms, contestTerms, unopposedTerms } from './pools';
import { LEVELS, scoreAdvice, settings } from './settings';
import { judgeUnopposed } from './unopposed';

// Ruling: every weapon, and bare hands, starts at the one wound that a hit causes.
const STARTING_DAMAGE = '1';

export const levelRules: RuleSet<LevelCharacter> = {
  id: 'level',
  name: 'Level rules',
  telltale: 'Your table has levels, small scores such as 2 or 4, and rolls d6s and a d12.',
  primer: [
    'Opposed check: one d6 for each level (at most 5d6, then +1 a level) plus the code’s characteristic. The higher total wins.',
    'A tie goes to the defender, unless an attacking hero spends 1 karma. A winning total above zero and at least twice the other is a critical.',
    'Unopposed check: 1d12 plus a characteristic. 12 succeeds and 18 is a critical, but a 1 on the die always fails.',
    'The highest Speed acts first. Damage comes off Health or Armor Points, split as you like. At 0 Health you are unconscious, and bleed out after as many turns as your Endurance.',
  ],
  areas: { physical: 'Combat', magical: 'Spellcasting', stealth: 'Stealth', social: 'Persuasion' },
  codes: {
    physicalAttack: { name: 'Physical Attack', formula: 'Agility (small, ranged) or Strength (medium, large)' },
    physicalDefense: { name: 'Physical Defense', formula: 'Agility (no armor, light) or Endurance (medium, heavy)' },
    magicalAttack: { name: 'Spellcasting', formula: 'Intelligence, Wisdom or Charisma' },
    magicalDefense: { name: 'Magic Resistance', formula: 'Willpower' },
    stealth: { name: 'Stealth', formula: 'Agility' },
    perception: { name: 'Perception', formula: 'Wisdom' },
    socialInfluence: { name: 'Social Influence', formula: 'Charisma' },
    socialDefense: { name: 'Insight', formula: 'Wisdom' },
  },
  scoreRange: { min: -10, max: 30 },
  species: SPECIES,
  archetypes: ARCHETYPES,
  startingDamage: STARTING_DAMAGE,
  startingGold: 0,
  bonusAdvice:
    'A hero chooses two areas of focus. Ask your GM what each gives, and record it here as a bonus on a code.',
  gearShapesCodes: true,
  hasCriticals: true,
  usesTargets: false,
  maxKarmaBonus: 0,
  karmaRerolls: false,
  foeGrade: { label: 'Level', range: LEVELS },

  blank: (id) => ({
    ...blankCommon(id, 0, STARTING_DAMAGE),
    rules: 'level',
    level: 1,
    spellcasting: null,
    unarmed: null,
  }),
  withFoeGrade: (foe, level) => ({ ...foe, level }),
  standing: ({ level }) => `Level ${level}`,
  settings,
  scoreAdvice,
  levelUp: (character) => (character.level < LEVELS.max ? { ...character, level: character.level + 1 } : undefined),

  codeTerms,
  contestTerms,
  unopposedTerms,
  judgeUnopposed,

  talent,
  turnsToBleedOut: ({ characteristics }) => characteristics.endurance,
};
