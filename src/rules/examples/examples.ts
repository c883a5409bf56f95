import { blankAction, type Action } from '../character/action';
import {
  blankArmor,
  blankEffect,
  blankItem,
  blankWeapon,
  full,
  type Armor,
  type Character,
  type Effect,
  type Item,
  type RulesId,
  type Weapon,
} from '../character/character';
import { perCharacteristic } from '../character/characteristics';
import type { Code } from '../checks/codes';
import { makeFoe } from '../character/foes';
import { RULES } from '../versions/versions';

// These characters and all their numbers are ours, not the game's.

interface Hero {
  name: string;
  species: string;
  archetype: string;
  concept: string;
  /** In the order of `CHARACTERISTICS`. */
  scores: number[];
  health: number;
  akasha: number;
  weapons: [name: string, size: Weapon['size'], damage: string][];
  armor?: [name: string, type: Armor['type'], points: number];
  items: string[];
  effects?: Effect[];
  actions?: Action[];
  level?: number;
}

const passing = (name: string, bonus: string, ...codes: Code[]): Effect => ({
  ...blankEffect(name),
  name,
  bonus,
  codes,
  active: false,
});

const focus = (name: string, code: Code): Effect => ({ ...passing(name, '1', code), lasting: true });

const item = (name: string): Item => ({ ...blankItem(name), name });

const weapons = (list: Hero['weapons']): Weapon[] =>
  list.map(([name, size, damage], at) => ({ ...blankWeapon(name, damage), name, size, inHand: at === 0 }));

const action = (name: string, fields: Partial<Action>): Action => ({
  ...blankAction(name),
  name,
  example: true,
  ...fields,
});

const POTION = action('Healing potion', { then: 'healing', amount: '1d8', item: 'Healing potion' });
const GRAPPLE = action('Grapple', { roll: 'contest', characteristics: ['strength', 'agility'] });
const FIREBOLT = action('Firebolt', { roll: 'code', then: 'wounds', amount: '2d6', akasha: 2 });
const BLESS = action('Bless', { then: 'effect', amount: '1d4', turns: 3, akasha: 1 });

const hero = (rules: RulesId, { scores, health, akasha, armor, items, ...rest }: Hero): Character => ({
  ...RULES[rules].blank(''),
  ...rest,
  example: true,
  characteristics: perCharacteristic((_, at) => scores[at] ?? 0),
  karma: 3,
  health: full(health),
  akasha: full(akasha),
  weapons: weapons(rest.weapons),
  armor: armor ? { ...blankArmor(armor[0]), name: armor[0], type: armor[1], points: full(armor[2]) } : null,
  items: items.map(item),
  gold: 15,
});

export const exampleFoe = (
  rules: RulesId,
  name: string,
  grade: number,
  score: number,
  health: number,
  weapon: Hero['weapons'][0],
): Character => ({
  ...makeFoe(RULES[rules], '', { name, grade, score, health }),
  example: true,
  weapons: weapons([weapon]),
});

const levelExamples = (): Character[] => [
  hero('level', {
    name: 'Wren Ashdown',
    species: 'elf',
    archetype: 'rogue',
    level: 3,
    concept: 'A roof-runner who steals back what was stolen',
    scores: [2, 5, 2, 4, 3, 3, 2, 3],
    health: 16,
    akasha: 10,
    weapons: [
      ['Dagger', 'small', '1d4'],
      ['Short bow', 'ranged', '1d6'],
    ],
    armor: ['Leather', 'light', 5],
    items: ['Lockpicks', 'Silk rope', 'Shuttered lantern', POTION.item],
    actions: [POTION],
    effects: [focus('Light step', 'stealth'), passing('Darkness', '2', 'stealth')],
  }),
  hero('level', {
    name: 'Dagna Coalbrook',
    species: 'dwarf',
    archetype: 'warrior',
    level: 3,
    concept: 'The last keeper of a fallen bridge',
    scores: [5, 2, 5, 2, 2, 3, 3, 2],
    health: 24,
    akasha: 5,
    weapons: [
      ['War hammer', 'large', '1d10'],
      ['Hatchet', 'small', '1d4'],
    ],
    armor: ['Scale coat', 'heavy', 10],
    items: ['Whetstone', 'Bedroll', 'The bridge key'],
    actions: [GRAPPLE],
    effects: [focus('Drilled', 'physicalAttack'), passing('Shield wall', '2', 'physicalDefense')],
  }),
  hero('level', {
    name: 'Ilvane Sorrel',
    species: 'peri',
    archetype: 'mage',
    level: 3,
    concept: 'A scholar who read the one forbidden shelf',
    scores: [2, 3, 2, 3, 5, 3, 4, 2],
    health: 13,
    akasha: 12,
    weapons: [['Ash staff', 'medium', '1d4']],
    items: ['Overdue grimoire', 'Chalk', 'Candles'],
    actions: [FIREBOLT],
    effects: [focus('Studied', 'magicalAttack')],
  }),
  hero('level', {
    name: 'Osric Vale',
    species: 'human',
    archetype: 'priest',
    level: 3,
    concept: 'A gravedigger whom the dead still answer',
    scores: [3, 2, 4, 2, 3, 5, 5, 4],
    health: 18,
    akasha: 9,
    weapons: [['Mace', 'medium', '1d6']],
    armor: ['Chain shirt', 'medium', 7],
    items: ['Hand bell', 'Spade', 'Bandages'],
    actions: [BLESS],
    effects: [focus('Confessor', 'socialDefense'), passing('Blessing', '1d4', 'physicalDefense', 'magicalDefense')],
  }),
  exampleFoe('level', 'City guard', 2, 3, 10, ['Spear', 'medium', '1d6']),
  exampleFoe('level', 'Mire hound', 1, 2, 6, ['Bite', 'small', '1d4']),
  exampleFoe('level', 'Barrow knight', 5, 4, 30, ['Rusted greatsword', 'large', '2d6']),
];

const dieCodeExamples = (): Character[] => [
  hero('die-code', {
    name: 'Bram Holloway',
    species: 'human',
    archetype: 'sellsword',
    concept: 'A caravan guard with one debt left to pay',
    scores: [85, 80, 85, 65, 45, 55, 65, 45],
    health: 24,
    akasha: 4,
    weapons: [
      ['Longsword', 'medium', '1d8'],
      ['Crossbow', 'ranged', '1d6+1'],
    ],
    armor: ['Brigandine', 'medium', 8],
    items: ['Bedroll', 'Tinderbox', 'Unpaid note'],
    actions: [GRAPPLE],
    effects: [passing('High ground', '2', 'physicalAttack')],
  }),
  hero('die-code', {
    name: 'Sefa Nightjar',
    species: 'feral',
    archetype: 'scout',
    concept: 'A tracker who trusts the wind over any map',
    scores: [45, 90, 50, 85, 65, 85, 45, 35],
    health: 18,
    akasha: 5,
    weapons: [
      ['Longbow', 'ranged', '1d8'],
      ['Knife', 'small', '1d4'],
    ],
    armor: ['Hide jerkin', 'light', 4],
    items: ['Snares', 'Waterskin', POTION.item],
    actions: [POTION],
    effects: [passing('Darkness', '2', 'stealth')],
  }),
  hero('die-code', {
    name: 'Maelis Thorn',
    species: 'elf',
    archetype: 'sorcerer',
    concept: 'An exile who bargains with storms',
    scores: [25, 50, 45, 45, 100, 85, 85, 65],
    health: 14,
    akasha: 14,
    weapons: [['Iron rod', 'medium', '1d4']],
    items: ['Jar of rain', 'Star chart'],
    actions: [FIREBOLT],
  }),
  hero('die-code', {
    name: 'Tobin Quill',
    species: 'dwarf',
    archetype: 'envoy',
    concept: 'A peacemaker with a forged letter for every gate',
    scores: [45, 45, 60, 35, 85, 70, 65, 95],
    health: 20,
    akasha: 6,
    weapons: [['Sword cane', 'small', '1d6']],
    armor: ['Padded coat', 'light', 3],
    items: ['Sealing wax', 'Letters of passage'],
    actions: [BLESS],
  }),
  exampleFoe('die-code', 'Road bandit', 1, 50, 10, ['Cudgel', 'medium', '1d6']),
  exampleFoe('die-code', 'Marsh troll', 5, 70, 28, ['Claws', 'large', '1d10']),
  exampleFoe('die-code', 'Cinder wyrm', 10, 100, 60, ['Jaws', 'large', '2d8']),
];

/** Ready heroes and foes. Each needs an id of its own before it is stored. */
export const EXAMPLES: Record<RulesId, () => Character[]> = { level: levelExamples, 'die-code': dieCodeExamples };
