import { describe, expect, test } from 'vitest';
import { plainSetup, planRoll } from '../../src/play/plan';
import { perCharacteristic } from '../../src/rules/character/characteristics';
import { keptDice } from '../../src/rules/dice/notation';
import { diceOf, formatPool } from '../../src/rules/dice/pool';
import { codeTerms } from '../../src/rules/character/effects';
import { judge } from '../../src/rules/checks/judge';
import { chanceToWin, oddsOf, waysToWin } from '../../src/rules/checks/odds';
import { copyToOtherRules, RULES, rulesOf } from '../../src/rules/versions/versions';
import { character, dieCoded } from '../characters';
import { code } from '../play';

/** Every way that a pool's dice can fall. */
const falls = (pool) =>
  diceOf(pool.terms)
    .sides.reduce(
      (all, sides) => all.flatMap((faces) => Array.from({ length: sides }, (_, at) => [...faces, at + 1])),
      [[]],
    )
    .map((faces) => ({ ...pool, faces }));

function enumerate(check) {
  const others =
    check.against.kind === 'pool' ? falls(check.against.pool).map((pool) => ({ kind: 'pool', pool })) : [check.against];
  const verdicts = falls(check.own).flatMap((own) => others.map((against) => judge({ ...check, own, against })));
  const count = (holds) => BigInt(verdicts.filter(holds).length);
  return {
    outOf: count(() => true),
    wins: count(({ outcome }) => outcome !== 'failure'),
    critical: count(({ outcome }) => outcome === 'critical'),
    opposingCritical: count((each) => each.opposingCritical),
  };
}

const SETTINGS = [
  {},
  { ties: 'attacker' },
  { criticals: false },
  { criticals: true },
  { successAt: 10, criticalAt: 13 },
  { successAt: 9, criticalAt: 5 },
  { dieCodes: { '1-20': '2d3', '21-40': '1d2+1' } },
];

describe.each(SETTINGS)('under %j', (houseRules) => {
  test.each([
    [
      character({ houseRules, level: 2, characteristics: { agility: 1, wisdom: -1, speed: 3 } }),
      character({ id: 'b' }),
    ],
    [dieCoded({ houseRules, characteristics: { agility: 30 } }), dieCoded({ id: 'b' })],
  ])('the odds are those of listing every roll (%#)', (who, other) => {
    for (const [intent, opponent] of [
      [code('stealth'), { kind: 'character', character: other }],
      [code('perception'), { kind: 'character', character: other }],
      [code('stealth'), { kind: 'total', total: 4 }],
      [
        { kind: 'characteristic', characteristic: 'speed' },
        { kind: 'total', total: 3 },
      ],
    ]) {
      const { check } = planRoll(intent, who, plainSetup(rulesOf(who), opponent));
      const odds = oddsOf(check);
      expect({
        outOf: odds.outOf,
        wins: waysToWin(check, odds),
        critical: odds.critical,
        opposingCritical: odds.opposingCritical,
      }).toEqual(enumerate(check));
    }
  });
});

test('each setting gives the figure worked out by hand', () => {
  const chance = (who, intent, opponent) =>
    chanceToWin(planRoll(intent, who, plainSetup(rulesOf(who), opponent)).check);
  const d6 = { kind: 'dice', dice: keptDice('1d6') };
  // 1d6 against 1d6: 15 of 36 higher, and 6 ties.
  const attacker = character({ houseRules: { ties: 'attacker' } });
  expect([chance(attacker, code('stealth'), d6), chance(attacker, code('perception'), d6)]).toEqual(['58.3%', '41.7%']);
  expect(
    chance(character({ houseRules: { successAt: 10 } }), { kind: 'characteristic', characteristic: 'speed' }),
  ).toBe('25.0%');
  expect(formatPool(codeTerms(dieCoded({ houseRules: { dieCodes: { '1–20': '2d6' } } }), 'stealth'))).toBe('4d6');
});

test('a renamed mage keeps the spell, and any archetype can take any talent', () => {
  const talentOf = (who) => RULES.level.talent(who);
  expect(talentOf(RULES.level.withArchetype(character({ archetype: 'mage' }), 'necromancer')).name).toBe('Spell');
  expect(talentOf(character({ archetype: 'mage', talent: 'Smite', talentName: 'Fury' }))).toMatchObject({
    name: 'Fury',
    buys: 'damage',
  });
});

test('a copy to the other rules has the story and the gear, and no converted number', () => {
  const wren = character({ level: 4, health: 9, notes: 'Owes.', items: ['Rope'], gold: 3, effects: [{ bonus: 1 }] });
  const scores = perCharacteristic(() => 60);
  expect(copyToOtherRules(wren, 'c1', scores)).toEqual(
    dieCoded({ notes: 'Owes.', items: ['Rope'], gold: 3, characteristics: scores }),
  );
});
