import { expect, test } from 'vitest';
import { finds, searchFor, searchKey, splitAtMatches } from '../../src/play/log/search';

const evening = searchKey('2026-12-05', 'Met Zoë (a ferryman) and paid 30 gold');

test.each(['zoe FERRY', 'Saturday 5 December 2026', '5 dec', '2026-12', '5 Dec 2026', '30', '(a'])(
  '%s finds the evening',
  (text) => expect(finds(searchFor(text), evening)).toBe(true),
);

test.each(['26 December', '12 December', 'Sunday', 'zoe silver', '.*'])('%s does not', (text) =>
  expect(finds(searchFor(text), evening)).toBe(false),
);

test('matches are marked in the letters as they were written', () => {
  expect(splitAtMatches('Zoë’s Straße,\n  zoe\u0308', searchFor("zoe's strasse ZOE"))).toEqual([
    '',
    'Zoë’s',
    ' ',
    'Straße',
    ',\n  ',
    'zoe\u0308',
  ]);
});
