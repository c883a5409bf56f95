import { expect, test } from 'vitest';
import { outcomeOf } from '../../../src/features/common/diff/update-outcome';
import { withChange } from '../../../src/play/merge/change';
import { withFirstMarks } from '../../../src/play/merge/marks';
import { askingApartFrom, planUpdate } from '../../../src/save/import/update';
import { character } from '../../characters';

const shared = withFirstMarks(character({ gold: 10, items: [{ name: 'Potion', count: 5 }] }), ['first', 1]);
const [potions] = shared.record.items;

const changedBy = (writer, fields) =>
  withChange(shared, { before: shared.record, after: { ...shared.record, ...fields } }, { writer, now: 2 });
const outcome = (mine, theirs) =>
  outcomeOf(planUpdate(changedBy('here', mine), changedBy('there', theirs), { sendings: {}, states: [] }));

const [removed, given] = [{ items: [] }, { items: [{ ...potions, count: 8 }] }];

test.each([
  ['5 removed here, 3 added there', removed, given, ''],
  ['3 added here, 5 removed there', given, removed, '× 8'],
])('%s is one row, beside what is kept', (note, mine, theirs, from) =>
  expect(outcome({ ...mine, gold: 7 }, theirs)).toEqual({
    taken: [{ what: 'Item: Potion', from, to: '× 3', note: note.replace(/(\d) /g, '$1\u00a0') }],
    kept: [{ what: 'Gold', from: '7', to: '10' }],
  }),
);

test('a line that only one side added is a plain row', () =>
  expect(outcome({ gold: 7 }, { items: [potions, { ...potions, id: 'ale', name: 'Ale' }] }).taken).toEqual([
    { what: 'Item: Ale', from: '', to: '× 5' },
  ]));

test('a count that the sheet will settle by itself has no row, since its sum is not what it will come to', () => {
  const [mine, theirs] = [changedBy('here', { gold: 20 }), changedBy('there', { gold: 20 })];
  const plan = planUpdate(mine, theirs, { sendings: {}, states: [] });
  expect(outcomeOf({ ...plan, ...askingApartFrom(['gold'], plan) })).toEqual({ taken: [], kept: [] });
});
