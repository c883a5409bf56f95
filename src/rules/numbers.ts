import { ok, refuse, type Result } from './result';
import { shorten, withCommas } from './text';

export interface Range {
  min: number;
  max: number;
}

/** The sheet's own bounds, for numbers that the rules leave open. */
export const COUNT: Range = { min: 0, max: 9999 };
export const BONUS: Range = { min: -9999, max: 9999 };
export const COINS: Range = { min: 0, max: 999_999_999 };

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const clamp = (value: number, { min, max }: Range): number => Math.min(max, Math.max(min, value));

/** Word processors and other keyboards have their own minus signs, and full-width digits. */
export const plainSigns = (text: string): string =>
  text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\u2010-\u2015\u2212\ufe63]/g, '-')
    .trim();

export function parseWhole(text: string, { min, max }: Range): Result<number> {
  const match = /^([+-]?)\s*(\d+)$/.exec(plainSigns(text));
  const range = `from ${withCommas(min)} to ${withCommas(max)}`;
  if (!match) {
    return refuse(text.trim() ? `“${shorten(text.trim())}” is not a whole number.` : `Type a number ${range}.`);
  }
  const value = Number(`${match[1]}${match[2]}`) || 0;
  return value < min || value > max
    ? refuse(`${shorten(text.trim())} is out of range: it must be ${range}.`)
    : ok(value);
}

/** `7` sets a value; `-3` and `+2` change it. The answer may lie outside the range when it comes from a change. */
export function parseSetOrChange(text: string, current: number, range: Range): Result<number> {
  if (!/^[+-]/.test(plainSigns(text))) return parseWhole(text, range);
  const change = parseWhole(text, BONUS);
  return change.ok ? ok(current + change.value) : change;
}
