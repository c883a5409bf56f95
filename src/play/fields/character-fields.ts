import type {
  Character,
  DieCodeCharacter,
  Effect,
  LevelCharacter,
  Minion,
  Skill,
  Summoned,
  Track,
} from '../../rules/character/character';
import { armorsOf, withArmors } from '../../rules/character/gear';
import { clamp, COINS, COUNT } from '../../rules/numbers';
import type { EntryFields, Layout, RecordFields, Simple } from './field';
import {
  ACTION,
  ARMOR,
  fromArmorFields,
  mendedItems,
  ITEM,
  toArmorFields,
  toWeaponFields,
  WEAPON,
  type ArmorFields,
  type WeaponFields,
} from './goods-fields';
import { JOURNAL, journalFrom, pagesOf, type Page } from './journal-fields';

/** The fields that are stored in one shape and merged in another. */
type Reshaped = 'health' | 'akasha' | 'weapons' | 'armor' | 'spareArmor' | 'armorPlace';

interface CharacterFields
  extends
    Omit<LevelCharacter, Reshaped | 'journal' | 'rules'>,
    Omit<DieCodeCharacter, keyof LevelCharacter>,
    Pick<Character, 'rules'> {
  health: number;
  maxHealth: number;
  akasha: number;
  maxAkasha: number;
  weapons: WeaponFields[];
  /** The id of the weapon in hand. */
  wielded: string | null;
  armors: ArmorFields[];
  /** The id of the armor that is worn. */
  worn: string | null;
  journal: Page[];
}

const EFFECT: EntryFields<Effect> = {
  name: { merge: 'value', word: 'name' },
  bonus: { merge: 'value', word: 'bonus' },
  codes: { merge: 'value', word: 'codes' },
  lasting: { merge: 'value', word: 'lasting' },
  active: { merge: 'value', word: 'active' },
  condition: { merge: 'value', word: 'condition' },
  turns: { merge: 'value', word: 'turns' },
};

const SKILL: EntryFields<Skill> = {
  name: { merge: 'value', word: 'name' },
  text: { merge: 'text', word: 'text' },
  code: { merge: 'value', word: 'code' },
  characteristics: { merge: 'value', word: 'characteristics' },
  dice: { merge: 'value', word: 'bonus' },
};

const MINION: EntryFields<Minion> = {
  name: { merge: 'value', word: 'name' },
  cost: { merge: 'value', word: 'cost' },
  level: { merge: 'value', word: 'level' },
  characteristics: { merge: 'group', each: 'value', word: 'characteristics' },
  health: { merge: 'value', word: 'Health' },
  weapons: { merge: 'value', word: 'weapons' },
  unarmedDamage: { merge: 'value', word: 'bare-handed damage' },
  armor: { merge: 'value', word: 'armor' },
  description: { merge: 'text', word: 'description' },
};

const SUMMONED: EntryFields<Summoned> = {
  minion: { merge: 'value', word: '' },
  number: { merge: 'value', word: 'number' },
  wounds: { merge: 'count', word: 'wounds' },
  armorLost: { merge: 'count', word: 'Armor Points lost' },
  effects: { merge: 'value', word: 'conditions' },
  magicDefenseLowered: { merge: 'value', word: 'defense against magic lowered' },
  kept: { merge: 'value', word: 'kept after a fight' },
};

const FIELDS = {
  id: { merge: 'value', part: 'thisBrowser', word: '' },
  inTrash: { merge: 'value', part: 'thisBrowser', word: '', holds: 'flag' },
  name: { merge: 'value', part: 'sheet', word: 'Name', holds: 'line' },
  rules: { merge: 'value', part: 'sheet', word: 'Rules' },
  role: { merge: 'value', part: 'sheet', word: 'Role' },
  example: { merge: 'value', part: 'sheet', word: 'Marked as an example', holds: 'flag' },
  concept: { merge: 'value', part: 'sheet', word: 'Concept', holds: 'line' },
  species: { merge: 'value', part: 'sheet', word: 'Species', holds: 'line' },
  archetype: { merge: 'value', part: 'sheet', word: 'Archetype', holds: 'line' },
  level: { merge: 'value', part: 'sheet', word: 'Level' },
  characteristics: { merge: 'group', each: 'value', part: 'sheet', word: 'Characteristics' },
  dieCodes: { merge: 'group', each: 'value', part: 'sheet', word: 'Die codes' },
  spellcasting: { merge: 'value', part: 'sheet', word: 'Spellcasting' },
  unarmed: { merge: 'value', part: 'sheet', word: 'Bare-handed attack' },
  talent: { merge: 'value', part: 'sheet', word: 'Talent' },
  talentName: { merge: 'value', part: 'sheet', word: 'Talent name' },
  karma: { merge: 'count', part: 'sheet', word: 'Karma', holds: 'count' },
  health: { merge: 'count', part: 'sheet', word: 'Health' },
  maxHealth: { merge: 'value', part: 'sheet', word: 'Maximum Health' },
  fate: { merge: 'value', part: 'sheet', word: 'State' },
  awardedLevel: { merge: 'value', part: 'sheet', word: 'Level awarded', holds: 'count' },
  turnsBled: { merge: 'value', part: 'sheet', word: 'Turns bled', holds: 'count' },
  akasha: { merge: 'count', part: 'sheet', word: 'Akasha' },
  maxAkasha: { merge: 'value', part: 'sheet', word: 'Maximum Akasha' },
  magicDefenseLowered: { merge: 'value', part: 'sheet', word: 'Defense against magic', holds: 'flag' },
  weapons: { merge: 'list', entry: WEAPON, part: 'sheet', word: 'Weapon' },
  wielded: { merge: 'value', part: 'sheet', word: 'In hand' },
  swung: { merge: 'value', part: 'sheet', word: 'Item in hand' },
  unarmedDamage: { merge: 'value', part: 'sheet', word: 'Bare-handed damage' },
  armors: { merge: 'list', entry: ARMOR, part: 'sheet', word: 'Armor' },
  worn: { merge: 'value', part: 'sheet', word: 'Armor worn' },
  armorFirst: { merge: 'value', part: 'sheet', word: 'Damage comes off', holds: 'flag' },
  effects: { merge: 'list', entry: EFFECT, part: 'sheet', word: 'Effect' },
  items: { merge: 'list', entry: ITEM, part: 'sheet', word: 'Item' },
  gold: { merge: 'coins', part: 'sheet', word: 'Gold' },
  silver: { merge: 'coins', part: 'sheet', word: 'Silver' },
  skills: { merge: 'list', entry: SKILL, part: 'sheet', word: 'Skill' },
  minions: { merge: 'list', entry: MINION, part: 'sheet', word: 'Minion' },
  summoned: { merge: 'list', entry: SUMMONED, part: 'sheet', word: 'Minion in play' },
  actions: { merge: 'list', entry: ACTION, part: 'sheet', word: 'Action' },
  houseRules: { merge: 'group', each: 'value', part: 'houseRules', word: 'House rules' },
  description: { merge: 'text', part: 'notes', word: 'Description', holds: 'paragraphs' },
  notes: { merge: 'text', part: 'notes', word: 'Notes', holds: 'paragraphs' },
  journal: JOURNAL,
  portrait: { merge: 'value', part: 'portrait', word: 'Portrait' },
} satisfies RecordFields<CharacterFields>;

type Declared = typeof FIELDS;

type PerSimpleField<ByKind extends Record<Simple, unknown>> = {
  [Name in keyof Declared as Declared[Name] extends { holds: Simple } ? Name : never]: Declared[Name] extends {
    holds: infer Kind extends Simple;
  }
    ? ByKind[Kind]
    : never;
};

/** For each field that holds a simple value, what `byKind` has for that kind of value. */
export const perSimpleField = <ByKind extends Record<Simple, unknown>>(byKind: ByKind): PerSimpleField<ByKind> =>
  Object.fromEntries(
    Object.entries(FIELDS).flatMap(([name, field]) =>
      'holds' in field && field.holds ? [[name, byKind[field.holds]]] : [],
    ),
  ) as PerSimpleField<ByKind>;

function toFields(character: Character): CharacterFields {
  const { health, akasha, weapons, armor, spareArmor, armorPlace, journal, ...rest } = character;
  return {
    ...rest,
    health: health.current,
    maxHealth: health.max,
    akasha: akasha.current,
    maxAkasha: akasha.max,
    weapons: weapons.map(toWeaponFields),
    wielded: weapons.find(({ inHand }) => inHand)?.id ?? null,
    armors: armorsOf({ armor, spareArmor, armorPlace }).map(toArmorFields),
    worn: armor?.id ?? null,
    journal: pagesOf(journal),
  } as CharacterFields;
}

function fromFields(fields: CharacterFields): Character {
  const { health, maxHealth, akasha, maxAkasha, weapons, wielded, armors, worn, journal, ...rest } = fields;
  const character = {
    ...rest,
    health: { current: health, max: maxHealth },
    akasha: { current: akasha, max: maxAkasha },
    weapons: weapons.map((each) => ({ ...each, inHand: each.id === wielded })),
    journal: journalFrom(journal),
  };
  const all = armors.map(fromArmorFields);
  return withArmors({ ...character, armor: null, spareArmor: [], armorPlace: 0 } as Character, all, worn ?? undefined);
}

/** Caps merged points at their maximum, unless one side already had them higher. */
function withinMaximum({ current, max }: Track, sides: readonly (Track | undefined)[]): Track {
  const over = sides.map((side) => (side && side.max > 0 && side.current > side.max ? side.current : 0));
  return { current: clamp(current, { min: 0, max: max > 0 ? Math.max(max, ...over) : COUNT.max }), max };
}

/** After a merge, healing does nothing for a dead character, and gets a fallen one back up. */
function withFateAndHealthAgreed(merged: Character, sides: readonly Character[]): Character {
  const disagree = ({ health, fate, turnsBled }: Character): boolean => health.current > 0 && (!!fate || turnsBled > 0);
  if (!disagree(merged) || sides.some(disagree)) return merged;
  return merged.fate === 'dead'
    ? { ...merged, health: { ...merged.health, current: 0 } }
    : { ...merged, fate: null, turnsBled: 0 };
}

function mend(merged: Character, sides: readonly Character[]): Character {
  const trackOf = (vital: 'health' | 'akasha'): Track =>
    withinMaximum(
      merged[vital],
      sides.map((side) => side[vital]),
    );
  const armors = armorsOf(merged).map((armor) => ({
    ...armor,
    points: withinMaximum(
      armor.points,
      sides.map((side) => armorsOf(side).find(({ id }) => id === armor.id)?.points),
    ),
  }));
  const bounded = {
    ...merged,
    summoned: merged.summoned.flatMap((each) => {
      const minion = merged.minions.find(({ id }) => id === each.minion);
      if (!minion) return [];
      return { ...each, wounds: clamp(each.wounds, COUNT), armorLost: clamp(each.armorLost, COUNT) };
    }),
    health: trackOf('health'),
    akasha: trackOf('akasha'),
    karma: clamp(merged.karma, COUNT),
    gold: clamp(merged.gold, COINS),
    silver: clamp(merged.silver, COINS),
    items: mendedItems(merged.items, sides),
  };
  return withFateAndHealthAgreed(withArmors(bounded, armors, merged.armor?.id), sides);
}

export const CHARACTER_LAYOUT: Layout<Character, CharacterFields> = { fields: FIELDS, toFields, fromFields, mend };
