import { expect, test } from 'vitest';
import { withoutParagraph, withParagraph } from '../../src/play/party/paragraphs';

const DATE = '2026-03-14';
const diarist = (text) => ({ id: 'a', name: 'Wren', journal: text ? [{ date: DATE, title: '', text }] : [] });

test('a paragraph that is taken back leaves the page as it was', () => {
  for (const before of [diarist(''), diarist('We set out.')])
    expect(withoutParagraph(withParagraph(before, DATE, 'A fight.'), DATE, 'A fight.')).toEqual(before);
});

test('what was written after it, or over it, stays', () => {
  const without = (text) => withoutParagraph(diarist(text), DATE, 'A fight.');
  expect(without('We set out.\n\nA fight.\nWe slept.')).toEqual(diarist('We set out.\n\nWe slept.'));
  expect(without('A long fight!')).toEqual(diarist('A long fight!'));
});
