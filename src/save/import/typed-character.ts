import * as v from 'valibot';
import { perSimpleField } from '../../play/fields/character-fields';
import { isObject } from '../../play/is-object';
import { parseDate } from '../../play/log/dates';
import { ACTION_RESULTS, ACTION_ROLLS, blankAction, type Action } from '../../rules/character/action';
import {
  ARMOR_TYPES,
  blankArmor,
  blankEffect,
  blankItem,
  blankSkill,
  blankWeapon,
  FATES,
  full,
  ROLES,
  SPELLCASTING_CHOICES,
  TALENT_IDS,
  UNARMED_CHOICES,
  WEAPON_SIZES,
  type Armor,
  type Character,
  type CommonCharacter,
  type DieCodeCharacter,
  type Effect,
  type Item,
  type JournalEntry,
  type LevelCharacter,
  type ListEntry,
  type Minion,
  type RulesId,
  type Skill,
  type Summoned,
  type Track,
  type Weapon,
} from '../../rules/character/character';
import { CHARACTERISTICS, perCharacteristic, type Characteristic } from '../../rules/character/characteristics';
import { itemNamed, wield, withActionsLinked } from '../../rules/character/gear';
import { NO_GOODS, type Goods } from '../../rules/character/goods';
import { blankMinion, blankSummoned } from '../../rules/character/minion';
import { CODES, type Code } from '../../rules/checks/codes';
import { tidyDice, tidyOptionalDice } from '../../rules/dice/notation';
import { BONUS, COINS, plainSigns } from '../../rules/numbers';
import { ok, refuse, type Result } from '../../rules/result';
import { folded, shorten, withCommas } from '../../rules/text';
import { BANDS } from '../../rules/versions/die-code/scores';
import { CRITICAL_DAMAGES, TIE_WINNERS, TURN_ORDERS, type HouseRules } from '../../rules/versions/house-rules';
import { LEVELS } from '../../rules/versions/level/settings';
import type { RuleSet } from '../../rules/versions/rule-set';
import { DEFAULT_RULES, RULES, RULES_IDS } from '../../rules/versions/versions';
import { isPortrait, MAX_PORTRAIT_LETTERS } from '../records/limits';
import {
  filled,
  flag,
  group,
  list,
  mapped,
  oneOf,
  orJust,
  readField,
  readRecord,
  someOf,
  typed,
  typedCount,
  typedId,
  typedLine,
  typedParagraphs,
  whole,
  type Field,
  type Fields,
} from './fields';
import { valueAt } from './keys';
import { faultInPortrait } from './portrait-size';
import { ROOM } from './size-limits';

const optionalDice = typed('dice', tidyOptionalDice);
const codeNames = (code: Code): string[] => RULES_IDS.map((each) => RULES[each].codes[code].name);

export const typedRulesId = oneOf(RULES_IDS, (id) => [RULES[id].name]);

const longTrack = mapped(group<Track>({ current: typedCount, max: typedCount }), ({ current, max }) => ({
  current: current ?? max ?? 0,
  max: max ?? current ?? 0,
}));

/** Reads points with a maximum, typed as `12`, `"7/12"` or an object. */
const track: Field<Track> = v.lazy((input) => {
  if (isObject(input)) return longTrack;
  const [current, max, ...more] = typeof input === 'string' ? plainSigns(input).split('/') : [];
  return max !== undefined && more.length === 0
    ? v.pipe(
        mapped(v.unknown(), (): unknown => ({ current, max })),
        longTrack,
      )
    : mapped(typedCount, full);
});

/** Gives the next free number to each entry whose id is missing or taken. The same text always gets the same ids. */
function withIds<T extends { id: string }>(entries: T[]): T[] {
  const given = new Set(entries.map(({ id }) => id));
  const used = new Set(['']);
  let next = 0;
  return entries.map((entry) => {
    let { id } = entry;
    if (used.has(id))
      do id = `${++next}`;
      while (given.has(id));
    used.add(id);
    return { ...entry, id };
  });
}

const entry = <T extends ListEntry>(fields: Omit<Fields<T>, keyof ListEntry>): Field<Partial<T>> =>
  orJust('name', group<T>({ id: typedId, name: typedLine, ...fields } as Fields<T>));

const entries = <T extends ListEntry>(
  fields: Omit<Fields<T>, keyof ListEntry>,
  fill: (given: Partial<T>) => T,
): Field<T[]> => mapped(list(mapped(entry(fields), fill)), withIds);

const armor = mapped(
  entry<Armor>({ type: oneOf(ARMOR_TYPES), points: track, description: typedParagraphs }),
  (given) => ({
    ...blankArmor(''),
    ...given,
  }),
);

const effects = entries<Effect>(
  {
    bonus: typed('dice', tidyDice),
    codes: someOf(CODES, codeNames),
    lasting: flag,
    active: flag,
    condition: flag,
    turns: typedCount,
  },
  (given) => ({
    ...blankEffect(''),
    codes: [...CODES],
    lasting: true,
    active: false,
    ...given,
    ...((given.condition || given.turns) && { condition: true, lasting: false, active: true }),
  }),
);

const weapons = ({ startingDamage }: RuleSet): Field<Weapon[]> =>
  v.pipe(
    list(
      entry<Weapon>({ size: oneOf(WEAPON_SIZES), damage: optionalDice, inHand: flag, description: typedParagraphs }),
    ),
    v.check((all) => all.filter(({ inHand }) => inHand).length <= 1, 'Only one weapon can be in hand.'),
    v.transform((all) => {
      const held = all.find(({ inHand }) => inHand) ?? all.find(({ inHand }) => inHand === undefined);
      return withIds(all.map((given) => ({ ...blankWeapon('', startingDamage), ...given, inHand: given === held })));
    }),
  );

/** Infers what an action rolls from its other fields, when the file does not say. */
function impliedRoll({ code, characteristics, dice }: Partial<Action>): Action['roll'] {
  if (code) return 'code';
  if (characteristics) return 'contest';
  return dice ? 'dice' : 'none';
}

const actions = entries<Action>(
  {
    example: flag,
    roll: oneOf(ACTION_ROLLS),
    code: oneOf(CODES, codeNames),
    characteristics: someOf(CHARACTERISTICS),
    defending: flag,
    dice: optionalDice,
    then: oneOf(ACTION_RESULTS),
    amount: optionalDice,
    codes: someOf(CODES, codeNames),
    turns: typedCount,
    akasha: typedCount,
    karma: typedCount,
    item: typedLine,
    itemId: typedId,
  },
  (given) => ({ ...blankAction(''), roll: impliedRoll(given), ...given }),
);

const skills = entries<Skill>(
  {
    text: typedParagraphs,
    code: v.nullable(oneOf(CODES, codeNames)),
    characteristics: someOf(CHARACTERISTICS),
    dice: optionalDice,
  },
  (given) => ({ ...blankSkill(''), ...given }),
);

const items = entries<Item>(
  { count: typedCount, slots: typedCount, damage: optionalDice, description: typedParagraphs },
  (given) => ({ ...blankItem(''), ...given }),
);

/** An encounter's loot or a party's stash. Nothing in it is in hand. */
export const typedGoods = (rules: RuleSet): Field<Goods> =>
  v.pipe(
    filled<Goods>(
      {
        gold: whole(COINS),
        silver: whole(COINS),
        items,
        weapons: mapped(weapons(rules), (all) => all.map((each) => ({ ...each, inHand: false }))),
        spareArmor: mapped(list(armor), withIds),
        actions,
      },
      NO_GOODS,
    ),
    v.transform((goods) => withActionsLinked(goods)),
  );

export const typedJournal = v.pipe(
  list(
    filled<JournalEntry>(
      { date: typed('a date', parseDate), title: typedLine, text: typedParagraphs },
      { date: '', title: '', text: '' },
    ),
  ),
  v.check((all) => all.every(({ date }) => date), 'Each entry needs a date, such as 2026-12-26.'),
  v.check((all) => new Set(all.map(({ date }) => date)).size === all.length, 'Two entries have the same date.'),
);

const portrait = typed('a picture', (text) => {
  const fault = isPortrait(text)
    ? text && faultInPortrait(text)
    : `It must be an embedded WebP, JPEG or PNG picture of up to ${withCommas(MAX_PORTRAIT_LETTERS)} letters, never an address.`;
  return fault ? refuse(fault) : ok(text);
});

export const typedHouseRules: Field<HouseRules> = group<Required<HouseRules>>({
  ties: oneOf(TIE_WINNERS),
  criticals: flag,
  criticalDamage: oneOf(CRITICAL_DAMAGES),
  successAt: whole(BONUS),
  criticalAt: whole(BONUS),
  dieCodes: group<Record<string, string>>(Object.fromEntries(BANDS.map(({ name }) => [name, optionalDice]))),
  turnOrder: oneOf(TURN_ORDERS),
});

const eight = <T>(field: Field<T>, defaults: Record<Characteristic, T>): Field<Record<Characteristic, T>> =>
  filled<Record<Characteristic, T>>(
    perCharacteristic(() => field),
    defaults,
  );

const minions = (rules: RuleSet): Field<Minion[]> =>
  entries<Minion>(
    {
      cost: typedCount,
      level: whole(LEVELS),
      characteristics: eight(whole(rules.scoreRange), rules.blank('').characteristics),
      health: mapped(track, ({ max }) => max),
      weapons: weapons(rules),
      unarmedDamage: optionalDice,
      armor: v.nullable(mapped(armor, (each) => ({ ...each, id: each.id || '1' }))),
      description: typedParagraphs,
    },
    (given) => ({ ...blankMinion(rules, ''), ...given }),
  );

const oneSummoned = filled<Summoned>(
  {
    id: typedId,
    minion: typedLine,
    number: typedCount,
    wounds: typedCount,
    armorLost: typedCount,
    effects,
    magicDefenseLowered: flag,
    kept: flag,
  },
  { ...blankSummoned('', ''), number: 0 },
);

/** Ties each minion in play to the saved one that it names by id or by name, and numbers those that have no number. */
function withSummonedLinked(master: Character): Result<Character> {
  const summoned: Summoned[] = [];
  for (const [at, each] of master.summoned.entries()) {
    const { minions: saved } = master;
    const minion =
      saved.find(({ id }) => id === each.minion) ?? saved.find(({ name }) => folded(name) === folded(each.minion));
    if (!minion)
      return refuse(`summoned › ${at + 1}: “${shorten(each.minion)}” is not one of this character’s minions.`);
    summoned.push({ ...each, minion: minion.id });
  }
  for (const each of summoned.filter(({ number }) => number === 0)) {
    const taken = summoned.flatMap(({ minion, number }) => (minion === each.minion ? [number] : []));
    while (taken.includes(each.number)) each.number++;
  }
  return ok({ ...master, summoned });
}

const commonFields = (rules: RuleSet): Fields<CommonCharacter> => ({
  id: typedId,
  ...perSimpleField({ line: typedLine, paragraphs: typedParagraphs, flag, count: typedCount }),
  role: oneOf(ROLES),
  characteristics: eight(whole(rules.scoreRange), rules.blank('').characteristics),
  health: track,
  akasha: track,
  fate: v.nullable(oneOf(FATES)),
  weapons: weapons(rules),
  swung: typedLine,
  unarmedDamage: optionalDice,
  armor: v.nullable(armor),
  spareArmor: list(armor),
  armorPlace: typedCount,
  effects,
  items,
  gold: whole(COINS),
  silver: whole(COINS),
  skills,
  minions: minions(rules),
  summoned: mapped(list(orJust('minion', oneSummoned)), withIds),
  actions,
  houseRules: typedHouseRules,
  journal: typedJournal,
  portrait,
});

/** The worn armor and the spare ones share one set of ids. */
function withArmorIds(given: Partial<Character>): Partial<Character> {
  const all = withIds([...(given.armor ? [given.armor] : []), ...(given.spareArmor ?? [])]);
  return { ...given, ...(given.armor && { armor: all.shift() }), ...(given.spareArmor && { spareArmor: all }) };
}

/** Any of the fields of a character of each version. */
export const TYPED_FIELDS: Record<RulesId, Field<Partial<Character>>> = {
  level: mapped(
    group<LevelCharacter>({
      ...commonFields(RULES.level),
      rules: mapped(typedRulesId, () => 'level'),
      level: whole(LEVELS),
      spellcasting: v.nullable(oneOf(SPELLCASTING_CHOICES)),
      unarmed: v.nullable(oneOf(UNARMED_CHOICES)),
      talent: v.nullable(oneOf([...TALENT_IDS, 'none'] as const, (id) => [`${id}s`])),
      talentName: typedLine,
    }),
    withArmorIds,
  ),
  'die-code': mapped(
    group<DieCodeCharacter>({
      ...commonFields(RULES['die-code']),
      rules: mapped(typedRulesId, () => 'die-code'),
      dieCodes: eight(
        optionalDice,
        perCharacteristic(() => ''),
      ),
    }),
    withArmorIds,
  ),
};

/** The item in hand can be given by its name. */
function withSwungFound(character: Character): Character {
  const { swung, items: pack } = character;
  const item = swung && !pack.some(({ id }) => id === swung) && itemNamed(character, swung);
  return item ? { ...wield(character, undefined), swung: item.id } : character;
}

/** The version that a typed character or encounter names. */
export function versionIn(input: unknown): Result<RulesId> {
  const rules = readField(typedRulesId, (isObject(input) && valueAt(input, 'rules')) || DEFAULT_RULES);
  return rules.ok ? rules : refuse(`rules: ${rules.message}`);
}

/** Reads one character, of any format. Its id is empty when the input gives none. */
export function decodeCharacter(input: unknown, room = ROOM.typed): Result<Character> {
  const rules = versionIn(input);
  if (!rules.ok) return rules;
  const given = readRecord(TYPED_FIELDS[rules.value], input, room);
  return given.ok
    ? withSummonedLinked(
        withSwungFound(withActionsLinked({ ...RULES[rules.value].blank(''), ...given.value } as Character)),
      )
    : given;
}
