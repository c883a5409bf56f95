import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addUp } from '../../src/play/add-up';
import { full, withEntry } from '../../src/rules/character/character';
import { bleedOneTurn, heal, newDay, revive, shiftVital, stabilize } from '../../src/rules/character/vitals';
import { stateOf, takeDamage } from '../../src/rules/character/vitals';
import { character, SEEDED } from '../characters';

const base = character({
  level: 4,
  characteristics: { endurance: 4 },
  health: { current: 30, max: 60 },
  akasha: { current: 30, max: 60 },
  armor: { id: 'mail', points: { current: 30, max: 60 } },
  ...{ karma: 30, gold: 30, silver: 30_000 },
  items: [{ id: 'arrows', name: 'Arrows', count: 30 }],
});

const SHIFTS = [
  ...['health', 'armor', 'akasha', 'karma'].map((vital) => (hero, by) => shiftVital(hero, vital, by)),
  ...['gold', 'silver'].map((coin) => (hero, by) => ({ ...hero, [coin]: hero[coin] + by })),
  (hero, by) => ({ ...hero, items: withEntry(hero.items, 'arrows', { count: hero.items[0].count + by }) }),
];

test('two sides’ counts come to what one side would have after doing it all', () => {
  const moves = fc.array(fc.tuple(fc.constantFrom(...SHIFTS), fc.integer({ min: -2, max: 2 })), { maxLength: 7 });
  const played = (script) => script.reduce((hero, [shift, by]) => shift(hero, by), base);
  fc.assert(
    fc.property(moves, moves, (mine, theirs) => {
      expect(addUp(base, played(mine), played(theirs))).toEqual(played([...mine, ...theirs]));
      expect(addUp(base, played(mine), played(mine))).toEqual(played([...mine, ...mine]));
    }),
    SEEDED,
  );
});

test('a count stops at 0 and at its maximum', () => {
  const spent = { ...newDay(base), gold: 5 };
  expect(addUp(base, spent, spent)).toEqual({ ...newDay(base), gold: 0 });
});

test('any other clash goes to mine, a maximum among them', () => {
  const sum = addUp(base, { ...base, name: 'Mine', akasha: full(70) }, { ...base, name: 'Theirs', akasha: full(80) });
  expect(sum).toMatchObject({ name: 'Mine', akasha: full(70) });
});

const wound = (by) => (hero) => takeDamage(hero, by, 0);
const mend = (hero) => heal(hero, 3);
const down = wound(30)(base);
const lastTurn = { ...down, turnsBled: stateOf(down).turnsLeft - 1 };

test.each([
  ['two wounds fell a hero', base, wound(20), wound(20), 0, 'bleeding'],
  ['healing outruns the bleeding', down, bleedOneTurn, mend, 3, 'standing'],
  ['healing wakes the stabilized', down, stabilize, mend, 3, 'standing'],
  ['stabilizing stops the bleeding', down, stabilize, bleedOneTurn, 0, 'stabilized'],
  ['the dead are not healed', lastTurn, bleedOneTurn, mend, 0, 'dead'],
  ['turns bled add up', { ...lastTurn, turnsBled: lastTurn.turnsBled - 1 }, bleedOneTurn, bleedOneTurn, 0, 'dead'],
  ['the revived stay so', bleedOneTurn(lastTurn), revive, (hero) => mend(revive(hero)), 3, 'standing'],
])('%s, whichever side is mine', (_, start, one, other, health, state) => {
  for (const sum of [addUp(start, one(start), other(start)), addUp(start, other(start), one(start))])
    expect([sum.health.current, stateOf(sum).kind]).toEqual([health, state]);
});
