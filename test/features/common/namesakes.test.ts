import { expect, test } from 'vitest';
import { namesApart } from '../../../src/features/common/character/namesakes';
import { character } from '../../characters';

const names = (...all) => {
  const characters = all.map((fields, at) => character({ id: `${9 - at}`, name: 'Wren', ...fields }));
  return characters.map(namesApart(characters));
};

test('namesakes are told apart by the first fact that differs, and others are left alone', () => {
  expect(names({ level: 2 }, { level: 3, name: 'wren' }, { name: 'Bo' })).toEqual([
    'Wren (Level 2)',
    'wren (Level 3)',
    'Bo',
  ]);
  expect(names({}, { role: 'foe' })).toEqual(['Wren (Hero)', 'Wren (Foe)']);
});

test('twins are numbered by id, not by their place in the list', () =>
  expect(names({}, {}, { level: 2 })).toEqual(['Wren (Level 1 · no. 2)', 'Wren (Level 1 · no. 1)', 'Wren (Level 2)']));
