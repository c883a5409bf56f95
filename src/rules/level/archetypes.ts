import type { LevelCharacter } from '../character';
import type { Suggestion, Talent } from '../rule-set';
import { folded } from '../text';

const TALENTS = new Map<string, Talent>([
  ['warrior', { name: 'Smite', buys: 'damage', summary: 'Each Akasha adds 1d6 to the damage of a blow that hit.' }],
  ['mage', { name: 'Spell', buys: 'spell', summary: 'Each Akasha deals 1d6 wounds, or heals 1d6.' }],
  ['rogue', { name: 'Vanish', buys: 'turns', summary: 'Each Akasha keeps you invisible and silent for one turn.' }],
  ['priest', { name: 'Summon', buys: 'story', summary: 'Akasha summons and controls minions; the GM says how many.' }],
]);

export const ARCHETYPES: Suggestion[] = [...TALENTS].map(([name, talent]) => ({
  name,
  note: `${talent.name}. ${talent.summary}`,
}));

export const SPECIES: Suggestion[] = [
  { name: 'human', note: '4 more characteristic points' },
  { name: 'dwarf', note: '4 more Health Points' },
  { name: 'elf', note: '4 more Akasha' },
  { name: 'feral' },
  { name: 'kucheri' },
  { name: 'peri' },
];

export const talent = ({ archetype }: LevelCharacter): Talent | undefined => TALENTS.get(folded(archetype));
