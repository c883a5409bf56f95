import { withEntry, type Character, type Role, type RulesId } from '../../rules/character/character';
import type { Goods } from '../../rules/character/goods';
import { fresh } from '../../rules/character/vitals';
import { clipped } from '../../rules/text';
import type { HouseRules } from '../../rules/versions/house-rules';
import { RULES } from '../../rules/versions/versions';
import { ownFields } from '../fields/copy-fields';
import { threeWay } from '../merge/three-way';
import type { Handout } from '../party/handout';

export interface Combatant {
  /** For a hero, this is the id of their sheet. */
  id: string;
  /** The id of a hero's sheet, or of a foe's template. */
  character: string;
  side: Role;
  hidden: boolean;
  playerRolls: boolean;
  /** This round's Perception total, where that gives the turn order. */
  perception: number | null;
  /** The same for each of their minions, by the end of its id. */
  minionTotals?: Record<string, number> | undefined;
  /** The fields in which a foe's copy differs from its template. A hero has none: theirs is the real sheet. */
  copy: Partial<Character> | null;
  /**
   * The template's values for those fields when the copy stored them. They separate the copy's changes from the
   * template's.
   */
  was: Partial<Character> | null;
  /** What tells a copy from the others of its template, as in Goblin 2. It is 0 for one that stands alone. */
  number: number;
}

/** A combatant with their sheet. */
export interface Fighter extends Combatant {
  sheet: Character;
  /** For a minion, the id of its master. */
  master?: string;
}

/** What was already counting down when the present turn began. */
export interface TurnStart {
  effects: string[];
  wasBleeding: boolean;
}

/** The turn of someone hidden, which waits for the GM while the fight in sight goes on. */
export interface OpenTurn {
  id: string;
  round: number;
  opening: TurnStart;
}

/** A combatant's id or, for one who was moved while hidden, whom they come `after`. That is empty for the first. */
export type Placing = string | { id: string; after: string };

export interface Encounter {
  id: string;
  name: string;
  inTrash: boolean;
  rules: RulesId;
  houseRules: HouseRules;
  /** The id of the party that it belongs to, or empty. */
  party: string;
  /** What End fight offers, beside what the fallen carried. What is handed out leaves it. */
  loot: Goods;
  notes: string;
  handouts: Handout[];
  /** In the order in which they were added. */
  combatants: Combatant[];
  /** The highest number that a copy of each template has had, so that none is given twice. */
  numbers: Record<string, number>;
  /** For each template, the copies that the players have met in this fight, in that order. */
  met?: Record<string, string[]> | undefined;

  /** How many times it has been reset or ended. A roll from an earlier fight leads to nothing in this one. */
  fight: number;
  /** Those whom the GM has put in order by hand. */
  order: Placing[];
  /** 0 before the start. */
  round: number;
  /** Whose turn it is among those in sight. The round and the order go on as if nobody hidden were there. */
  acting: string | null;
  /** Those whose turn in this round is over. */
  acted: string[];
  opening: TurnStart;
  /** Oldest first. For the GM, those that are not yet `settled` come before the turn of whoever is `acting`. */
  openTurns?: OpenTurn[] | undefined;
  /**
   * For whoever has ended an open turn or joined late, the last round in which they have no turn left. It is kept apart
   * from the turn in sight, so that a player can take that back whatever the hidden have done since.
   */
  settled?: Record<string, number> | undefined;
}

export type Roster = ReadonlyMap<string, Character>;

const models = new WeakMap<Character, Character>();

/** The sheet that a foe's copy starts with. Wounds that the template took in the Play view are not copied. */
function modelOf({ rules }: Encounter, { id, character, number }: Combatant, characters: Roster): Character {
  const template = characters.get(character);
  const model = template?.rules === rules ? (models.get(template) ?? fresh(template)) : RULES[rules].blank('');
  if (template?.rules === rules) models.set(template, model);
  return { ...model, id, name: numbered(model.name, number), role: 'foe', inTrash: false };
}

const numbered = (name: string, number: number): string =>
  number > 0 ? `${clipped(name, 200)} ${number}`.trim() : name;

const sheets = new WeakMap<Combatant, { template: Character | undefined; sheet: Character }>();

export function sheetOf(encounter: Encounter, combatant: Combatant, characters: Roster): Character | undefined {
  const template = characters.get(combatant.character);
  if (!combatant.copy) return template?.rules === encounter.rules && !template.inTrash ? template : undefined;
  const known = sheets.get(combatant);
  if (known && known.template === template) return known.sheet;
  const model = modelOf(encounter, combatant, characters);
  const { id, rules, role, inTrash } = model;
  const withFields = (fields: Partial<Character> | null): Character =>
    ({ ...model, ...fields, id, rules, role, inTrash }) as Character;
  const [then, own] = [withFields(combatant.was), withFields(combatant.copy)];
  // A copy keeps its wounds when the template's maximum changes. A copy with its own maximum ignores the template's.
  const sheet = threeWay(then, own, {
    ...model,
    ...(own.health.max !== then.health.max && { health: then.health }),
    ...(own.akasha.max !== then.akasha.max && { akasha: then.akasha }),
  });
  sheets.set(combatant, { template, sheet });
  return sheet;
}

export const withCombatant = (encounter: Encounter, id: string, change: Partial<Combatant>): Encounter => ({
  ...encounter,
  combatants: withEntry(encounter.combatants, id, change),
});

/** Keeps a copy's changed sheet. The template is never touched. */
export function withCopy(encounter: Encounter, sheet: Character, characters: Roster): Encounter {
  const combatant = encounter.combatants.find(({ id }) => id === sheet.id);
  return combatant
    ? withCombatant(encounter, sheet.id, ownFields(sheet, modelOf(encounter, combatant, characters)))
    : encounter;
}

/** Fills in `was` for copies from format 2 or a hand-typed file, so that they follow changes to their templates. */
export function withCopiesAnchored(encounter: Encounter, characters: Roster): Encounter {
  const numbers = { ...encounter.numbers };
  const combatants = encounter.combatants.map((each) => {
    const template = characters.get(each.character);
    const sheet = each.copy && !each.was && sheetOf(encounter, each, characters);
    if (!sheet || template?.rules !== encounter.rules) return each;
    const last = Number(/\d{1,6}$/.exec(sheet.name)?.[0] ?? 0);
    const number = numbered(template.name, last) === sheet.name ? last : each.number;
    numbers[template.id] = Math.max(number, numbers[template.id] ?? 0);
    return { ...each, number, ...ownFields(sheet, modelOf(encounter, { ...each, number }, characters)) };
  });
  return combatants.some((each, at) => each !== encounter.combatants[at])
    ? { ...encounter, combatants, numbers }
    : encounter;
}
