import { dequal } from 'dequal/lite';
import type { Armor, Character, JournalEntry, Track, Weapon } from '../rules/character/character';
import { armorsOf, weaponInHand, withArmors } from '../rules/character/gear';
import type { Combatant, Encounter } from './encounter/encounter';

// What counts as one field when records are compared. Values that only make sense together are put in a tuple, which is
// never taken apart, and a choice among a list's entries is a field beside the list.

/** A character, an encounter or a party. */
export interface Comparable {
  id: string;
}

type Fields = Record<string, unknown>;

/** A track's points apart from its maximum. A full track stays full as the maximum moves, so those are `'full'`. */
export type Points = [current: number | 'full', isOverMaximum: boolean];

/** Health, fate and turns bled are one field, or a merge could leave a hero dead at full Health. */
export type Life = [health: Points, fate: Character['fate'], turnsBled: number];

interface CharacterFields extends Omit<
  Character,
  'health' | 'fate' | 'turnsBled' | 'akasha' | 'weapons' | 'armor' | 'spareArmor' | 'armorPlace'
> {
  life: Life;
  maxHealth: number;
  akasha: Points;
  maxAkasha: number;
  weapons: Omit<Weapon, 'inHand'>[];
  /** The id of the weapon in hand. */
  wielded: string | null;
  armors: (Omit<Armor, 'points'> & { points: Points; maxPoints: number })[];
  worn: string | null;
}

interface EncounterFields extends Omit<Encounter, 'round' | 'acting' | 'acted' | 'opening' | 'combatants'> {
  turn: [Encounter['round'], Encounter['acting'], Encounter['acted'], Encounter['opening']];
  combatants: (Omit<Combatant, 'copy' | 'was'> & { copy: [Combatant['copy'], Combatant['was']] })[];
}

const pointsOf = ({ current, max }: Track): Points => [current === max ? 'full' : current, max > 0 && current > max];

const trackFrom = ([current, isOverMaximum]: Points, max: number): Track => ({
  current: current === 'full' || (max > 0 && current > max && !isOverMaximum) ? max : current,
  max,
});

const byDate = (journal: readonly JournalEntry[]): JournalEntry[] =>
  journal.toSorted((a, b) => (a.date < b.date ? -1 : 1));

function fieldsOfCharacter(character: Character): CharacterFields {
  const { health, fate, turnsBled, akasha, weapons, armor, spareArmor, armorPlace, ...rest } = character;
  return {
    ...rest,
    life: [pointsOf(health), fate, turnsBled],
    maxHealth: health.max,
    akasha: pointsOf(akasha),
    maxAkasha: akasha.max,
    weapons: weapons.map(({ id, name, description, size, damage }) => ({ id, name, description, size, damage })),
    wielded: weaponInHand(character)?.id ?? null,
    armors: armorsOf({ armor, spareArmor, armorPlace }).map(({ points, ...each }) => ({
      ...each,
      points: pointsOf(points),
      maxPoints: points.max,
    })),
    worn: armor?.id ?? null,
  };
}

function characterFrom(fields: CharacterFields): Character {
  const { life, maxHealth, akasha, maxAkasha, weapons, wielded, armors, worn, ...rest } = fields;
  const [health, fate, turnsBled] = life;
  const character = {
    ...rest,
    health: trackFrom(health, maxHealth),
    fate,
    turnsBled,
    akasha: trackFrom(akasha, maxAkasha),
    weapons: weapons.map((each) => ({ ...each, inHand: each.id === wielded })),
  };
  const all = armors.map(({ points, maxPoints, ...each }) => ({ ...each, points: trackFrom(points, maxPoints) }));
  return withArmors(character as Character, all, worn ?? undefined);
}

const fieldsOfEncounter = ({ round, acting, acted, opening, combatants, ...rest }: Encounter): EncounterFields => ({
  ...rest,
  turn: [round, acting, acted, opening],
  combatants: combatants.map(({ copy, was, ...each }) => ({ ...each, copy: [copy, was] })),
});

function encounterFrom({ turn: [round, acting, acted, opening], combatants, ...rest }: EncounterFields): Encounter {
  return {
    ...rest,
    ...{ round, acting, acted, opening },
    combatants: combatants.map(({ copy: [copy, was], ...each }) => ({ ...each, copy, was })),
  };
}

const withJournalInOrder = <T extends object>(record: T): T =>
  'journal' in record ? { ...record, journal: byDate(record.journal as JournalEntry[]) } : record;

/** A record as it is compared. */
export function fieldsOf(record: Comparable): object {
  if ('combatants' in record) return fieldsOfEncounter(record as Encounter);
  return withJournalInOrder('health' in record ? fieldsOfCharacter(record as Character) : record);
}

export function fromFields(fields: Fields): object {
  if ('combatants' in fields) return encounterFrom(fields as unknown as EncounterFields);
  return withJournalInOrder('life' in fields ? characterFrom(fields as unknown as CharacterFields) : fields);
}

/** The fields of a character that something changed, before and after. */
export interface SheetEdit {
  from: Partial<Character>;
  to: Partial<Character>;
}

/** Keys that describe one thing between them, so that an edit holds all or none. */
const TOGETHER = [
  ['armor', 'spareArmor', 'armorPlace'],
  ['health', 'fate', 'turnsBled'],
];

export function editBetween(before: Character, after: Character): SheetEdit {
  const keys = (Object.keys(after) as (keyof Character)[])
    .filter((key) => !dequal(before[key], after[key]))
    .flatMap((key) => TOGETHER.find((group) => group.includes(key)) ?? key);
  const part = (whole: Character): Partial<Character> =>
    Object.fromEntries(Object.entries(whole).filter(([key]) => keys.includes(key)));
  return { from: part(before), to: part(after) };
}
