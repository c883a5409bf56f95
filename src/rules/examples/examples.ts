import type { Character, RulesId } from '../character/character';
import { exampleFoes } from './foes';
import { exampleHeroes } from './heroes';

const examplesOf = (rules: RulesId): Character[] => [
  ...exampleHeroes(rules),
  ...exampleFoes(rules).filter(({ name }) => !name.startsWith('Goblin')),
];

export const EXAMPLES: Record<RulesId, () => Character[]> = {
  level: () => examplesOf('level'),
  'die-code': () => examplesOf('die-code'),
};
