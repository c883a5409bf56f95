import { describe, expect, test } from 'vitest';

import { blankEncounter, withJoined } from '../../src/play/encounter/lineup';
import { fightersOf } from '../../src/play/encounter/turns';
import { ambushers } from '../../src/rules/examples/ambush';
import { castOf } from '../../src/rules/examples/cast';
import { exampleFoes } from '../../src/rules/examples/foes';
import { exampleHeroes } from '../../src/rules/examples/heroes';
import { RULES, summaryOf } from '../../src/rules/versions/versions';
import { charactersIn, fileOf } from '../characters';
import { forecastOf } from '../play/forecast';

describe.each(['level', 'die-code'])('the %s examples', (rules) => {
  const [heroes, foes] = [exampleHeroes(rules), exampleFoes(rules)];

  test('are four heroes and twelve foes, marked as examples, that a file holds unchanged', () => {
    expect([heroes.length, foes.length]).toEqual([4, 12]);
    expect([...heroes, ...foes].filter(({ example }) => !example)).toEqual([]);
    expect(charactersIn(fileOf(...heroes, ...foes))).toEqual([...heroes, ...foes]);
  });

  test('are billed on the welcome screen as they are', () => {
    const billing = (hero) => [hero.name, summaryOf(hero), hero.concept];
    expect(castOf(rules).map(billing)).toEqual(heroes.map(billing));
  });

  test('have scores that a hero of any species can borrow', () => {
    const borrowers = heroes.flatMap((hero) => [hero, { ...hero, species: 'elf' }]);
    expect(borrowers.flatMap((each) => RULES[rules].scoreAdvice(each)).filter(({ warning }) => warning)).toEqual([]);
  });

  test('give a foe one score, Health and an attack, and nothing else', () => {
    for (const { characteristics, armor, akasha, effects, actions, weapons, health } of foes) {
      expect(new Set(Object.values(characteristics)).size).toBe(1);
      expect([armor, akasha.max, effects, actions, weapons.length]).toEqual([null, 0, [], [], 1]);
      expect(health.max).toBeGreaterThan(0);
    }
  });

  test('make an ambush that the heroes should win, and can lose', () => {
    const cast = [...heroes.map((hero) => [hero, 1]), ...ambushers(rules)].map(([each, count]) => [
      { ...each, id: each.name },
      Array.from({ length: count }, (_, at) => `${each.name} ${at}`),
    ]);
    const encounter = cast.reduce((so, [each, ids]) => withJoined(so, each, ids), blankEncounter('e', rules));
    const { weaponsOnly } = forecastOf(
      encounter,
      fightersOf(encounter, new Map(cast.map(([each]) => [each.id, each]))),
    );
    expect(weaponsOnly.wins).toBeGreaterThan(0.55);
    expect(weaponsOnly.wins).toBeLessThan(0.85);
  });
});

test('a Die-code foe has the score of a published rank', () => {
  const scores = new Set(exampleFoes('die-code').map(({ characteristics }) => characteristics.speed));
  expect([...scores].sort((a, b) => a - b)).toEqual([50, 60, 70, 80, 100]);
});
