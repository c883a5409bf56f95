import { dequal } from 'dequal/lite';
import { withEntry, type Character, type Role, type RulesId } from '../../rules/character/character';
import type { HouseRules } from '../../rules/versions/house-rules';
import { RULES } from '../../rules/versions/versions';
import { fresh } from '../../rules/character/vitals';

export interface Combatant {
  /** A hero's is that of their sheet. */
  id: string;
  /** The id of a hero's sheet, or of a foe's template. */
  character: string;
  side: Role;
  hidden: boolean;
  playerRolls: boolean;
  /** This round's Perception total, where that gives the turn order. */
  perception: number | null;
  /** The fields in which a foe's copy differs from its template. A hero has none: theirs is the real sheet. */
  copy: Partial<Character> | null;
  /** Those fields as the template had them then, which tells what happened to the copy from what the template has become. */
  was: Partial<Character> | null;
}

/** What was already counting down when the present turn began. */
export interface Opening {
  effects: string[];
  wasBleeding: boolean;
}

export interface Encounter {
  id: string;
  name: string;
  inTrash: boolean;
  rules: RulesId;
  houseRules: HouseRules;
  /** In the order in which they were added. */
  combatants: Combatant[];
  /** Those whom the GM has put in order by hand. */
  order: string[];
  /** 0 before the start. */
  round: number;
  acting: string | null;
  /** Those whose turn in this round is over. */
  acted: string[];
  opening: Opening;
}

export type Roster = ReadonlyMap<string, Character>;

const models = new WeakMap<Character, Character>();

/** What a copy starts as. Wounds on the template itself, from the Play view, are not copied. */
function modelOf({ rules }: Encounter, { character }: Combatant, characters: Roster): Character {
  const template = characters.get(character);
  if (template?.rules !== rules) return RULES[rules].blank(character);
  const model = models.get(template) ?? fresh(template);
  models.set(template, model);
  return model;
}

const sheets = new WeakMap<Combatant, { template: Character | undefined; sheet: Character }>();

export function sheetOf(encounter: Encounter, combatant: Combatant, characters: Roster): Character | undefined {
  const template = characters.get(combatant.character);
  if (!combatant.copy) return template?.rules === encounter.rules && !template.inTrash ? template : undefined;
  const known = sheets.get(combatant);
  if (known && known.template === template) return known.sheet;
  const sheet = {
    ...modelOf(encounter, combatant, characters),
    ...combatant.copy,
    id: combatant.id,
    rules: encounter.rules,
    role: 'foe',
    inTrash: false,
  } as Character;
  sheets.set(combatant, { template, sheet });
  return sheet;
}

const NOT_COPIED: string[] = ['id', 'rules', 'role', 'inTrash'];

export function ownFields(sheet: Character, model: Character): Partial<Character> {
  const fields = Object.entries(sheet).filter(
    ([key, value]) => !NOT_COPIED.includes(key) && !dequal(value, model[key as keyof Character]),
  );
  return { ...Object.fromEntries(fields), name: sheet.name };
}

export const withCombatant = (encounter: Encounter, id: string, change: Partial<Combatant>): Encounter => ({
  ...encounter,
  combatants: withEntry(encounter.combatants, id, change),
});

/** Keeps a copy's changed sheet. The template is never touched. */
export function withCopy(encounter: Encounter, sheet: Character, characters: Roster): Encounter {
  const combatant = encounter.combatants.find(({ id }) => id === sheet.id);
  return combatant
    ? withCombatant(encounter, sheet.id, { copy: ownFields(sheet, modelOf(encounter, combatant, characters)) })
    : encounter;
}
