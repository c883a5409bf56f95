export const capitalize = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);

export const withCommas = (value: number): string => `${value}`.replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${withCommas(count)} ${count === 1 ? one : many}`;

const DIRECTION_MARKS = /[\u202a-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Cuts a player's text down, never in the middle of a letter, and drops the marks that would turn other text round. */
export function clipped(text: string, letters = 40): string {
  const plain = text.slice(0, 4 * letters).replace(DIRECTION_MARKS, '');
  if (plain.length <= letters) return plain;
  const start = Array.from(plain);
  return start.length > letters ? `${start.slice(0, letters - 1).join('')}…` : plain;
}

/** A player's text, ready to stand in a line: right-to-left script is fenced off from the numbers around it. */
export function shorten(text: string, letters?: number): string {
  const short = clipped(text, letters);
  return RIGHT_TO_LEFT.test(short) ? `\u2068${short}\u2069` : short;
}

/** “A, B and C”. */
export const listed = (parts: readonly string[]): string =>
  parts.length > 1 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : parts.join('');

/** The parts that there are, with a dot between. */
export const dotted = (...parts: (string | false | 0 | undefined)[]): string => parts.filter(Boolean).join(' · ');

/** The form in which two typed names are compared. */
export const folded = (name: string): string => name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();

/** The form in which text is searched: `zoe` finds Zoë. */
export const searchable = (text: string): string =>
  folded(text)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[łøđßæœı’]/g, (letter) => UNCOMPOSED[letter] ?? letter);

const UNCOMPOSED: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ß: 'ss', æ: 'ae', œ: 'oe', ı: 'i', '’': "'" };

/** Numbers names that are taken: Goblin gives Goblin 2, and Goblin 2 gives Goblin 3. Each name given is taken too. */
export function namer(taken: Iterable<string>): (name: string) => string {
  const names = new Set(Array.from(taken, folded));
  const lastTried = new Map<string, number>();
  return (name) => {
    const [, stem = name, number = 1] = /^(.*\S)\s+(\d{1,6})$/s.exec(name) ?? [];
    let free = name;
    let copy = Math.max(Number(number), lastTried.get(stem) ?? 1);
    while (names.has(folded(free))) {
      free = `${stem} ${++copy}`.trim();
      lastTried.set(stem, copy);
    }
    names.add(folded(free));
    return free;
  };
}
