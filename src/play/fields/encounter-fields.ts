import type { Combatant, Encounter, OpenTurn } from '../encounter/encounter';
import { fromCopyFields, toCopyFields, type CopyFields } from './copy-fields';
import type { EntryFields, Layout, RecordFields } from './field';
import { fromGoodsFields, goodsFields, mendedGoods, toGoodsFields, type GoodsFields } from './goods-fields';
import { HANDOUTS } from './handout-fields';
import { remembering } from './remembering';

type CombatantFields = Omit<Combatant, 'copy' | 'was'> & CopyFields;

interface EncounterFields
  extends
    Omit<Encounter, 'round' | 'acting' | 'acted' | 'opening' | 'combatants' | 'met' | 'openTurns' | 'settled' | 'loot'>,
    GoodsFields {
  /** These only make sense together. */
  turn: [Encounter['round'], Encounter['acting'], Encounter['acted'], Encounter['opening'], ...OpenTurn[]];
  combatants: CombatantFields[];
  met: NonNullable<Encounter['met']>;
  settled: NonNullable<Encounter['settled']>;
}

const COMBATANT: EntryFields<CombatantFields> = {
  character: { merge: 'value', word: 'character' },
  side: { merge: 'value', word: 'side' },
  hidden: { merge: 'value', word: 'hidden' },
  playerRolls: { merge: 'value', word: 'rolls own dice' },
  perception: { merge: 'value', word: 'Perception' },
  minionTotals: { merge: 'value', word: '' },
  number: { merge: 'value', word: 'number' },
  kind: { merge: 'value', word: '' },
  counts: { merge: 'group', each: 'count', word: 'sheet' },
  own: { merge: 'group', each: 'value', word: 'sheet' },
  start: { merge: 'group', each: 'either', word: '' },
};

// An encounter is the GM's alone. What players are told of it is built apart, in `players-view.ts`.
const FIELDS: RecordFields<EncounterFields> = {
  id: { merge: 'value', part: 'thisBrowser', word: '' },
  inTrash: { merge: 'value', part: 'thisBrowser', word: '' },
  name: { merge: 'value', part: 'private', word: 'Name' },
  rules: { merge: 'value', part: 'private', word: 'Rules' },
  houseRules: { merge: 'group', each: 'value', part: 'private', word: 'House rules' },
  party: { merge: 'value', part: 'private', word: 'Party' },
  notes: { merge: 'text', part: 'private', word: 'Notes' },
  handouts: HANDOUTS,
  combatants: { merge: 'list', entry: COMBATANT, part: 'private', word: 'Combatant' },
  numbers: { merge: 'group', each: 'value', part: 'private', word: '' },
  met: { merge: 'group', each: 'value', part: 'private', word: '' },
  fight: { merge: 'value', part: 'private', word: 'Fights ended' },
  order: { merge: 'value', part: 'private', word: 'Turn order set by hand' },
  turn: { merge: 'value', part: 'private', word: 'Fight' },
  settled: { merge: 'group', each: 'value', part: 'private', word: '' },
  ...goodsFields('Loot'),
};

const fieldsOfCombatant = remembering(({ copy, was, ...rest }: Combatant): CombatantFields => ({
  ...rest,
  ...toCopyFields({ copy, was }),
}));

export const ENCOUNTER_LAYOUT: Layout<Encounter, EncounterFields> = {
  fields: FIELDS,
  toFields: ({ round, acting, acted, opening, combatants, met = {}, settled = {}, openTurns = [], loot, ...rest }) => ({
    ...rest,
    ...toGoodsFields(loot),
    met,
    settled,
    turn: [round, acting, acted, opening, ...openTurns],
    combatants: combatants.map(fieldsOfCombatant),
  }),
  fromFields({ turn: [round, acting, acted, opening, ...openTurns], combatants, met, settled, ...fields }) {
    const [loot, rest] = fromGoodsFields(fields);
    return {
      ...rest,
      loot,
      ...{ round, acting, acted, opening },
      ...(Object.keys(met).length > 0 && { met }),
      ...(Object.keys(settled).length > 0 && { settled }),
      ...(openTurns.length > 0 && { openTurns }),
      combatants: combatants.map(({ kind, counts, own, start, minionTotals, ...each }) => ({
        ...each,
        ...(minionTotals && { minionTotals }),
        ...fromCopyFields({ kind, counts, own, start }),
      })),
    };
  },
  mend: (merged, sides) => ({
    ...merged,
    loot: mendedGoods(
      merged.loot,
      sides.map(({ loot }) => loot),
    ),
  }),
};
