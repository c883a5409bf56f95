import * as v from 'valibot';
import { COUNTED, DOUBLINGS, IRREGULARITIES, LINKS, RELAYED, type Deed, type LogEntry } from '../../play/log/entry';
import { isPicture, MAX_MESSAGE_LETTERS } from '../../play/log/messages';
import { ROLES } from '../../rules/character/character';
import { CHARACTERISTICS } from '../../rules/character/characteristics';
import { STATES } from '../../rules/character/vitals';
import { ANSWERS, MOST_OPPOSING, TESTS } from '../../rules/checks/check';
import { CODES } from '../../rules/checks/codes';
import { OUTCOMES } from '../../rules/checks/verdict';
import { MAX_SIDES } from '../../rules/dice/notation';
import { diceOf, isRollable } from '../../rules/dice/pool';
import { RULES_IDS } from '../../rules/versions/versions';
import { storedAffliction, storedGoods, storedHouseRules } from './stored';
import { storedChangeId, storedVector } from './stored-marks';

const text = v.string();
const whole = v.pipe(v.number(), v.safeInteger());
const flag = v.optional(v.boolean());
const party = v.object({ id: text, name: text, seenAs: v.optional(v.nullable(text)) });
const side = v.pipe(
  whole,
  v.check((sides) => sides !== 0 && Math.abs(sides) <= MAX_SIDES),
);

/** Within the years that a date can be written for. */
export const storedTime = v.pipe(v.number(), v.minValue(0), v.maxValue(1e14));

const pool = v.object({
  name: text,
  terms: v.array(
    v.object({ label: text, dice: v.object({ sides: v.array(side), bonus: whole }), note: v.optional(text) }),
  ),
});

const rolledPool = v.pipe(
  v.object({ ...pool.entries, faces: v.array(whole), called: v.optional(whole) }),
  v.check(
    (each) => isRollable(each) && (each.called !== undefined || each.faces.length === diceOf(each.terms).sides.length),
  ),
);

export const storedRoll = v.object({
  rules: v.picklist(RULES_IDS),
  houseRules: v.optional(storedHouseRules),
  test: v.picklist(TESTS),
  own: rolledPool,
  against: v.variant('kind', [
    v.object({
      kind: v.literal('pool'),
      pool: rolledPool,
      bestOf: v.optional(v.pipe(whole, v.minValue(1), v.maxValue(MOST_OPPOSING))),
      isUnseen: flag,
      isAnswer: flag,
    }),
    v.object({ kind: v.literal('none') }),
    v.object({ kind: v.literal('lowered') }),
    v.object({ kind: v.literal('secret'), outcome: v.picklist(OUTCOMES), tie: flag, opposingCritical: flag }),
    v.object({ kind: v.literal('total'), total: whole }),
    v.object({ kind: v.literal('answer'), answer: v.picklist(ANSWERS), isCritical: flag, moved: v.optional(whole) }),
  ]),
  code: v.optional(v.picklist(CODES)),
  characteristics: v.optional(v.array(v.picklist(CHARACTERISTICS))),
  karmaOnTie: flag,
});

const payload = v.variant('kind', [
  v.object({ kind: v.picklist(['wounds', 'healing']) }),
  v.object({ kind: v.literal('effect'), effect: storedAffliction }),
]);

/** Accepts any string, because the first frame reads log entries before the table of commands has loaded. */
const deedType = v.custom<Deed['type']>((type) => typeof type === 'string' && /^[a-z]{1,40}$/i.test(type));

const deed = v.object({
  type: deedType,
  amount: v.optional(whole),
  name: v.optional(text),
  condition: v.optional(text),
  doubled: v.optional(v.picklist(DOUBLINGS)),
  isOutOfTurn: flag,
});

const draw = v.object({
  lot: text,
  what: v.picklist(['gold', 'silver', 'item', 'gear']),
  name: v.optional(text),
  had: whole,
  count: whole,
  to: text,
  into: text,
  isOffFoe: v.optional(v.literal(true)),
  carried: v.optional(storedGoods),
  undoes: v.optional(text),
});

const handOut = v.object({
  id: text,
  from: text,
  draws: v.array(draw),
  changes: v.record(text, storedChangeId),
  knew: storedVector,
});
const drawn = v.object({ ...handOut.entries, reversals: v.optional(v.array(handOut)) });

export const storedEnding = v.object({ rounds: whole, victor: v.optional(v.picklist(ROLES)), fallen: v.array(text) });

export const storedShare = v.object({ hero: text, dealt: whole, taken: whole, loot: text });

export const storedPicture = v.pipe(
  text,
  v.check((each) => each === '' || isPicture(each)),
);

export const storedMessageText = v.pipe(text, v.maxLength(MAX_MESSAGE_LETTERS));

const common = {
  id: text,
  at: storedTime,
  order: v.optional(storedTime),
  who: v.array(text),
  targets: v.array(party),
  cause: v.optional(text),
  encounter: v.optional(text),
  round: v.optional(whole),
  fight: v.optional(whole),
  party: v.optional(text),
  acting: v.optional(text),
  secret: flag,
  relayed: v.optional(v.picklist(RELAYED)),
  table: v.optional(text),
  undone: flag,
  revision: v.optional(whole),
  abridges: v.optional(text),
};

export const storedEntry: v.GenericSchema<LogEntry> = v.variant('kind', [
  v.object({
    ...common,
    kind: v.literal('roll'),
    actor: party,
    roll: storedRoll,
    link: v.optional(v.picklist(LINKS)),
    paid: v.optional(v.object({ karma: whole, akasha: whole, item: text, itemId: v.optional(text) })),
    sequel: v.optional(v.object({ payload, pool, isBlow: flag, incoming: flag })),
    payload: v.optional(payload),
    isBlow: flag,
    fallen: v.optional(v.picklist(STATES)),
    irregular: v.optional(v.picklist(IRREGULARITIES)),
    purpose: v.optional(text),
    isAnsweredByGm: flag,
    isInTheOpen: flag,
    closed: v.optional(text),
  }),
  v.object({
    ...common,
    kind: v.literal('event'),
    paragraphs: v.optional(v.array(v.object({ hero: text, date: v.pipe(text, v.isoDate()), text }))),
    actor: v.optional(party),
    deed,
    replayed: v.optional(deed),
    left: v.optional(v.array(v.object({ id: text, side: v.picklist(ROLES), isDown: v.boolean() }))),
    message: v.optional(v.object({ text: storedMessageText, picture: v.optional(storedPicture), onScreen: flag })),
    drawn: v.optional(drawn),
    ending: v.optional(storedEnding),
    shares: v.optional(v.array(storedShare)),
    consequences: v.array(
      v.object({
        party,
        shifts: v.array(v.object({ what: v.picklist(COUNTED), name: v.optional(text), from: whole, to: whole })),
        state: v.optional(v.object({ kind: v.picklist(STATES), turnsLeft: v.optional(whole) })),
        isNewState: flag,
        ended: v.optional(v.array(text)),
      }),
    ),
  }),
]);
