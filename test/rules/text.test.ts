import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULINGS } from '../../src/rules/versions/rulings';
import { namer, searchable, shorten } from '../../src/rules/text';
import { RULES } from '../../src/rules/versions/versions';

test('a taken name gets the next free number', () => {
  const free = namer(['Goblin', 'Goblin 2', 'goblin 3', 'Wren']);
  expect(['Goblin 2', 'Goblin', 'Wren', 'Osric', 'Osric'].map(free)).toEqual([
    'Goblin 4',
    'Goblin 5',
    'Wren 2',
    'Osric',
    'Osric 2',
  ]);
});

test('search ignores accents and case', () => expect(['Zoë', 'ŁUCJA'].map(searchable)).toEqual(['zoe', 'lucja']));

test('right-to-left text is fenced off, and direction overrides are dropped', () => {
  expect(shorten('חושך')).toBe('\u2068חושך\u2069');
  expect(shorten('Ring\u202e')).toBe('Ring');
  expect(shorten(shorten('חושך'))).toBe(shorten('חושך'));
});

test('the manual lists the rulings as the help shows them', async () => {
  const manual = readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8');
  expect(manual).toContain('(rulings.md)');
  const rows = RULINGS.map(
    ({ text, only, setting = '' }) => `| ${only ? RULES[only].name : 'Both'} | ${text} | ${setting} |`,
  );
  const page = [
    '# Our rulings',
    '',
    '<!-- Made from src/rules/versions/rulings.ts by `npm run test:unit -- --update`. -->',
    '',
    'What we decided where the game’s text is silent, and the [house rule](rules.md#house-rules) that replaces it.',
    '',
    '| Version | Ruling | House rule |',
    '| --- | --- | --- |',
    ...rows,
    '',
  ];
  await expect(page.join('\n')).toMatchFileSnapshot('../../docs/rulings.md');
});
