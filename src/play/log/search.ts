import { searchable } from '../../rules/text';
import { parseDate, spellOutDate } from './dates';

/** What was typed into a search field. Every word must be found, in the text or in its date. */
export interface Search {
  words: RegExp[];
  /** The day that the whole of it spells, if it does. */
  date: string | undefined;
}

/** A number is found whole, so that “26 December” is not every December evening of 2026. */
const patternOf = (word: string): RegExp =>
  new RegExp(/^\d+$/.test(word) ? `(?<!\\d-?)${word}(?!\\d)` : word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'g');

export function searchFor(text: string): Search | undefined {
  const words = searchable(text).split(' ').filter(Boolean);
  const date = parseDate(text);
  return words.length > 0 ? { words: words.map(patternOf), date: date.ok ? date.value : undefined } : undefined;
}

/** A text and its date, in each way that a date is shown, ready to be searched. */
export const searchKey = (date: string, ...texts: string[]): string =>
  searchable([date, spellOutDate(date), ...texts].join('\n'));

export const finds = ({ words, date }: Search, key: string): boolean =>
  (!!date && key.startsWith(date)) || words.every((word) => key.search(word) >= 0);

/** A text cut where the search's words begin and end. Every second piece is a match. */
export function splitAtMatches(text: string, { words }: Search): string[] {
  const letters = text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
  const plain = letters.map((letter) =>
    letter < '\x80' && letter.length === 1 ? letter.toLowerCase() : searchable(letter) || ' ',
  );
  const key = plain.join('');
  const isFound = new Uint8Array(key.length);
  for (const word of words)
    for (const { index, 0: match } of key.matchAll(word)) isFound.fill(1, index, index + match.length);
  const pieces = [''];
  let place = 0;
  letters.forEach((letter, at) => {
    const end = place + (plain[at]?.length ?? 0);
    if (isFound.subarray(place, end).includes(1) !== (pieces.length % 2 === 0)) pieces.push('');
    pieces[pieces.length - 1] += letter;
    place = end;
  });
  return pieces;
}
