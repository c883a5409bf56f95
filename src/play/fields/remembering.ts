/**
 * Gives the very same result again for the same object. Records are never changed in place, so `cellsOf` can then skip
 * whatever a change has not touched.
 */
export function remembering<T extends object, Result>(work: (given: T) => Result): (given: T) => Result {
  const known = new WeakMap<T, Result>();
  return (given) => {
    const result = known.get(given) ?? work(given);
    known.set(given, result);
    return result;
  };
}
