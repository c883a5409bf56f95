import { describe, expect, test } from 'vitest';
import { plainSetup, planRoll } from '../../src/play/plan';
import { judge } from '../../src/rules/checks/judge';
import { RULES } from '../../src/rules/versions/versions';
import { character } from '../characters';

const side = (bonus, sides = [], faces = []) => ({ name: '', terms: [{ label: '', dice: { sides, bonus } }], faces });
const opposed = (own, total, more = {}) => ({
  rules: 'level',
  test: 'attack',
  own: side(own),
  against: { kind: 'total', total },
  ...more,
});
const told = (answer, more) => opposed(5, 0, { against: { kind: 'answer', answer }, ...more });

describe('opposed checks', () => {
  test.each([
    [17, 8, 'critical', '17 is at least twice 8'],
    [16, 8, 'critical', '16 is at least twice 8'],
    [15, 8, 'success', '15 beats 8'],
    [8, 15, 'failure', '8 loses to 15'],
    [8, 16, 'failure', "opponent's critical: 16 is at least twice 8"],
    [8, 8, 'failure', 'tie goes to the defender'],
    [0, 0, 'failure', 'tie goes to the defender'],
    [1, 0, 'critical', '1 is at least twice 0'],
    [1, -3, 'critical', '1 is at least twice -3'],
    [0, -1, 'success', '0 beats -1'],
    [-1, -4, 'success', '-1 beats -4'],
    [-2, 0, 'failure', '-2 loses to 0'],
  ])('%i against %i is a %s', (own, other, outcome, reason) =>
    expect(judge(opposed(own, other))).toMatchObject({ outcome, reason }),
  );

  test('over every pair of totals, the defender wins exactly when the attacker does not', () => {
    for (const rules of ['level', 'die-code']) {
      for (let a = -12; a <= 40; a++) {
        for (let d = -12; d <= 40; d++) {
          const attack = judge(opposed(a, d, { rules }));
          const defense = judge(opposed(d, a, { rules, test: 'defense' }));
          expect([attack.outcome !== 'failure', defense.outcome !== 'failure']).toEqual([a > d, a <= d]);
          expect(defense.outcome === 'critical').toBe(rules === 'level' && d > a && d > 0 && d >= a + a);
          expect(attack.opposingCritical ?? false).toBe(defense.outcome === 'critical');
        }
      }
    }
  });

  test('a 1 on a die means nothing', () =>
    expect(judge(opposed(0, 4, { own: side(4, [6], [1]) })).outcome).toBe('success'));

  test('a roll with no opponent has no verdict until the GM answers', () => {
    expect(judge(opposed(5, 0, { against: { kind: 'none' } }))).toBeUndefined();
    expect(['won', 'tied', 'lost'].map((answer) => judge(told(answer)).outcome)).toEqual([
      'success',
      'failure',
      'failure',
    ]);
    expect(judge(told('tied', { test: 'defense' })).outcome).toBe('success');
  });

  test('a lowered defense needs no dice and gives no critical', () => {
    const lowered = character({ id: 'l', magicDefenseLowered: true });
    const roll = (who, code, opponent) =>
      planRoll({ kind: 'code', code }, who, plainSetup(RULES.level, opponent)).check;
    expect(roll(lowered, 'magicalDefense', { kind: 'none' }).own.terms).toEqual([]);
    expect(judge(roll(character(), 'magicalAttack', { kind: 'character', character: lowered })).outcome).toBe(
      'success',
    );
    expect(judge(roll(lowered, 'magicalDefense', { kind: 'total', total: 30 }))).toEqual({
      outcome: 'failure',
      reason: expect.stringMatching(/takes effect/),
    });
  });
});

describe('unopposed checks', () => {
  const check = (face, score, more) => ({
    rules: 'level',
    test: 'unopposed',
    own: side(score, [12], [face]),
    against: { kind: 'none' },
    ...more,
  });

  test('Level rules, for every face and score', () => {
    for (let score = -10; score <= 30; score++) {
      expect(judge(check(1, score))).toEqual({ outcome: 'failure', reason: 'natural 1' });
      for (let face = 2; face <= 12; face++) {
        expect(judge(check(face, score)).outcome).toBe(
          ['failure', 'success', 'critical'][(face + score > 11) + (face + score > 17)],
        );
      }
    }
  });

  test('Die-code rules: meeting the target succeeds', () => {
    const against = (face, total) => check(face, 0, { rules: 'die-code', against: { kind: 'total', total } });
    expect([against(5, 5), against(4, 5), against(1, 1), against(12, 2)].map((roll) => judge(roll).outcome)).toEqual([
      'success',
      'failure',
      'success',
      'success',
    ]);
    expect(judge(check(5, 0, { rules: 'die-code' }))).toBeUndefined();
  });
});

describe('karma and adjusting', () => {
  test('a tie won with karma is never critical', () =>
    expect(judge(opposed(0, 0, { karmaOnTie: true })).outcome).toBe('success'));

  test('the GM’s word is kept only where it still follows', () => {
    const after = [
      ['tied', 1],
      ['tied', -1],
      ['won', 1],
      ['won', -1],
      ['lost', 1],
    ].map(([answer, moved]) => judge(opposed(5, 0, { against: { kind: 'answer', answer, moved } }))?.outcome);
    expect(after).toEqual(['success', 'failure', 'success', undefined, undefined]);
  });
});
