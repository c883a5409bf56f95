import { nameOf, type Character, type RulesId } from '../../rules/character/character';
import { NO_GOODS } from '../../rules/character/goods';
import { fresh } from '../../rules/character/vitals';
import { RULES, rulesOf } from '../../rules/versions/versions';
import { ownFields } from '../fields/copy-fields';
import { sheetOf, withCopy, type Combatant, type Encounter, type Roster } from './encounter';
import { withPerceptions } from './minions';
import { orderAfterMove } from './order-by-hand';
import { fightersOf } from './turns';

export const MAX_COMBATANTS = 100;

const UNSTARTED = { order: [], round: 0, acting: null, acted: [], opening: { effects: [], wasBleeding: false } };

export const blankEncounter = (id: string, rules: RulesId): Encounter => ({
  id,
  name: '',
  inTrash: false,
  rules,
  houseRules: {},
  party: '',
  loot: NO_GOODS,
  notes: '',
  handouts: [],
  combatants: [],
  numbers: {},
  fight: 0,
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
  was: null,
  number: 0,
});

/** Takes characters out of an encounter. A hero leaves, and a foe's copy stores all of its template's fields. */
export function withoutCharacters(
  encounter: Encounter,
  isGone: (id: string) => boolean,
  characters: Roster,
): Encounter {
  if (!encounter.combatants.some(({ character }) => isGone(character))) return encounter;
  const combatants = encounter.combatants.flatMap((each) => {
    if (!isGone(each.character)) return [each];
    const sheet = each.copy && sheetOf(encounter, each, characters);
    if (!sheet) return [];
    const blank = { ...RULES[encounter.rules].blank(each.id), role: sheet.role };
    const { copy } = ownFields({ ...sheet, portrait: '', journal: [] }, blank);
    return [{ ...each, copy: { ...copy, name: sheet.name }, was: null, number: 0 }];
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
function withCopies(encounter: Encounter, foe: Character, ids: string[], fields: Partial<Combatant>): Encounter {
  const isKin = ({ character, copy }: Combatant): boolean => character === foe.id && !!copy;
  const kin = encounter.combatants.filter(isKin);
  let last = Math.max(encounter.numbers[foe.id] ?? 0, ...kin.map(({ number }) => number));
  const isAlone = ids.length === 1 && kin.length === 0 && last === 0;
  const combatants = [
    ...encounter.combatants,
    ...ids.map((id) => ({
      ...blankCombatant(id, foe),
      ...fields,
      id,
      copy: fields.copy ?? {},
      was: fields.copy ? null : {},
    })),
  ].map((each) => (isKin(each) && each.number === 0 && !isAlone ? { ...each, number: ++last } : each));
  return { ...encounter, combatants, numbers: { ...encounter.numbers, [foe.id]: last } };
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
  if (character.role === 'foe') return withCopies(joined, character, ids, fields);
  const setsRules =
    !encounter.party && combatants.every(({ copy }) => copy) && Object.keys(encounter.houseRules).length === 0;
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
export function resetEncounter({ openTurns: _, settled: __, ...encounter }: Encounter, characters: Roster): Encounter {
  const unstarted = {
    ...encounter,
    ...UNSTARTED,
    fight: encounter.fight + 1,
    ...(encounter.met && { met: {} }),
    combatants: withPerceptions(encounter, new Map()).combatants,
  };
  return encounter.combatants.reduce<Encounter>((each, combatant) => {
    const sheet = combatant.copy && sheetOf(encounter, combatant, characters);
    if (!sheet) return each;
    const { items, karma, summoned } = characters.get(combatant.character) ?? sheet;
    return withCopy(each, fresh({ ...sheet, items, karma, summoned }), characters);
  }, unstarted);
}

/** Moves one combatant to a place in the order. Who has acted, and who is acting, stay as they are. */
export function withMoved(encounter: Encounter, id: string, place: number, characters: Roster): Encounter {
  return { ...encounter, order: orderAfterMove(encounter.order, fightersOf(encounter, characters), id, place) };
}
