import { describe, expect, test } from 'vitest';
import { obstacleTo, plainSetup, planRoll } from '../../src/play/plan';
import { CODES } from '../../src/rules/checks/codes';
import { describeTerms, formatPool } from '../../src/rules/dice/pool';
import { codeTerms } from '../../src/rules/character/effects';
import { EXAMPLES } from '../../src/rules/examples/examples';
import { makeFoe } from '../../src/rules/character/foes';
import { parseOpponent } from '../../src/rules/checks/opponent';
import { RULES, rulesOf } from '../../src/rules/versions/versions';
import { character, charactersIn, dieCoded, fileOf, messageOf, valueOf } from '../characters';

const pool = (who, code) => formatPool(codeTerms(who, code));
const planned = (intent, who, table = {}) => planRoll(intent, who, { ...plainSetup(rulesOf(who)), ...table });
const own = (...args) => formatPool(planned(...args).check.own.terms);

const distinct = {
  strength: 1,
  agility: 2,
  endurance: 3,
  speed: 4,
  intelligence: 5,
  wisdom: 6,
  willpower: 7,
  charisma: 8,
};

describe('Level rules', () => {
  test('the known answers', () => {
    expect(pool(character({ level: 2, characteristics: { agility: 2 } }), 'stealth')).toBe('2d6+2');
    expect(pool(character({ level: 1, characteristics: { wisdom: 4 } }), 'perception')).toBe('1d6+4');
  });

  test('dice by level, over the whole range', () => {
    const pools = Array.from({ length: 100 }, (_, at) => pool(character({ level: at + 1 }), 'stealth'));
    expect(pools.slice(0, 8)).toEqual(['1d6', '2d6', '3d6', '4d6', '5d6', '5d6+1', '5d6+2', '5d6+3']);
    expect(pools.slice(5)).toEqual(Array.from({ length: 95 }, (_, at) => `5d6+${at + 1}`));
  });

  test('each code adds its characteristic', () => {
    const who = character({ characteristics: distinct });
    expect(CODES.map((code) => pool(who, code))).toEqual([2, 2, 8, 7, 2, 6, 8, 6].map((score) => `1d6+${score}`));
  });

  test.each([
    ['small', 2],
    ['ranged', 2],
    ['medium', 1],
    ['large', 1],
  ])('a %s weapon adds %i', (size, score) =>
    expect(pool(character({ characteristics: distinct, weapons: [{ size }] }), 'physicalAttack')).toBe(`1d6+${score}`),
  );

  test.each([
    ['light', 2],
    ['medium', 3],
    ['heavy', 3],
  ])('%s armor adds %i', (type, score) =>
    expect(pool(character({ characteristics: distinct, armor: { type } }), 'physicalDefense')).toBe(`1d6+${score}`),
  );

  test('destroyed armor counts as none, and says so', () => {
    const who = character({ characteristics: distinct, armor: { type: 'heavy', points: { current: 0, max: 4 } } });
    expect(describeTerms(codeTerms(who, 'physicalDefense'))).toBe('Level 1: 1d6 · Agility +2 (armor destroyed)');
  });

  test('a choice stays even when it is not the highest', () => {
    const who = character({ characteristics: distinct, spellcasting: 'intelligence', unarmed: 'strength' });
    expect([pool(who, 'magicalAttack'), pool(who, 'physicalAttack')]).toEqual(['1d6+5', '1d6+1']);
  });

  test('other opposed checks take any characteristics, and the bonus past level 5', () => {
    const who = character({ level: 7, characteristics: distinct });
    expect(own({ kind: 'contest', characteristics: [], defending: false }, who)).toBe('5d6+2');
    expect(own({ kind: 'contest', characteristics: ['strength', 'speed'], defending: false }, who)).toBe('5d6+7');
  });

  test('an unopposed check ignores the opponent and the level, and takes the modifier', () => {
    const table = { opponent: { kind: 'total', total: 3 }, modifier: -1 };
    const { check } = planned(
      { kind: 'characteristic', characteristic: 'speed' },
      character({ level: 9, characteristics: distinct }),
      table,
    );
    expect([formatPool(check.own.terms), check.against.kind]).toEqual(['1d12+3', 'none']);
  });

  test('Smite adds 1d6 for each Akasha, and nobody spends more than they have', () => {
    const warrior = character({ archetype: ' Warrior', akasha: 2, weapons: [{ damage: '1d8' }] });
    expect(rulesOf(warrior).talent(warrior).name).toBe('Smite');
    expect(own({ kind: 'damage', smite: 2 }, warrior)).toBe('2d6+1d8');
    expect(obstacleTo(planned({ kind: 'damage', smite: 2 }, warrior), warrior)).toBeUndefined();
    expect(obstacleTo(planned({ kind: 'damage', smite: 3 }, warrior), warrior)).toMatch(
      /takes 3 Akasha, and Ada has 2/,
    );
  });
});

describe('Die-code rules', () => {
  test('the known answers', () => {
    expect(pool(dieCoded({ characteristics: { strength: 60, agility: 80 } }), 'physicalAttack')).toBe('1d8+1d10');
    expect(pool(dieCoded({ characteristics: { agility: 70, endurance: 100 } }), 'physicalDefense')).toBe('2d8+1d10');
  });

  test.each([
    [1, 20, '1d4', -1],
    [21, 40, '1d6', 0],
    [41, 60, '1d8', 1],
    [61, 80, '1d10', 2],
    [81, 99, '1d12', 3],
    [100, 100, '2d8', 4],
  ])('every score from %i to %i gives %s and modifier %i', (from, to, dice, modifier) => {
    for (let strength = from; strength <= to; strength++) {
      const who = dieCoded({ characteristics: { strength } });
      expect(own({ kind: 'characteristic', characteristic: 'strength' }, who)).toBe(dice);
      expect(rulesOf(who).carryingSlots(who)).toBe(10 + modifier);
      expect(own({ kind: 'code', code: 'socialInfluence', intimidate: true }, who)).toBe(
        ['2d4-1', '2d4', '2d4+1', '2d4+2', '2d4+3', '2d4+4'][modifier + 1],
      );
      expect(pool(who, 'socialInfluence')).toBe('2d4');
    }
  });

  test('each code rolls its pair, overridden or not, whatever the gear', () => {
    const dieCodes = Object.fromEntries(Object.entries(distinct).map(([key, at]) => [key, `d${20 + at}`]));
    const who = dieCoded({ dieCodes, weapons: [{ size: 'small' }], armor: { type: 'heavy' } });
    const pairs = [
      [21, 22],
      [22, 23],
      [25, 27],
      [26, 27],
      [22, 24],
      [25, 26],
      [25, 28],
      [26, 27],
    ];
    expect(CODES.map((code) => pool(who, code))).toEqual(pairs.map(([a, b]) => `1d${a}+1d${b}`));
  });

  test('a karma bonus is for conflict rolls, and at most what the hero has', () => {
    const stealth = { kind: 'code', code: 'stealth' };
    expect(own(stealth, dieCoded({ karma: 2 }), { karmaBonus: 3 })).toBe('2d4+2');
    expect(planned(stealth, dieCoded({ karma: 9 }), { karmaBonus: 3 }).karmaBonus).toBe(3);
    expect(planned(stealth, character({ karma: 9 }), { karmaBonus: 3 }).karmaBonus).toBe(0);
    expect(
      planned({ kind: 'characteristic', characteristic: 'speed' }, dieCoded({ karma: 9 }), { karmaBonus: 3 })
        .karmaBonus,
    ).toBe(0);
  });

  test('monster ranks', () => {
    expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(RULES['die-code'].foeGrade.score)).toEqual([
      50, 50, 60, 60, 70, 70, 80, 80, 90, 100,
    ]);
  });

  test('the budget advises', () => {
    const advice = (fields) => RULES['die-code'].scoreAdvice(dieCoded(fields));
    const scores = Object.fromEntries(Object.keys(distinct).map((key) => [key, 65]));
    expect(advice({ characteristics: scores })).toEqual([
      { text: expect.stringMatching(/520 .* 500 points: 20 over/), warning: true },
    ]);
    expect(advice({ characteristics: scores, species: 'Human' })[0].text).toMatch(/525 points: 5 left/);
    expect(advice({ characteristics: { speed: 19 } })[1].text).toMatch(/at least 20 in Speed/);
  });
});

describe('both versions', () => {
  test('lasting bonuses always count, and switched ones while they are on', () => {
    const effects = [
      { name: 'Ring', bonus: 1 },
      { name: 'Blessing', bonus: '1d4', codes: ['Stealth', 'Insight'], lasting: false, active: true },
      { name: 'Fog', bonus: -5, lasting: false },
    ];
    expect(describeTerms(codeTerms(character({ effects }), 'stealth'))).toBe(
      'Level 1: 1d6 · Agility +0 · Ring +1 · Blessing: 1d4',
    );
    expect(pool(dieCoded({ effects }), 'perception')).toBe('2d4+1');
  });

  test('each code meets its counterpart', () => {
    const opponent = { kind: 'character', character: character({ name: 'Guard' }) };
    expect(
      CODES.map((code) => planned({ kind: 'code', code }, character(), { opponent }).check.against.pool.name.slice(8)),
    ).toEqual([
      'Physical Defense',
      'Physical Attack',
      'Magic Resistance',
      'Spellcasting',
      'Perception',
      'Stealth',
      'Insight',
      'Social Influence',
    ]);
  });

  test('a pool past 100 dice is refused', () => {
    const who = character({ effects: [{ bonus: '50d6' }, { bonus: '50d6' }] });
    expect(obstacleTo(planned({ kind: 'code', code: 'stealth' }, who), who)).toMatch(/more than 100 dice/);
  });

  test('the opponent is dice, a total or a saved name of the same version', () => {
    const me = character();
    const guard = makeFoe(RULES.level, 'g', { name: 'City guard', grade: 1, score: 4, health: 6 });
    const saved = [
      me,
      guard,
      dieCoded({ id: 'b', name: 'Bram' }),
      character({ id: 'x', name: 'Rat' }),
      character({ id: 'y', name: 'rat' }),
    ];
    const read = (text) => parseOpponent(text, me, saved);
    expect(pool(valueOf(read(' city  GUARD ')).character, 'perception')).toBe('1d6+4');
    expect(valueOf(read('−3'))).toEqual({ kind: 'total', total: -3 });
    expect(valueOf(read('1d6+4'))).toEqual({ kind: 'dice', dice: { sides: [6], bonus: 4 } });
    expect(['Bram', 'Ada', 'Rat', 'Nobody', '2d'].map((text) => messageOf(read(text)))).toEqual(
      [/Die-code rules/, /themselves/, /Several/, /Nobody saved/, /sides/].map((reason) =>
        expect.stringMatching(reason),
      ),
    );
  });

  test.each(['level', 'die-code'])('the %s examples are sound, and four of them are heroes', (rules) => {
    const examples = EXAMPLES[rules]();
    expect(examples.filter(({ role }) => role === 'hero')).toHaveLength(4);
    expect(charactersIn(fileOf(...examples))).toEqual(examples);
    expect(examples.flatMap((each) => RULES[rules].scoreAdvice(each)).filter(({ warning }) => warning)).toEqual([]);
  });
});
