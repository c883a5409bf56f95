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

/** `JSON.parse` keeps the last of two equal keys and says nothing. Finds such a key in text that has parsed. */
export function repeatedKey(json: string): { key: string; line: number } | undefined {
  const open: Set<string>[] = [];
  for (let at = 0, start = 0, end = 0; at < json.length; at++) {
    const sign = json[at];
    if (sign === '"') {
      start = ++at;
      while (json[at] !== '"') at += json[at] === '\\' ? 2 : 1;
      end = at;
    } else if (sign === '{') open.push(new Set());
    else if (sign === '}') open.pop();
    else if (sign === ':') {
      const key = json.slice(start, end);
      if (open.at(-1)?.has(key)) return { key, line: json.slice(0, at).split('\n').length };
      open.at(-1)?.add(key);
    }
  }
  return undefined;
}
