import * as v from 'valibot';
import {
  withCopiesAnchored,
  type Combatant,
  type Encounter,
  type OpenTurn,
  type Placing,
  type TurnStart,
} from '../../play/encounter/encounter';
import {
  blankCombatant,
  blankEncounter,
  MAX_COMBATANTS,
  obstacleToJoining,
  withJoined,
} from '../../play/encounter/lineup';
import { isObject } from '../../play/is-object';
import type { Party } from '../../play/party/party';
import { nameOf, ROLES, type Character, type RulesId } from '../../rules/character/character';
import { COINS } from '../../rules/numbers';
import { ok, refuse, type Result } from '../../rules/result';
import { DEFAULT_RULES, RULES, rulesOf } from '../../rules/versions/versions';
import {
  byName,
  filled,
  flag,
  group,
  list,
  oneOf,
  orJust,
  readRecord,
  typedId,
  typedLine,
  typedParagraphs,
  whole,
  type Field,
} from './fields';
import type { Find } from './finder';
import { TYPED_FIELDS, typedGoods, typedHouseRules, typedRulesId, versionIn } from './typed-character';
import { typedHandouts } from './typed-handouts';

/** A combatant as a file gives it: `character` is an id or a name, and may stand for several copies. */
type TypedCombatant = Partial<Combatant> & { character: string; count: number };

export type TypedEncounter = Partial<Omit<Encounter, 'combatants'>> & { combatants?: TypedCombatant[] };

const ids = list(typedId);

const combatant = (rules: RulesId): Field<TypedCombatant> =>
  v.pipe(
    orJust(
      'character',
      group<Combatant & { count: number }>({
        id: typedId,
        character: typedLine,
        count: whole({ min: 1, max: MAX_COMBATANTS }),
        side: oneOf(ROLES, (role) => [role === 'hero' ? 'heroes' : 'foes']),
        hidden: flag,
        playerRolls: flag,
        perception: v.nullable(whole({ min: -COINS.max, max: COINS.max })),
        minionTotals: byName(whole({ min: -COINS.max, max: COINS.max })),
        copy: v.nullable(TYPED_FIELDS[rules]),
        was: v.nullable(TYPED_FIELDS[rules]),
        number: whole(COINS),
      }),
    ),
    v.check(({ character }) => !!character, 'It needs a “character”: the id or the name of one.'),
    v.transform((given) => ({ character: '', count: 1, ...given })),
  );

const NOTHING_COUNTING: TurnStart = { effects: [], wasBleeding: false };

export function decodeEncounter(input: unknown, room: number): Result<TypedEncounter> {
  const rules = versionIn(input);
  if (!rules.ok) return rules;
  const opening = filled<TurnStart>({ effects: ids, wasBleeding: flag }, NOTHING_COUNTING);
  const follower = filled({ id: typedId, after: typedId }, { id: '', after: '' });
  const fields = group<Required<TypedEncounter>>({
    id: typedId,
    name: typedLine,
    inTrash: flag,
    rules: typedRulesId,
    houseRules: typedHouseRules,
    combatants: list(combatant(rules.value)),
    party: typedLine,
    notes: typedParagraphs,
    handouts: typedHandouts,
    loot: typedGoods(RULES[rules.value]),
    numbers: byName(whole(COINS)),
    met: byName(ids),
    fight: whole(COINS),
    order: list(v.lazy((given): v.GenericSchema<unknown, Placing> => (isObject(given) ? follower : typedId))),
    round: whole(COINS),
    acting: v.nullable(typedId),
    acted: ids,
    opening,
    openTurns: list(
      filled<OpenTurn>({ id: typedId, round: whole(COINS), opening }, { id: '', round: 1, opening: NOTHING_COUNTING }),
    ),
    settled: byName(whole(COINS)),
  });
  return readRecord(fields, input, room);
}

/**
 * Builds an encounter from a file. Foes with no id get one from their position, so the same file gives the same
 * encounter.
 */
export function buildEncounter(
  { combatants: listed, party: partyName = '', ...fields }: TypedEncounter,
  find: Find<Character>,
  findParty: Find<Party>,
): Result<Encounter> {
  const foundParty = partyName ? findParty(partyName) : undefined;
  // An exported encounter may be imported without its party.
  if (foundParty?.ok === false && !fields.opening) return refuse(`party: ${foundParty.message}`);
  const party = foundParty?.ok ? foundParty.value : undefined;
  const combatants: TypedCombatant[] =
    listed ?? party?.heroes.filter((id) => find(id).ok).map((character) => ({ character, count: 1 })) ?? [];
  let encounter = blankEncounter('', fields.rules ?? party?.rules ?? DEFAULT_RULES);
  const renamed = new Map<string, string>();
  const templates = new Map<string, Character>();
  const movedTemplates = new Map<string, string>();
  for (const [at, { character: named, count, ...given }] of combatants.entries()) {
    const mistake = (message: string): Result<never> => refuse(`combatants › ${at + 1}: ${message}`);
    const found = find(named);
    // An export may have a foe with its own name, which needs no template, or a hero who was in the trash.
    const isWhole = given.id && (given.copy?.name !== undefined || (given.copy === null && fields.opening));
    if (!found.ok && !isWhole) return mistake(found.message);
    const character = found.ok ? found.value : { ...RULES[encounter.rules].blank(named), role: 'foe' as const };
    if (found.ok) templates.set(character.id, character);
    movedTemplates.set(named, character.id);
    const isPlaced = given.id !== undefined && given.copy !== undefined && count === 1;
    const obstacle = isPlaced ? undefined : obstacleToJoining(encounter, character, count);
    if (obstacle) return mistake(obstacle);
    if (isPlaced) {
      const id = given.copy ? (given.id ?? '') : character.id;
      renamed.set(given.id ?? '', id);
      encounter = {
        ...encounter,
        combatants: [
          ...encounter.combatants,
          { ...blankCombatant(id, character), ...given, id, character: character.id },
        ],
      };
    } else {
      encounter = withJoined(
        encounter,
        character,
        Array.from({ length: count }, (_, copy) => `copy ${at + 1}.${copy + 1}`),
        { playerRolls: !!party?.playerRolls.includes(character.id), ...given },
      );
    }
  }
  if (new Set(encounter.combatants.map(({ id }) => id)).size < encounter.combatants.length)
    return refuse('Two of its combatants have the same id.');
  if (encounter.combatants.length > MAX_COMBATANTS && !fields.opening)
    return refuse(`An encounter holds at most ${MAX_COMBATANTS} combatants.`);
  if (party && party.rules !== encounter.rules && !fields.opening)
    return refuse(
      `party: ${nameOf(party)} follows the ${rulesOf(party).name}, and this encounter the ${rulesOf(encounter).name}.`,
    );
  const numbers = Object.entries(fields.numbers ?? {}).map(([id, last]) => [movedTemplates.get(id) ?? id, last]);
  const built = withCopiesAnchored(
    {
      ...encounter,
      party: party?.id ?? partyName,
      ...(party && { houseRules: party.houseRules }),
      ...fields,
      numbers: { ...encounter.numbers, ...Object.fromEntries(numbers) },
      ...(fields.met && {
        met: Object.fromEntries(
          Object.entries(fields.met).map(([id, copies]) => [movedTemplates.get(id) ?? id, copies]),
        ),
      }),
      rules: encounter.rules,
      inTrash: false,
    },
    templates,
  );
  const idOf = (id: string): string => renamed.get(id) ?? id;
  return ok({
    ...built,
    order: built.order.map((each) =>
      typeof each === 'string' ? idOf(each) : { id: idOf(each.id), after: idOf(each.after) },
    ),
    acted: built.acted.map(idOf),
    acting: built.acting && idOf(built.acting),
    ...(built.settled && {
      settled: Object.fromEntries(Object.entries(built.settled).map(([id, round]) => [idOf(id), round])),
    }),
    ...(built.openTurns && { openTurns: built.openTurns.map((each) => ({ ...each, id: idOf(each.id) })) }),
  });
}
