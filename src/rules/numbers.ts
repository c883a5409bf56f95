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

/** Digits, plain or in groups of three. */
export const DIGITS = /^(\d+|[1-9]\d{0,2}([,\u00a0\u202f ]\d{3})+)$/;

export function parseWhole(text: string, { min, max }: Range): Result<number> {
  const [, sign = '', digits = ''] = /^([+-]?)\s*(.*)$/s.exec(plainSigns(text)) ?? [];
  const range = `from ${withCommas(min)} to ${withCommas(max)}`;
  if (!DIGITS.test(digits)) {
    return refuse(text.trim() ? `“${shorten(text.trim())}” is not a whole number.` : `Type a number ${range}.`);
  }
  const value = Number(sign + digits.replace(/\D/g, '')) || 0;
  return value < min || value > max
    ? refuse(`${shorten(text.trim())} is out of range: it must be ${range}.`)
    : ok(value);
}

/** `7` sets a value; `-3` and `+2` change it. The answer may lie outside the range when it comes from a change. */
export function parseSetOrChange(text: string, current: number, range: Range): Result<number> {
  if (!/^[+-]/.test(plainSigns(text))) return parseWhole(text, range);
  const most = Math.max(range.max, BONUS.max);
  const change = parseWhole(text, { min: -most, max: most });
  return change.ok ? ok(current + change.value) : change;
}

/** As `parseSetOrChange`, where a change must stay in range too. */
export function parseCount(text: string, current: number, range: Range): Result<number> {
  const count = parseSetOrChange(text, current, range);
  if (!count.ok || count.value === clamp(count.value, range)) return count;
  const bounds = `from ${withCommas(range.min)} to ${withCommas(range.max)}`;
  return refuse(`${text.trim()} would make it ${withCommas(count.value)}: it must be ${bounds}.`);
}
