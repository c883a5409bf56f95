import type { Party } from '../party/party';
import type { Layout, RecordFields } from './field';
import { fromGoodsFields, goodsFields, mendedGoods, toGoodsFields, type GoodsFields } from './goods-fields';
import { HANDOUTS } from './handout-fields';
import { JOURNAL, journalFrom, pagesOf, type Page } from './journal-fields';

interface PartyFields extends Omit<Party, 'heroes' | 'playerRolls' | 'journal' | 'stash'>, GoodsFields {
  heroes: { id: string }[];
  playerRolls: { id: string }[];
  journal: Page[];
}

// A party is the GM's alone. What players are told of it is built apart, in `table/view`.
const FIELDS: RecordFields<PartyFields> = {
  id: { merge: 'value', part: 'thisBrowser', word: '' },
  inTrash: { merge: 'value', part: 'thisBrowser', word: '' },
  name: { merge: 'value', part: 'private', word: 'Name' },
  rules: { merge: 'value', part: 'private', word: 'Rules' },
  houseRules: { merge: 'group', each: 'value', part: 'private', word: 'House rules' },
  heroes: { merge: 'list', entry: {}, part: 'private', word: 'Hero' },
  playerRolls: { merge: 'list', entry: {}, part: 'private', word: 'Rolls own dice' },
  notes: { merge: 'text', part: 'private', word: 'Notes' },
  heroNotes: { merge: 'group', each: 'text', part: 'private', word: 'Notes on' },
  handouts: HANDOUTS,
  journal: JOURNAL,
  ...goodsFields('Stash'),
};

export const PARTY_LAYOUT: Layout<Party, PartyFields> = {
  fields: FIELDS,
  toFields: ({ stash, ...party }) => ({
    ...party,
    ...toGoodsFields(stash),
    heroes: party.heroes.map((id) => ({ id })),
    playerRolls: party.playerRolls.map((id) => ({ id })),
    journal: pagesOf(party.journal),
  }),
  fromFields(all) {
    const [stash, fields] = fromGoodsFields(all);
    return {
      ...fields,
      stash,
      heroes: fields.heroes.map(({ id }) => id),
      playerRolls: fields.playerRolls.map(({ id }) => id),
      journal: journalFrom(fields.journal),
    };
  },
  mend: (merged, sides) => ({
    ...merged,
    stash: mendedGoods(
      merged.stash,
      sides.map(({ stash }) => stash),
    ),
  }),
};
