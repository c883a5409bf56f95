import { dequal } from 'dequal/lite';
import { nameOf, withEntry, type Character, type Role, type RulesId } from '../rules/character';
import type { HouseRules } from '../rules/house-rules';
import { clipped, namer } from '../rules/text';
import { RULES, rulesOf } from '../rules/versions';
import { fresh } from '../rules/vitals';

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

export const MAX_COMBATANTS = 100;

const UNSTARTED = { order: [], round: 0, acting: null, acted: [], opening: { effects: [], wasBleeding: false } };

export const blankEncounter = (id: string, rules: RulesId): Encounter => ({
  id,
  name: '',
  inTrash: false,
  rules,
  houseRules: {},
  combatants: [],
  ...UNSTARTED,
});

export const blankCombatant = (id: string, { id: character, role }: Pick<Character, 'id' | 'role'>): Combatant => ({
  id,
  character,
  side: role,
  hidden: false,
  playerRolls: false,
  perception: null,
  copy: null,
});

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

function ownFields(sheet: Character, model: Character): Partial<Character> {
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

/** Lets an encounter do without some characters: a copy takes over all of its template, and a hero leaves. */
export function withoutCharacters(
  encounter: Encounter,
  isGone: (id: string) => boolean,
  characters: Roster,
): Encounter {
  if (!encounter.combatants.some(({ character }) => isGone(character))) return encounter;
  const combatants = encounter.combatants.flatMap((each) => {
    if (!isGone(each.character)) return [each];
    const sheet = each.copy && sheetOf(encounter, each, characters);
    return sheet
      ? [{ ...each, copy: ownFields({ ...sheet, portrait: '', journal: [] }, RULES[encounter.rules].blank('')) }]
      : [];
  });
  return { ...encounter, combatants };
}

export function obstacleToJoining(encounter: Encounter, character: Character, count: number): string | undefined {
  const name = nameOf(character);
  if (encounter.combatants.length > 0 && character.rules !== encounter.rules) {
    return `${name} follows the ${rulesOf(character).name}, and this encounter the ${rulesOf(encounter).name}.`;
  }
  if (character.role === 'hero' && (count > 1 || encounter.combatants.some(({ id }) => id === character.id))) {
    return `${name} is a hero, and can be in an encounter only once.`;
  }
  return encounter.combatants.length + count > MAX_COMBATANTS
    ? `An encounter holds at most ${MAX_COMBATANTS} combatants.`
    : undefined;
}

/** One copy goes by its template's name. Several are numbered, the first too. */
function withCopies(combatants: Combatant[], foe: Character, ids: string[], fields: Partial<Combatant>): Combatant[] {
  const isKin = ({ character, copy }: Combatant): boolean => character === foe.id && !!copy;
  const isAlone = ids.length === 1 && !combatants.some(isKin);
  const name = namer(
    combatants.flatMap((each) => (isKin(each) && each.copy?.name === foe.name ? [] : (each.copy?.name ?? []))),
  );
  const numbered = (): string => name(isAlone ? foe.name : `${clipped(foe.name, 200)} 1`.trim());
  return [
    ...combatants.map((each) =>
      isKin(each) && each.copy?.name === foe.name ? { ...each, copy: { ...each.copy, name: numbered() } } : each,
    ),
    ...ids.map((id) => ({ ...blankCombatant(id, foe), ...fields, id, copy: { name: numbered(), ...fields.copy } })),
  ];
}

/** Adds a hero, or a copy of a foe for each id. The first to join sets the version, and the first hero the house rules. */
export function withJoined(
  encounter: Encounter,
  character: Character,
  ids: string[],
  fields: Partial<Combatant> = {},
): Encounter {
  const { combatants } = encounter;
  const joined = { ...encounter, rules: character.rules };
  if (character.role === 'foe') return { ...joined, combatants: withCopies(combatants, character, ids, fields) };
  const setsRules = combatants.every(({ copy }) => copy) && Object.keys(encounter.houseRules).length === 0;
  return {
    ...joined,
    ...(setsRules && { houseRules: character.houseRules }),
    combatants: [
      ...combatants,
      { ...blankCombatant(character.id, character), ...fields, id: character.id, copy: null },
    ],
  };
}

/** Back to before the start, with every copy whole again. Heroes are the real sheets, and keep their wounds. */
export function resetEncounter(encounter: Encounter, characters: Roster): Encounter {
  const unstarted = {
    ...encounter,
    ...UNSTARTED,
    combatants: encounter.combatants.map((each) => ({ ...each, perception: null })),
  };
  return encounter.combatants.reduce<Encounter>((each, combatant) => {
    const sheet = combatant.copy && sheetOf(encounter, combatant, characters);
    if (!sheet) return each;
    const { items, karma } = characters.get(combatant.character) ?? sheet;
    return withCopy(each, fresh({ ...sheet, items, karma }), characters);
  }, unstarted);
}
