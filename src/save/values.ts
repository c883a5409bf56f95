export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Whether two JSON values are alike, whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((each, at) => isSame(each, b[at]));
  return isRecord(a) && isRecord(b) && Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

/**
 * Replays the change from `before` to `after` on `current`, field by field. Where `current` has moved as well, the
 * change wins and `clash` is set. A list counts as one field, because its entries have no identity.
 */
export function replay<T>(before: T, after: T, current: T): { value: T; clash: boolean } {
  let clash = false;
  function field(from: unknown, to: unknown, now: unknown): unknown {
    if (isSame(from, to)) return now;
    if (isSame(from, now)) return to;
    if (isRecord(from) && isRecord(to) && isRecord(now)) {
      const entries = Object.keys({ ...to, ...now }).map((key) => [key, field(from[key], to[key], now[key])]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    clash = true;
    return to;
  }
  const value = field(before, after, current) as T;
  return { value, clash };
}
