import * as v from 'valibot';
import type { Encounter } from '../../play/encounter/encounter';
import { perSimpleField } from '../../play/fields/character-fields';
import type { Party } from '../../play/party/party';
import { ACTION_RESULTS, ACTION_ROLLS } from '../../rules/character/action';
import {
  ARMOR_TYPES,
  FATES,
  ROLES,
  SPELLCASTING_CHOICES,
  TALENT_IDS,
  UNARMED_CHOICES,
  WEAPON_SIZES,
  type Character,
} from '../../rules/character/character';
import { CHARACTERISTICS, perCharacteristic } from '../../rules/character/characteristics';
import { NO_GOODS } from '../../rules/character/goods';
import { CODES } from '../../rules/checks/codes';
import { parseDice } from '../../rules/dice/notation';
import { CRITICAL_DAMAGES, TIE_WINNERS, TURN_ORDERS, type HouseRules } from '../../rules/versions/house-rules';
import { RULES_IDS } from '../../rules/versions/versions';
import { isPortrait } from './limits';

// Plain schemas, for what the app itself wrote. What people type goes through the readers in `typed-*.ts`.

const text = v.string();
const whole = v.pipe(v.number(), v.integer());
const flag = v.boolean();
const dice = v.pipe(
  text,
  v.check((each) => each === '' || parseDice(each).ok),
);
const track = v.object({ current: whole, max: whole });
const codes = v.array(v.picklist(CODES));
const named = { id: text, name: text };
const journal = v.array(v.object({ date: text, title: text, text }));
const armor = v.object({ ...named, type: v.picklist(ARMOR_TYPES), points: track, description: text });

const weapons = v.array(
  v.object({ ...named, size: v.picklist(WEAPON_SIZES), damage: dice, inHand: flag, description: text }),
);
const item = v.object({ ...named, count: whole, slots: whole, damage: dice, description: text });
const items = v.array(v.object({ ...item.entries, damage: v.optional(dice, '') }));
const actions = v.array(
  v.object({
    ...named,
    example: flag,
    roll: v.picklist(ACTION_ROLLS),
    code: v.picklist(CODES),
    characteristics: v.array(v.picklist(CHARACTERISTICS)),
    defending: flag,
    dice,
    then: v.picklist(ACTION_RESULTS),
    amount: dice,
    codes,
    turns: whole,
    akasha: whole,
    karma: whole,
    item: text,
    itemId: text,
  }),
);

export const storedGoods = v.object({
  gold: whole,
  silver: whole,
  items: v.array(item),
  weapons,
  spareArmor: v.array(armor),
  actions,
});

/** Format 3 had no loot and no stash. */
const goods = v.optional(storedGoods, NO_GOODS);

export const storedAffliction = v.object({ name: text, bonus: v.pipe(dice, v.nonEmpty()), codes, turns: whole });

const scores = v.object(perCharacteristic(() => whole));
const effects = v.array(
  v.object({ id: text, ...storedAffliction.entries, lasting: flag, active: flag, condition: flag }),
);
const level = v.pipe(whole, v.minValue(1));
const amount = v.pipe(whole, v.minValue(0));

const minion = v.object({
  ...named,
  cost: amount,
  level,
  characteristics: scores,
  health: amount,
  weapons,
  unarmedDamage: dice,
  armor: v.nullable(armor),
  description: text,
});

const summoned = v.object({
  id: text,
  minion: text,
  number: amount,
  wounds: amount,
  armorLost: amount,
  effects,
  magicDefenseLowered: flag,
  kept: flag,
});

export const storedHouseRules: v.GenericSchema<HouseRules> = v.partial(
  v.object({
    ties: v.picklist(TIE_WINNERS),
    criticals: flag,
    criticalDamage: v.picklist(CRITICAL_DAMAGES),
    successAt: whole,
    criticalAt: whole,
    dieCodes: v.record(text, v.optional(dice)),
    turnOrder: v.picklist(TURN_ORDERS),
  }),
);

const common = {
  id: text,
  ...perSimpleField({ line: text, paragraphs: text, flag, count: whole }),
  // Earlier formats lack it.
  awardedLevel: v.optional(whole, 0),
  role: v.picklist(ROLES),
  characteristics: scores,
  health: track,
  akasha: track,
  fate: v.nullable(v.picklist(FATES)),
  weapons,
  swung: v.optional(text, ''),
  unarmedDamage: dice,
  armor: v.nullable(armor),
  spareArmor: v.array(armor),
  armorPlace: whole,
  effects,
  items,
  gold: whole,
  silver: whole,
  skills: v.array(
    v.object({
      ...named,
      text,
      // Format 3's skills were only text.
      code: v.optional(v.nullable(v.picklist(CODES)), null),
      characteristics: v.optional(v.array(v.picklist(CHARACTERISTICS)), () => []),
      dice: v.optional(dice, ''),
    }),
  ),
  actions,
  // Format 3 had no minions.
  minions: v.optional(v.array(minion), () => []),
  summoned: v.optional(v.array(summoned), () => []),
  houseRules: storedHouseRules,
  journal,
  portrait: v.pipe(text, v.check(isPortrait)),
};

const levelOnly = {
  level,
  spellcasting: v.nullable(v.picklist(SPELLCASTING_CHOICES)),
  unarmed: v.nullable(v.picklist(UNARMED_CHOICES)),
  talent: v.nullable(v.picklist([...TALENT_IDS, 'none'])),
  talentName: text,
};

const dieCodeOnly = { dieCodes: v.object(perCharacteristic(() => dice)) };

export const storedCharacter: v.GenericSchema<unknown, Character> = v.variant('rules', [
  v.object({ ...named, rules: v.literal('level'), ...common, ...levelOnly }),
  v.object({ ...named, rules: v.literal('die-code'), ...common, ...dieCodeOnly }),
]);

/** Any of a character's fields, under either rules. */
export const storedFields = v.partial(v.object({ ...common, ...levelOnly, ...dieCodeOnly }));

const someFields = v.nullable(storedFields);

const handouts = v.optional(v.array(v.object({ ...named, text, picture: text })), () => []);

const turnStart = v.object({ effects: v.array(text), wasBleeding: flag });

export const storedEncounter: v.GenericSchema<unknown, Encounter> = v.object({
  ...named,
  inTrash: flag,
  rules: v.picklist(RULES_IDS),
  houseRules: storedHouseRules,
  combatants: v.array(
    v.object({
      id: text,
      character: text,
      side: v.picklist(ROLES),
      hidden: flag,
      playerRolls: flag,
      perception: v.nullable(whole),
      minionTotals: v.optional(v.record(text, whole)),
      copy: someFields,
      was: someFields,
      number: whole,
    }),
  ),
  party: text,
  notes: v.optional(text, ''),
  handouts,
  loot: goods,
  numbers: v.record(text, whole),
  fight: whole,
  met: v.optional(v.record(text, v.array(text))),
  order: v.array(v.union([text, v.object({ id: text, after: text })])),
  round: whole,
  acting: v.nullable(text),
  acted: v.array(text),
  opening: turnStart,
  openTurns: v.optional(v.array(v.object({ id: text, round: whole, opening: turnStart }))),
  settled: v.optional(v.record(text, whole)),
});

export const storedParty: v.GenericSchema<unknown, Party> = v.object({
  ...named,
  inTrash: flag,
  rules: v.picklist(RULES_IDS),
  houseRules: storedHouseRules,
  heroes: v.array(text),
  playerRolls: v.array(text),
  notes: text,
  handouts,
  heroNotes: v.record(text, text),
  journal,
  stash: goods,
});
