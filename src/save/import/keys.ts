/** The form in which typed keys and fixed words are compared: `In Hand`, `in_hand` and `inHand` are one key. */
export const keyOf = (text: string): string => text.toLowerCase().replace(/[\s_\u2010-\u2015\u2212-]/g, '');

export const valueAt = (record: Record<string, unknown>, key: string): unknown =>
  Object.entries(record).find(([typed]) => keyOf(typed) === key)?.[1];

const pairsOf = (word: string): string[] => Array.from(` ${word}`, (letter, at) => letter + (word[at] ?? ' '));

/** The known key that shares most letter pairs with a misspelt one, if any shares half. */
export function closestKey(typed: string, known: readonly string[]): string | undefined {
  const pairs = pairsOf(keyOf(typed).slice(0, 40));
  const likeness = (key: string): number => {
    const own = pairsOf(keyOf(key));
    return own.filter((pair) => pairs.includes(pair)).length / Math.max(own.length, pairs.length);
  };
  return known.filter((key) => likeness(key) >= 0.5).sort((a, b) => likeness(b) - likeness(a))[0];
}
