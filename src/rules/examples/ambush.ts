import type { Character, RulesId } from '../character/character';
import { exampleFoe } from './examples';

/** The foes of the example encounter, each with how many of it there are. */
export const AMBUSHERS: Record<RulesId, () => [foe: Character, count: number][]> = {
  level: () => [
    [exampleFoe('level', 'Goblin', 2, 3, 7, ['Knife', 'small', '1d8']), 5],
    [exampleFoe('level', 'Goblin chief', 3, 4, 20, ['Cleaver', 'medium', '3d6']), 1],
  ],
  'die-code': () => [
    [exampleFoe('die-code', 'Goblin', 1, 50, 6, ['Knife', 'small', '1d8']), 5],
    [exampleFoe('die-code', 'Goblin chief', 5, 70, 18, ['Cleaver', 'medium', '3d6']), 1],
  ],
};
