import type { Field, Mergeable, Merging, Part } from '../fields/field';
import { layoutOf } from '../fields/layouts';
import { isObject } from '../is-object';

// To be compared, a record is laid out flat as cells: one for each field, each list entry and each list's order.

/** Where a cell is: `['gold']`, `['characteristics', 'speed']`, `['items', id]` or `['items', id, 'count']`. */
export type FieldPath = readonly string[];

/** Ends the path of a list's order. */
export const ORDER = '';

export interface Cell {
  /** A cell of kind `entry` says that a list has that entry, and one of kind `order` holds a list's ids. */
  merge: Merging | 'entry' | 'order';
  part: Part;
  /** The key of the list entry that the cell is in, or is. */
  entry: string | undefined;
  value: unknown;
}

/** A record's cells by key. A key is a path joined with slashes. */
export type Cells = Map<string, Cell>;
export type Values = Map<string, unknown>;

export const isGoods = ({ merge }: Pick<Cell, 'merge'>): boolean => merge === 'coins' || merge === 'amount';

export const isCount = (cell: Pick<Cell, 'merge'>): boolean => cell.merge === 'count' || isGoods(cell);

const escaped = (step: string): string => step.replaceAll('%', '%p').replaceAll('/', '%s') || '%e';

export const keyOf = (path: FieldPath): string => path.map(escaped).join('/');

/** The key of the count of a line of items. */
export const keyOfLine = (id: string): string => keyOf(['items', id, 'count']);

export const pathOf = (key: string): string[] =>
  key.split('/').map((step) => step.replace('%e', '').replaceAll('%s', '/').replaceAll('%p', '%'));

export const isKeyOfLine = (key: string): boolean => key === keyOfLine(pathOf(key)[1] ?? '');

type Entry = Record<string, unknown> & { id: string };

/** The cells of a record. With `other`, what the two share as the very same object is left out, which is much quicker. */
export function cellsOf<T extends Mergeable>(record: T, other?: T): Cells {
  const cells: Cells = new Map();

  function addGroup(key: string, group: unknown, cell: Omit<Cell, 'value'>): void {
    if (!isObject(group)) return void (group !== undefined && cells.set(key, { ...cell, value: group }));
    for (const [name, value] of Object.entries(group)) addGroup(`${key}/${escaped(name)}`, value, cell);
  }

  function add(key: string, field: Field, value: unknown, part: Part, entry?: string, skipped?: unknown): void {
    if (value === undefined) return;
    if (field.merge === 'group') return addGroup(key, value, { merge: field.each, part, entry });
    if (field.merge !== 'list') return void cells.set(key, { merge: field.merge, part, entry, value });
    const [list, shared] = [value as Entry[], new Set(skipped as Entry[] | undefined)];
    cells.set(`${key}/${ORDER}`, { merge: 'order', part, entry, value: list.map(({ id }) => id) });
    for (const each of list.filter((it) => !shared.has(it))) {
      const own = `${key}/${escaped(each.id)}`;
      cells.set(own, { merge: 'entry', part, entry: own, value: true });
      for (const [name, inner] of Object.entries(field.entry)) add(`${own}/${name}`, inner, each[name], part, own);
    }
  }

  const layout = layoutOf(record);
  const [fields, others] = [layout.toFields(record), other && layout.toFields(other)];
  for (const [name, field] of Object.entries(layout.fields))
    if (fields[name] !== others?.[name]) add(name, field, fields[name], field.part, undefined, others?.[name]);
  return cells;
}

export const valuesOf = (cells: Cells): Values => new Map([...cells].map(([key, { value }]) => [key, value]));

/** The value at a path, and those under it. */
interface Branch {
  value?: unknown;
  under: Map<string, Branch>;
}

function treeOf(values: Values): Branch {
  const root: Branch = { under: new Map() };
  for (const [key, value] of values) {
    let branch = root;
    for (const step of key.split('/')) {
      if (!branch.under.has(step)) branch.under.set(step, { under: new Map() });
      branch = branch.under.get(step) ?? branch;
    }
    branch.value = value;
  }
  return root;
}

const groupFrom = ({ under }: Branch): object =>
  Object.fromEntries(
    [...under].map(([step, each]) => [pathOf(step)[0], each.under.size ? groupFrom(each) : each.value]),
  );

function fieldsFrom(fields: Readonly<Record<string, Field>>, { under }: Branch): Record<string, unknown> {
  const built = Object.entries(fields).map(([name, field]) => {
    const branch = under.get(name) ?? { under: new Map<string, Branch>() };
    if (field.merge === 'group') return [name, groupFrom(branch)];
    if (field.merge !== 'list') return [name, branch.value];
    const entries = ((branch.under.get(ORDER)?.value ?? []) as string[]).flatMap((id) => {
      const entry = branch.under.get(escaped(id));
      return entry?.value ? [{ id, ...fieldsFrom(field.entry, entry) }] : [];
    });
    return [name, entries];
  });
  return Object.fromEntries(built);
}

/** Puts a record together from merged values. It has the same fields as the records that they came from. */
export function recordFrom<T extends Mergeable>(values: Values, sides: readonly [T, ...T[]]): T {
  const layout = layoutOf(sides[0]);
  const held = layout.toFields(sides[0]);
  const fields = Object.entries(fieldsFrom(layout.fields, treeOf(values))).filter(([name]) => name in held);
  const record = layout.fromFields(Object.fromEntries(fields));
  return layout.mend?.(record, sides) ?? record;
}
