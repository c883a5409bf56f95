import { expect, test } from 'vitest';
import { offersFor } from '../../src/play/log/offers';
import { recipientsOf } from '../../src/play/log/recipients';
import { nameOf } from '../../src/rules/character/character';
import { character } from '../characters';
import { stage } from './scene';

const ada = character({
  id: 'ada',
  health: { current: 1, max: 9 },
  actions: [
    { id: 'stab', name: 'Stab', then: 'wounds', amount: '2' },
    { id: 'mend', name: 'Mend', then: 'healing', amount: '2' },
    { id: 'bless', name: 'Bless', then: 'effect', amount: '1d4' },
    { id: 'hex', name: 'Hex', then: 'effect', amount: '1d4-5' },
    { id: 'net', name: 'Netted', then: 'effect' },
  ],
});
const rat = character({ id: 'rat', role: 'foe', health: 9 });

function offered(characters, id, targets, opponent) {
  const scene = stage(characters);
  const [entry] = scene.apply({ kind: 'roll', actor: 'ada', targets, intent: { kind: 'action', action: { id } } });
  const { likely, maker, others } = recipientsOf(scene, offersFor(scene, entry).next, opponent);
  return [likely, maker ? [maker] : [], others].map((some) => some.map((each) => each.id).join());
}

test.each([
  ['stab', ['rat', '', '']],
  ['hex', ['rat', '', '']],
  ['net', ['rat', 'ada', '']],
  ['mend', ['ada', '', 'rat']],
  ['bless', ['ada', '', 'rat']],
])('with a foe as the opponent, %s goes to, may be kept by, or can be handed to %j', (id, expected) => {
  expect(offered([ada, rat], id, ['rat'])).toEqual(expected);
});

test.each([
  ['stab', ['', '', '']],
  ['hex', ['', '', '']],
  ['net', ['', 'ada', '']],
  ['mend', ['ada', '', '']],
])('a hero alone has nobody else for %s', (id, expected) => {
  expect(offered([ada], id, [])).toEqual(expected);
});

test('damage rolled with no target goes to an opponent who is picked afterwards', () => {
  expect([offered([ada, rat], 'stab', []), offered([ada, rat], 'stab', [], rat)]).toEqual([
    ['', '', 'rat'],
    ['rat', '', ''],
  ]);
});

test('a long name is cut before its number', () => {
  expect(nameOf({ name: 'Goblin of the northern marsh 12' }, 10)).toBe('Goblin of… 12');
});
