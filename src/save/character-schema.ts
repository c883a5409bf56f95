import * as v from 'valibot';
import {
  ARMOR_TYPES,
  FATES,
  full,
  ROLES,
  SPELLCASTING_CHOICES,
  UNARMED_CHOICES,
  WEAPON_SIZES,
  type Armor,
  type Character,
  type CommonCharacter,
  type DieCodeCharacter,
  type Effect,
  type Item,
  type LevelCharacter,
  type RulesId,
  type Skill,
  type Track,
  type Weapon,
} from '../rules/character';
import { perCharacteristic, type Characteristic } from '../rules/characteristics';
import { CODES, type Code } from '../rules/codes';
import { LEVELS } from '../rules/level/settings';
import { tidyDice, tidyOptionalDice } from '../rules/notation';
import { COINS, COUNT } from '../rules/numbers';
import { ok, refuse, type Result } from '../rules/result';
import type { RuleSet } from '../rules/rule-set';
import { RULES, RULES_IDS } from '../rules/versions';
import { filled, flag, group, list, mapped, oneOf, typed, whole, type Field, type Fields } from './fields';
import { keyOf, valueAt } from './keys';
import { MAX_ID_LENGTH, tidyLine, tidyParagraphs } from './limits';
import { isRecord } from './values';

const line = typed('text', tidyLine);
const paragraphs = typed('text', tidyParagraphs);
const optionalDice = typed('dice', tidyOptionalDice);
const count = whole(COUNT);
const rulesId = oneOf(RULES_IDS, (id) => [RULES[id].name]);

const id = typed('text', (text) =>
  text.length > MAX_ID_LENGTH ? refuse(`An id has at most ${MAX_ID_LENGTH} letters.`) : ok(text.trim()),
);

const longTrack = mapped(group<Track>({ current: count, max: count }), ({ current, max }) => ({
  current: current ?? max ?? 0,
  max: max ?? current ?? 0,
}));
const shortTrack = mapped(count, full);
const track: Field<Track> = v.lazy((input) => (isRecord(input) ? longTrack : shortTrack));

const armor = mapped(group<Armor>({ name: line, type: oneOf(ARMOR_TYPES), points: track }), (given): Armor => ({
  name: '',
  type: 'light',
  points: full(0),
  ...given,
}));

const codeList = mapped(list(oneOf(CODES, (code) => RULES_IDS.map((each) => RULES[each].codes[code].name))), (given) =>
  CODES.filter((code) => given.includes(code)),
);
const allCodes = mapped(oneOf(['all']), () => [...CODES]);
const codes: Field<Code[]> = v.lazy((input) =>
  typeof input === 'string' && keyOf(input) === 'all' ? allCodes : codeList,
);

const effect = mapped(
  group<Effect>({ name: line, bonus: typed('dice', tidyDice), codes, lasting: flag, active: flag }),
  (given): Effect => ({ name: '', bonus: '0', codes: [...CODES], lasting: true, active: false, ...given }),
);

const weapons = ({ startingDamage }: RuleSet): Field<Weapon[]> =>
  v.pipe(
    list(group<Weapon>({ name: line, size: oneOf(WEAPON_SIZES), damage: optionalDice, inHand: flag })),
    v.check((all) => all.filter(({ inHand }) => inHand).length <= 1, 'Only one weapon can be in hand.'),
    v.transform((all) => {
      const held = all.find(({ inHand }) => inHand) ?? all.find(({ inHand }) => inHand === undefined);
      return all.map((given): Weapon => ({
        name: '',
        size: 'medium',
        damage: startingDamage,
        ...given,
        inHand: given === held,
      }));
    }),
  );

const eight = <T>(field: Field<T>, defaults: Record<Characteristic, T>): Field<Record<Characteristic, T>> =>
  filled<Record<Characteristic, T>>(
    perCharacteristic(() => field),
    defaults,
  );

const commonFields = (rules: RuleSet): Fields<CommonCharacter> => ({
  id,
  name: line,
  role: oneOf(ROLES),
  example: flag,
  inTrash: flag,
  concept: line,
  species: line,
  archetype: line,
  characteristics: eight(whole(rules.scoreRange), rules.blank('').characteristics),
  karma: count,
  health: track,
  akasha: track,
  fate: v.nullable(oneOf(FATES)),
  turnsBled: count,
  magicDefenseLowered: flag,
  weapons: weapons(rules),
  unarmedDamage: optionalDice,
  armor: v.nullable(armor),
  spareArmor: list(armor),
  effects: list(effect),
  items: list(filled<Item>({ name: line, count, slots: count }, { name: '', count: 1, slots: 1 })),
  gold: whole(COINS),
  silver: whole(COINS),
  skills: list(filled<Skill>({ name: line, text: paragraphs }, { name: '', text: '' })),
  description: paragraphs,
  notes: paragraphs,
});

const SCHEMAS: Record<RulesId, Field<Partial<Character>>> = {
  level: group<LevelCharacter>({
    ...commonFields(RULES.level),
    rules: mapped(rulesId, () => 'level'),
    level: whole(LEVELS),
    spellcasting: v.nullable(oneOf(SPELLCASTING_CHOICES)),
    unarmed: v.nullable(oneOf(UNARMED_CHOICES)),
  }),
  'die-code': group<DieCodeCharacter>({
    ...commonFields(RULES['die-code']),
    rules: mapped(rulesId, () => 'die-code'),
    dieCodes: eight(
      optionalDice,
      perCharacteristic(() => ''),
    ),
  }),
};

function describeIssue({ path, message }: v.BaseIssue<unknown>): string {
  const place = path?.map(({ key }) => (typeof key === 'number' ? key + 1 : key)).join(' › ');
  return place ? `${place}: ${message}` : message;
}

const PROBLEMS_TOLD = 4;

/** Reads one character. Its id is empty when the input gives none. */
export function decodeCharacter(input: unknown): Result<Character> {
  const named = isRecord(input) ? valueAt(input, 'rules') : undefined;
  const rules = v.safeParse(rulesId, named ?? 'level');
  if (!rules.success) return refuse(`rules: ${rules.issues[0].message}`);
  const given = v.safeParse(SCHEMAS[rules.output], input);
  return given.success
    ? ok({ ...RULES[rules.output].blank(''), ...given.output } as Character)
    : refuse(given.issues.slice(0, PROBLEMS_TOLD).map(describeIssue).join(' '));
}
