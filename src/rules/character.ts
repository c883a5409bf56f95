import { perCharacteristic, type Characteristic, type Scores } from './characteristics';
import type { Code } from './codes';
import { shorten } from './text';

export const ROLES = ['hero', 'foe'] as const;
export const WEAPON_SIZES = ['small', 'medium', 'large', 'ranged'] as const;
export const ARMOR_TYPES = ['light', 'medium', 'heavy'] as const;
export const SPELLCASTING_CHOICES = ['intelligence', 'wisdom', 'charisma'] as const;
export const UNARMED_CHOICES = ['strength', 'agility'] as const;
export const FATES = ['stabilized', 'dead'] as const;

/** Points that are spent and refilled. A `max` of 0 means that the player has not given one. */
export interface Track {
  current: number;
  max: number;
}

export interface Weapon {
  name: string;
  size: (typeof WEAPON_SIZES)[number];
  /** Dice or a number; empty until the player types it. */
  damage: string;
  inHand: boolean;
}

export interface Armor {
  name: string;
  type: (typeof ARMOR_TYPES)[number];
  points: Track;
}

/** A named modifier. A lasting one always counts; any other counts while it is `active`. */
export interface Effect {
  name: string;
  /** Dice or a number. */
  bonus: string;
  codes: Code[];
  lasting: boolean;
  active: boolean;
}

export interface Item {
  name: string;
  count: number;
  /** Carrying slots that the whole line takes. */
  slots: number;
}

export interface Skill {
  name: string;
  text: string;
}

export interface CommonCharacter {
  id: string;
  name: string;
  role: (typeof ROLES)[number];
  example: boolean;
  inTrash: boolean;
  concept: string;
  species: string;
  archetype: string;
  characteristics: Scores;
  karma: number;
  health: Track;
  akasha: Track;
  fate: (typeof FATES)[number] | null;
  turnsBled: number;
  magicDefenseLowered: boolean;
  weapons: Weapon[];
  unarmedDamage: string;
  /** The armor being worn. */
  armor: Armor | null;
  spareArmor: Armor[];
  effects: Effect[];
  items: Item[];
  gold: number;
  silver: number;
  skills: Skill[];
  description: string;
  notes: string;
}

export interface LevelCharacter extends CommonCharacter {
  rules: 'level';
  level: number;
  /** `null` until the player chooses; the highest score is used meanwhile. The same goes for `unarmed`. */
  spellcasting: (typeof SPELLCASTING_CHOICES)[number] | null;
  unarmed: (typeof UNARMED_CHOICES)[number] | null;
}

export interface DieCodeCharacter extends CommonCharacter {
  rules: 'die-code';
  /** Dice that replace those of the score; empty where the table applies. */
  dieCodes: Record<Characteristic, string>;
}

export type Character = LevelCharacter | DieCodeCharacter;

export type RulesId = Character['rules'];

export const full = (max: number): Track => ({ current: max, max });

/** A name that is safe to quote in a line. */
export const nameOf = ({ name }: { name: string }, letters?: number): string => shorten(name, letters) || 'Unnamed';

export const blankCommon = (id: string, score: number, unarmedDamage: string): CommonCharacter => ({
  id,
  name: '',
  role: 'hero',
  example: false,
  inTrash: false,
  concept: '',
  species: '',
  archetype: '',
  characteristics: perCharacteristic(() => score),
  karma: 0,
  health: full(0),
  akasha: full(0),
  fate: null,
  turnsBled: 0,
  magicDefenseLowered: false,
  weapons: [],
  unarmedDamage,
  armor: null,
  spareArmor: [],
  effects: [],
  items: [],
  gold: 0,
  silver: 0,
  skills: [],
  description: '',
  notes: '',
});
