import { expect, test } from 'vitest';
import {
  bleedOneTurn,
  heal,
  newDay,
  repairArmor,
  stabilize,
  stateOf,
  takeDamage,
  withMaximum,
} from '../../src/rules/character/vitals';
import { character, dieCoded } from '../characters';

const fields = { health: 10, akasha: { current: 1, max: 4 }, karma: 2, armor: { points: 3 } };
const hero = character({ ...fields, characteristics: { endurance: 2 } });
const down = takeDamage(hero, 12, 0);
const points = ({ health, armor }) => [health.current, armor.points.current];

test('damage is split as chosen, and armor takes no more than it has', () => {
  expect([0, 2, 9].map((toArmor) => points(takeDamage(hero, 5, toArmor)))).toEqual([
    [5, 3],
    [7, 1],
    [8, 0],
  ]);
  expect(points(takeDamage(hero, 1, 3))).toEqual([10, 2]);
  expect(points(down)).toEqual([0, 3]);
});

test('a character bleeds out after as many turns as their Endurance', () => {
  expect([down, bleedOneTurn(down), bleedOneTurn(bleedOneTurn(down))].map(stateOf)).toEqual([
    { kind: 'bleeding', turnsLeft: 2 },
    { kind: 'bleeding', turnsLeft: 1 },
    { kind: 'dead' },
  ]);
});

test('a stabilized character stops bleeding, and dies if hit again', () => {
  expect(stateOf(bleedOneTurn(stabilize(down))).kind).toBe('stabilized');
  expect(stateOf(takeDamage(stabilize(down), 1, 0)).kind).toBe('dead');
});

test('healing stops at the maximum and starts the count of turns afresh', () => {
  expect(heal(down, 50).health.current).toBe(10);
  expect(stateOf(takeDamage(heal(stabilize(bleedOneTurn(down)), 1), 1, 0))).toEqual({
    kind: 'bleeding',
    turnsLeft: 2,
  });
});

test('a new day refills Health and Akasha and nothing else; repair refills armor', () => {
  const hurt = takeDamage(hero, 5, 3);
  expect(newDay(hurt)).toEqual({ ...hurt, health: { current: 10, max: 10 }, akasha: { current: 4, max: 4 } });
  expect(points(repairArmor(hurt))).toEqual([8, 3]);
});

test('the dead stay dead', () => {
  const dead = bleedOneTurn(bleedOneTurn(down));
  expect([heal(dead, 5), newDay(dead)]).toEqual([dead, dead]);
});

test('there is no bleeding under the Die-code rules, and nobody is down without a maximum', () => {
  expect(stateOf(takeDamage(dieCoded(fields), 10, 0)).kind).toBe('down');
  expect(stateOf(character()).kind).toBe('standing');
});

test('a new maximum keeps a full track full, and a wounded one wounded', () => {
  expect(
    [
      [10, 14],
      [6, 14],
      [6, 4],
    ].map(([current, max]) => withMaximum({ current, max: 10 }, max).current),
  ).toEqual([14, 6, 4]);
});
