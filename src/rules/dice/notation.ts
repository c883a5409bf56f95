import { BONUS, DIGITS, plainSigns } from '../numbers';
import { ok, refuse, type Result } from '../result';
import { counted, shorten, withCommas } from '../text';
import { addDice, dice, flat, formatDice, type Dice } from './dice';

const MAX_DICE = 50;
export const MAX_SIDES = 100;
const MAX_LENGTH = 400;

const TOO_MANY = `That is too many dice: the most is ${MAX_DICE}.`;

function parsePart(sign: string, part: string): Result<Dice> {
  if (part === '') return refuse(`Something is missing after “${sign}”.`);
  if (DIGITS.test(part)) return ok(flat(Number(sign + part.replace(/\D/g, '')) || 0));
  const match = /^(\d*)\s*d\s*(\d*|%)$/i.exec(part);
  if (!match) return refuse(`“${shorten(part)}” is not dice or a whole number. Write dice like 2d6+3.`);
  if (!match[2]) return refuse(`“${shorten(part)}” needs a number of sides, as in 2d6.`);
  const count = Number(match[1] || 1);
  const sides = match[2] === '%' ? 100 : Number(match[2]);
  if (count === 0) return refuse(`“${shorten(part)}” rolls no dice.`);
  if (count > MAX_DICE) return refuse(TOO_MANY);
  if (sides < 1 || sides > MAX_SIDES) return refuse(`A die has from 1 to ${MAX_SIDES} sides.`);
  return ok(dice(count, sign === '-' ? -sides : sides));
}

/** Reads `2d6+3`, `d%`, `2D6 − 1d4 - -1` or `14`. */
export function parseDice(text: string): Result<Dice> {
  if (text.length > MAX_LENGTH) return refuse(`That is too long for dice: the most is ${MAX_LENGTH} letters.`);
  const plain = plainSigns(text)
    .replace(/-\s*-/g, '+')
    .replace(/\+\s*-|-\s*\+/g, '-');
  if (plain === '') return refuse('Type dice such as 2d6+3, or a number.');
  const parts: Dice[] = [];
  for (const piece of (/^[+-]/.test(plain) ? plain : `+${plain}`).split(/(?=[+-])/)) {
    const part = parsePart(piece.charAt(0), piece.slice(1).trim());
    if (!part.ok) return part;
    parts.push(part.value);
  }
  const all = addDice(parts);
  if (all.sides.length > MAX_DICE) return refuse(TOO_MANY);
  if ([all, ...parts].some(({ bonus }) => Math.abs(bonus) > BONUS.max)) {
    return refuse(`That number is too large: the most is ${withCommas(BONUS.max)}.`);
  }
  return ok(all);
}

/** The one spelling in which a character keeps dice. */
export function tidyDice(text: string): Result<string> {
  const parsed = parseDice(text);
  return parsed.ok ? ok(formatDice(parsed.value)) : parsed;
}

/** As `tidyDice`, for dice that may be left empty. */
export const tidyOptionalDice = (text: string): Result<string> => (text.trim() === '' ? ok('') : tidyDice(text));

/** Dice that a character keeps. They passed `tidyDice` on their way in. */
export function keptDice(text: string): Dice {
  const parsed = parseDice(text);
  if (!parsed.ok) throw new Error(parsed.message);
  return parsed.value;
}

/** Reads the faces of real dice, typed in any order, and lines them up with `sides`. */
export function parseFaces(text: string, sides: number[]): Result<number[]> {
  // A subtracted die may be typed with its minus sign.
  const words = plainSigns(text).match(sides.some((each) => each < 0) ? /[^\s,;+-]+/g : /[^\s,;+]+/g) ?? [];
  const odd = words.find((word) => !/^\d+$/.test(word));
  if (odd) return refuse(`“${shorten(odd)}” is not a face. Type one number for each die, with spaces between.`);
  const pool = formatDice({ sides, bonus: 0 });
  if (words.length !== sides.length) {
    return refuse(`${pool} needs ${counted(sides.length, 'face')}, one for each die. You typed ${words.length}.`);
  }
  // Percentile dice show 100 as 00.
  const isPercentile = sides.some((each) => Math.abs(each) === 100);
  const typed = words.map((word) => (isPercentile && /^000?$/.test(word) ? 100 : Number(word)));
  if (typed.includes(0)) return refuse(`No die shows 0.${sides.includes(10) ? ' A 0 on a d10 is typed as 10.' : ''}`);
  // The added dice are typed first. Among them, and among the subtracted ones, the order is free.
  const added = sides.filter((each) => each > 0).length;
  const inOrder = (faces: number[]): number[] => faces.toSorted((a, b) => a - b);
  const lastMisfit = (faces: number[]): number => sides.findLastIndex((each, at) => (faces[at] ?? 0) > Math.abs(each));
  const faces = lastMisfit(typed) < 0 ? typed : [...inOrder(typed.slice(0, added)), ...inOrder(typed.slice(added))];
  const at = lastMisfit(faces);
  return at < 0
    ? ok(faces.map((face, index) => (index < added ? face : -face)))
    : refuse(`A d${Math.abs(sides[at] ?? 0)} cannot show ${faces[at]}. You are rolling ${pool}.`);
}
