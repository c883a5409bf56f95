import { describe, expect, test } from 'vitest';
import { articlesOf, searchArticles } from '../../src/rules/reference/articles';
import { primerOf } from '../../src/rules/reference/primer';
import { topicOfTalent } from '../../src/rules/reference/topics';
import { rulingsFor } from '../../src/rules/versions/rulings';
import { RULES, rulesOf } from '../../src/rules/versions/versions';

const played = (rules, houseRules = {}) => articlesOf(rulesOf({ rules, houseRules }));
const about = (articles, topic) => articles.find((each) => each.topic === topic).rules;
const titles = (rules, search) => searchArticles(played(rules), search).map(({ title }) => title);

describe.each(['level', 'die-code'])('the %s rules at hand', (id) => {
  const all = played(id).flatMap(({ rules }) => rules);

  test('give each of our rulings once, marked as ours', () => {
    for (const { text } of rulingsFor(id))
      expect(all.filter((rule) => rule.text === text).map(({ standing }) => standing)).toEqual(['ruling']);
  });

  test('cover what comes up in a fight', () => {
    const topics = played(id).map(({ topic }) => topic);
    expect(topics).toEqual(expect.arrayContaining(['akasha', 'armor', 'fallen', 'karma', 'turns', 'ties']));
    expect(topics).not.toContain('houseRules');
  });

  test('hold every sentence of the printed primer', () => {
    const printed = all.flatMap(({ text, primer }) => (primer ? [primer.text ?? text] : []));
    expect(primerOf(RULES[id])).toHaveLength(4);
    expect(printed.reduce((rest, sentence) => rest.replace(sentence, ''), primerOf(RULES[id]).join('')).trim()).toBe(
      '',
    );
  });
});

test('each talent leads to its own rule, and only the Level rules have talents', () => {
  for (const talent of Object.values(RULES.level.talents))
    expect(about(played('level'), topicOfTalent(talent))[0].text).toContain(talent.summary);
  expect(played('die-code').map(({ topic }) => topic)).not.toContain('smite');
  expect(topicOfTalent(undefined)).toBe('akasha');
});

test('the rule for ties is the game’s in one version, ours in the other, and the table’s once it is changed', () => {
  const standingOf = (...table) => about(played(...table), 'ties')[0].standing;
  expect([standingOf('die-code'), standingOf('level'), standingOf('die-code', { ties: 'attacker' })]).toEqual([
    'core',
    'ruling',
    'house',
  ]);
});

test('a ruling says when a house rule has replaced it', () => {
  const replaced = (...table) =>
    played(...table).flatMap(({ rules }) => rules.flatMap(({ text, isReplaced }) => (isReplaced ? [text] : [])));
  expect(replaced('level')).toEqual([]);
  expect(replaced('level', { criticalDamage: 'doubled' })).toEqual(['A critical changes no number.']);
  expect(replaced('die-code', { dieCodes: { '21-40': '2d6' } })).toEqual([expect.stringMatching(/^Die codes follow/)]);
});

test('the primer tells the house rules', () => {
  const houseRules = {
    ties: 'attacker',
    criticalDamage: 'doubled',
    successAt: 10,
    criticalAt: 16,
    turnOrder: 'perception',
  };
  expect(primerOf(rulesOf({ rules: 'level', houseRules })).join(' ')).toMatch(
    /tie goes to the attacker, unless a defending hero.*doubles the damage.*10 succeeds and 16 is a critical.*Perception roll each round/,
  );
});

test.each([
  ['Bleeding', 'At 0 Health'],
  ['stabilise', 'At 0 Health'],
  ['  ARMOUR ', 'Armor'],
  ['tie', 'Ties and criticals'],
  ['crits', 'Ties and criticals'],
  ['initiative', 'Turns'],
  ['smite', 'Smite'],
  ['akasha resisted', 'Spell'],
])('a search for “%s” puts %s first', (search, title) => expect(titles('level', search)[0]).toBe(title));

test('a search finds all four talents, and nothing that is not there', () => {
  expect(titles('level', 'talents').slice(0, 4)).toEqual(['Smite', 'Spell', 'Vanish', 'Summon']);
  expect(titles('level', 'flanking')).toEqual([]);
  expect(titles('level', '(*')).toHaveLength(played('level').length);
});
