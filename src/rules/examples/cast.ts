import type { Character, RulesId } from '../character/character';
import { RULES } from '../versions/versions';

/** What the welcome screen shows of an example hero. Their numbers and gear load later, from `heroes.ts`. */
export interface Billing {
  name: string;
  species: string;
  archetype: string;
  level?: number;
  concept: string;
}

export const CAST = {
  level: {
    rogue: {
      name: 'Wren Ashdown',
      species: 'elf',
      archetype: 'rogue',
      level: 3,
      concept: 'A roof-runner who steals back what was stolen',
    },
    warrior: {
      name: 'Dagna Coalbrook',
      species: 'dwarf',
      archetype: 'warrior',
      level: 3,
      concept: 'The last keeper of a fallen bridge',
    },
    mage: {
      name: 'Ilvane Sorrel',
      species: 'peri',
      archetype: 'mage',
      level: 3,
      concept: 'A scholar who read the one forbidden shelf',
    },
    priest: {
      name: 'Osric Vale',
      species: 'human',
      archetype: 'priest',
      level: 3,
      concept: 'A gravedigger whom the dead still answer',
    },
  },
  'die-code': {
    sellsword: {
      name: 'Bram Holloway',
      species: 'human',
      archetype: 'sellsword',
      concept: 'A caravan guard with one debt left to pay',
    },
    scout: {
      name: 'Sefa Nightjar',
      species: 'feral',
      archetype: 'scout',
      concept: 'A tracker who trusts the wind over any map',
    },
    sorcerer: {
      name: 'Maelis Thorn',
      species: 'elf',
      archetype: 'sorcerer',
      concept: 'An exile who bargains with storms',
    },
    envoy: {
      name: 'Tobin Quill',
      species: 'dwarf',
      archetype: 'envoy',
      concept: 'A peacemaker with a forged letter for every gate',
    },
  },
} satisfies Record<RulesId, Record<string, Billing>>;

/** The example heroes as blank sheets that bear only their billing. */
export const castOf = (rules: RulesId): Character[] =>
  Object.values<Billing>(CAST[rules]).map((billing) => ({ ...RULES[rules].blank(''), ...billing }));
