import { expect, test } from 'vitest';
import { parseDate, spellOutDate } from '../../src/play/log/dates';
import { messageOf, valueOf } from '../characters';

test.each([
  '2026-03-14',
  '2026/3/14',
  '14 Mar 2026',
  '14th march 2026',
  'March 14, 2026',
  '14-Mar-2026',
  '14.03.2026',
  '14. 3. 2026.',
  '14/03/2026',
  '3/14/2026',
  'Saturday 14 March 2026',
  '２０２６－０３－１４',
])('%s can mean only one day', (text) => expect(valueOf(parseDate(text))).toBe('2026-03-14'));

test('a day and a month of one number can be read either way round', () =>
  expect(valueOf(parseDate('04/4/2026'))).toBe('2026-04-04'));

test.each([
  ['03/04/2026', 'could be 3 April 2026 or 4 March 2026. Write 2026-04-03 or 2026-03-04.'],
  ['Monday 14 March 2026', '14 March 2026 is a Saturday'],
  ...['29 Feb 2026', '2026-14-03', '13/13/2026', '14/03/26', '14 Ma 2026', '0202-03-14', 'soon', ''].map((text) => [
    text,
    'is not a date. Write one like',
  ]),
])('%s is refused', (text, why) => expect(messageOf(parseDate(text))).toContain(why));

test('dates are spelt out as the platform spells them, and read back', () => {
  const format = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' });
  for (let at = Date.UTC(1899, 11, 1); at < Date.UTC(2101, 0); at += 53 * 86_400_000) {
    const [date, spelt] = [new Date(at).toISOString().slice(0, 10), format.format(at).replace(',', '')];
    expect([spellOutDate(date), valueOf(parseDate(spelt))]).toEqual([spelt, date]);
  }
});
