import type { Character, RulesId } from '../character/character';
import { makeFoe } from '../character/foes';
import { RULES } from '../versions/versions';

// These foes and all their numbers are ours, not the game's. Each is no more than the rules make of a monster:
// its dice, one score for all characteristics, its Health, and the damage of what it strikes with.

const LOOKS = {
  'Cellar rat': ['Teeth', 'Bold in the dark, and never alone'],
  'Mire hound': ['Bite', 'Hunts by scent along the causeways'],
  'Road bandit': ['Cudgel', 'Wants your purse more than your life'],
  'City guard': ['Spear', 'Has heard every excuse'],
  Goblin: ['Knife', 'Brave while the chief is watching'],
  'Crypt spider': ['Fangs', 'Drops from the vault without a sound'],
  'Goblin chief': ['Cleaver', 'The biggest, and the last to run'],
  'Marsh troll': ['Claws', 'Slow to anger and slower to fall'],
  'Barrow knight': ['Rusted greatsword', 'Still keeps an oath to a dead king'],
  'Hill giant': ['Uprooted tree', 'Takes a toll of one ox at every bridge'],
  'Cinder wyrm': ['Jaws', 'Sleeps in the ashes of its last meal'],
  'Elder dragon': ['Fire and talons', 'Remembers when the mountain was a hill'],
} as const;

export type FoeName = keyof typeof LOOKS;

/** The grade is a level or a rank. A rank brings its own score. */
type Numbers = [grade: number, health: number, damage: string, score?: number];

const NUMBERS: Record<RulesId, Record<FoeName, Numbers>> = {
  level: {
    'Cellar rat': [1, 2, '1', 1],
    'Mire hound': [1, 6, '1d4', 2],
    'Road bandit': [2, 9, '1d6', 2],
    'City guard': [2, 10, '1d6', 3],
    Goblin: [2, 8, '1d8', 4],
    'Crypt spider': [3, 12, '1d6', 3],
    'Goblin chief': [3, 20, '3d6', 5],
    'Marsh troll': [4, 28, '1d10', 3],
    'Barrow knight': [5, 30, '2d6', 4],
    'Hill giant': [6, 45, '2d8', 4],
    'Cinder wyrm': [7, 60, '2d8', 5],
    'Elder dragon': [10, 90, '4d6', 6],
  },
  'die-code': {
    'Cellar rat': [1, 3, '1'],
    'Mire hound': [1, 6, '1d4'],
    'Road bandit': [1, 10, '1d6'],
    'City guard': [3, 12, '1d6'],
    Goblin: [1, 6, '1d8'],
    'Crypt spider': [4, 14, '1d8'],
    'Goblin chief': [5, 18, '3d6'],
    'Marsh troll': [5, 28, '1d10'],
    'Barrow knight': [7, 30, '2d6'],
    'Hill giant': [8, 45, '2d8'],
    'Cinder wyrm': [10, 60, '2d8'],
    'Elder dragon': [10, 90, '4d6'],
  },
};

export function exampleFoe(id: RulesId, name: FoeName): Character {
  const rules = RULES[id];
  const [attack, concept] = LOOKS[name];
  const [grade, health, damage, score = rules.foeGrade.score?.(grade) ?? 0] = NUMBERS[id][name];
  return { ...makeFoe(rules, '', { name, grade, score, health, attack, damage }), concept, example: true };
}

/** Our ready foes, from vermin to a dragon. Each needs an id of its own before it is stored. */
export const exampleFoes = (id: RulesId): Character[] =>
  (Object.keys(LOOKS) as FoeName[]).map((name) => exampleFoe(id, name));

/** “Level 2 · Health 10”, for a list of the examples. */
export function describeExampleFoe({ rules, name, health }: Character): string {
  const [grade] = NUMBERS[rules][name as FoeName];
  return `${RULES[rules].foeGrade.label} ${grade} · Health ${health.max}`;
}
