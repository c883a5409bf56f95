import { dequal } from 'dequal/lite';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A list's entries by their ids, or a journal's by their dates. Any other list has none. */
function keyed(list: unknown): Map<unknown, unknown> | undefined {
  if (!Array.isArray(list) || !list.every(isRecord)) return undefined;
  return new Map(list.map((entry) => [entry.id ?? entry.date, entry]));
}

/**
 * Replays the change from `before` to `after` on `current`, field by field and entry by entry. Where `current` has moved
 * as well, the change wins and `clash` is set.
 */
export function replay<T>(before: T, after: T, current: T): { value: T; clash: boolean } {
  let clash = false;
  function field(from: unknown, to: unknown, now: unknown): unknown {
    if (dequal(from, to)) return now;
    if (dequal(from, now)) return to;
    if (isRecord(from) && isRecord(to) && isRecord(now) && from.id === to.id && from.id === now.id) {
      const entries = Object.keys({ ...to, ...now }).map((key) => [key, field(from[key], to[key], now[key])]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    const [was, wanted, is] = [from, to, now].map(keyed);
    if (was && wanted && is) {
      const ids = new Set([...wanted.keys(), ...is.keys()]);
      return [...ids]
        .map((id) => field(was.get(id), wanted.get(id), is.get(id)))
        .filter((entry) => entry !== undefined);
    }
    clash = true;
    return to;
  }
  const value = field(before, after, current) as T;
  return { value, clash };
}
