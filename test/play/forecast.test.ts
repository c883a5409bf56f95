import { expect, test } from 'vitest';

import { blankEncounter, withJoined } from '../../src/play/encounter/lineup';
import { fightersOf } from '../../src/play/encounter/turns';
import { character } from '../characters';
import { forecastOf } from './forecast';

// The exact answer below is worked out from the rulebook alone, with none of the product's rules.

/** The chance of each total of `count` dice and a number. */
function spread(count, sides, bonus) {
  let totals = new Map([[bonus, 1]]);
  for (let die = 0; die < count; die++) {
    const next = new Map();
    for (const [total, chance] of totals)
      for (let face = 1; face <= sides; face++) next.set(total + face, (next.get(total + face) ?? 0) + chance / sides);
    totals = next;
  }
  return [...totals];
}

/** The chance of each damage, 0 included, that one attack deals. */
function blows(attacker, target, armorLeft, { ties, criticalDamage }) {
  const defense = target.armor > 0 && armorLeft > 0 ? target.endurance : target.agility;
  const dealt = new Map();
  for (const [a, p] of spread(attacker.level, 6, attacker.strength)) {
    for (const [d, q] of spread(target.level, 6, defense)) {
      const factor = a > d || (a === d && ties === 'attacker') ? (criticalDamage && a > 0 && a >= 2 * d ? 2 : 1) : 0;
      for (const [damage, r] of spread(...attacker.damage))
        dealt.set(factor * Math.max(0, damage), (dealt.get(factor * Math.max(0, damage)) ?? 0) + p * q * r);
    }
  }
  return dealt;
}

/** Carries the chance of every state forward, turn by turn. `fighters` are in turn order. */
function exactly(fighters, houseRules, first = 0) {
  let states = new Map([[fighters.map(({ health, armor = 0 }) => health + armor).join(), 1]]);
  const ends = { wins: 0, cleanWins: 0 };
  const known = new Map();
  for (let turn = first; turn < 100 * fighters.length; turn++) {
    const at = turn % fighters.length;
    const next = new Map();
    const reach = (key, chance) => next.set(key, (next.get(key) ?? 0) + chance);
    for (const [key, chance] of states) {
      const points = key.split(',').map(Number);
      const stand = (role) => points.flatMap((left, index) => (fighters[index].role === role ? [left > 0] : []));
      if (!stand('foe').includes(true)) {
        ends.wins += chance;
        if (!stand('hero').includes(false)) ends.cleanWins += chance;
        continue;
      }
      if (!stand('hero').includes(true) || chance < 1e-8) continue;
      const enemies = [...fighters.keys()].filter(
        (index) => fighters[index].role !== fighters[at].role && points[index] > 0,
      );
      if (points[at] === 0) reach(key, chance);
      for (const enemy of points[at] > 0 ? enemies : []) {
        const armorLeft = Math.sign(points[enemy] - fighters[enemy].health);
        if (!known.has(`${at} ${enemy} ${armorLeft}`))
          known.set(`${at} ${enemy} ${armorLeft}`, blows(fighters[at], fighters[enemy], armorLeft, houseRules));
        for (const [damage, share] of known.get(`${at} ${enemy} ${armorLeft}`))
          reach(points.with(enemy, Math.max(0, points[enemy] - damage)).join(), (chance * share) / enemies.length);
      }
    }
    states = next;
  }
  return ends;
}

function forecast(sheets, fields = {}) {
  const encounter = sheets.reduce(
    (each, sheet) => withJoined(each, sheet, [`copy ${sheet.id}`]),
    blankEncounter('e', 'level'),
  );
  return forecastOf(
    { ...encounter, ...fields },
    fightersOf(encounter, new Map(sheets.map((sheet) => [sheet.id, sheet]))),
  );
}

const sheetsOf = (fighters) =>
  fighters.map(({ role, level, strength, agility, endurance = 0, health, armor, damage: [count, sides, bonus] }, at) =>
    character({
      id: `${at}`,
      name: `Fighter ${at}`,
      role,
      level,
      health,
      characteristics: { strength, agility, endurance, speed: 9 - at },
      weapons: [{ damage: `${count}d${sides}+${bonus}` }],
      armor: armor && { type: 'heavy', points: armor },
    }),
  );

const knight = {
  role: 'hero',
  level: 2,
  strength: 2,
  agility: -1,
  endurance: 4,
  health: 6,
  armor: 3,
  damage: [1, 6, 0],
};
const squire = { role: 'hero', level: 1, strength: 2, agility: 2, health: 4, damage: [1, 4, -2] };
const wolf = { role: 'foe', level: 2, strength: 1, agility: 1, health: 7, damage: [1, 4, 0] };
const cub = { role: 'foe', level: 1, strength: 3, agility: 3, health: 3, damage: [1, 3, 0] };

test.each([
  [[knight, wolf], {}],
  [[wolf, knight], { ties: 'attacker' }],
  [[wolf, knight, cub, squire], {}],
  [[squire, cub, knight, wolf], { criticalDamage: 'doubled' }],
])('the forecast is within 2 points of the exact chance (%#)', (fighters, houseRules) => {
  const { weaponsOnly } = forecast(sheetsOf(fighters), { houseRules });
  const exact = exactly(fighters, houseRules);
  expect(exact.wins).toSatisfy((wins) => wins > 0.2 && wins < 0.95);
  for (const key of ['wins', 'cleanWins']) expect(Math.abs(weaponsOnly[key] - exact[key])).toBeLessThan(0.02);
});

test('it starts from whoever has the turn', () => {
  const pair = [
    { ...cub, role: 'hero', health: 1 },
    { ...cub, health: 1 },
  ];
  // Each hits 5 times in 12, so the first to strike wins 12 in 19.
  expect(forecast(sheetsOf(pair)).weaponsOnly.wins).toBeCloseTo(12 / 19, 1.6);
  expect(forecast(sheetsOf(pair), { round: 1, acting: 'copy 1', acted: ['0'] }).weaponsOnly.wins).toBeCloseTo(
    7 / 19,
    1.6,
  );
  expect(forecast(sheetsOf(pair), { houseRules: { turnOrder: 'perception' } }).weaponsOnly.wins).toBeLessThan(0.56);
});

test('a mage’s Akasha counts in the second figure only', () => {
  const mage = character({ archetype: 'mage', akasha: 1, health: 1, unarmedDamage: 0, characteristics: { speed: 1 } });
  const { weaponsOnly, withTalents } = forecast([mage, character({ id: 'f', role: 'foe', health: 1 })]);
  expect([weaponsOnly.wins, withTalents.wins]).toEqual([0, expect.closeTo(5 / 12, 1.6)]);
});

test('it names whose numbers are missing, and stops a fight that cannot end', () => {
  expect(
    forecast([character({ unarmedDamage: '', health: 3 }), character({ id: 'f', name: 'Rat', role: 'foe' })]),
  ).toMatchObject({ kind: 'missing', health: ['Rat'], damage: ['Ada'] });
  const harmless = { health: 3, unarmedDamage: -1 };
  expect(forecast([character(harmless), character({ ...harmless, id: 'f', role: 'foe' })]).weaponsOnly).toMatchObject({
    wins: 0,
    unfinished: 1,
    rounds: 100,
  });
});

test('a hero who takes damage on Health first falls with their armor whole', () => {
  const duel = (armorFirst) =>
    forecast([
      character({ health: 1, armor: { points: 500 }, armorFirst, characteristics: { speed: 1 } }),
      character({ id: 'f', role: 'foe', health: 1 }),
    ]).weaponsOnly.wins;
  expect([duel(true), duel(false)]).toEqual([1, expect.closeTo(12 / 19, 1.6)]);
});

test.each([
  ['Akasha', { akasha: 2 }, { akasha: 5 }],
  ['karma', { karma: 1 }, { karma: 2 }],
  ['an item', { item: 'Bomb' }, { items: [{ name: 'Bomb', count: 2 }] }],
])('a saved action that wounds is used for as long as %s pays for it', (_, cost, purse) => {
  const actions = [{ name: 'Blast', roll: 'none', then: 'wounds', amount: '3', ...cost }];
  const hero = character({ health: 50, unarmedDamage: 0, actions, ...purse });
  const against = (health) => forecast([hero, character({ id: 'f', role: 'foe', health, unarmedDamage: 50 })]);
  const { weaponsOnly, withTalents } = against(6);
  // The hero strikes first, and must be missed once, 7 times in 12, to strike again.
  expect([weaponsOnly.wins, withTalents.wins]).toEqual([0, expect.closeTo(7 / 12, 1.6)]);
  expect(against(7).withTalents.wins).toBe(0);
});

const GIANT = { effects: [{ name: 'Giant', bonus: '50d100', lasting: true }] };

test('pools too large for exact odds are rolled, to the same end', () => {
  const giant = { health: 1, ...GIANT };
  // Ties are all but gone, so each hits every second time, and the first to strike wins 2 in 3.
  expect(forecast([character(giant), character({ ...giant, id: 'f', role: 'foe' })]).weaponsOnly).toMatchObject({
    fights: 10_000,
    wins: expect.closeTo(2 / 3, 1.6),
  });
});

test('a fight past the budget is played fewer times, and says how many', () => {
  const crowd = Array.from({ length: 100 }, (_, at) =>
    character({ id: `${at}`, role: at % 2 ? 'foe' : 'hero', health: 8, ...GIANT }),
  );
  expect(forecast(crowd).weaponsOnly.fights).toSatisfy((fights) => fights > 20 && fights < 1000);
});

test('the same state gives the same figures', () => {
  const sheets = sheetsOf([wolf, knight, cub, squire]);
  expect(forecast(sheets)).toEqual(forecast(structuredClone(sheets)));
});
