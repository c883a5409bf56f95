import type { Character, RulesId } from '../character/character';
import { exampleFoe } from './foes';

/** The foes of the example encounter, each with how many of it there are. */
export const ambushers = (rules: RulesId): [foe: Character, count: number][] => [
  [exampleFoe(rules, 'Goblin'), 5],
  [exampleFoe(rules, 'Goblin chief'), 1],
];
