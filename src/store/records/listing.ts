export const outOfTrash = <T extends { inTrash: boolean }>(records: ReadonlyMap<string, T>): T[] =>
  [...records.values()].filter(({ inTrash }) => !inTrash);

export function sortedByName<T extends { name: string }>(records: readonly T[]): T[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return records.toSorted((a, b) => compare(a.name, b.name));
}
