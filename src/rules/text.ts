export const capitalize = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);

export const withCommas = (value: number): string => `${value}`.replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${withCommas(count)} ${count === 1 ? one : many}`;

/** Cuts a player's text down for quoting, never in the middle of a letter. */
export function shorten(text: string, letters = 40): string {
  const start = Array.from(text.slice(0, 2 * letters + 1));
  return start.length > letters ? `${start.slice(0, letters - 1).join('')}…` : text;
}

/** The form in which two typed names are compared. */
export const folded = (name: string): string => name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
