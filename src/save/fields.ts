import * as v from 'valibot';
import { parseWhole, type Range } from '../rules/numbers';
import { ok, refuse, type Result } from '../rules/result';
import { shorten } from '../rules/text';
import { closestKey, keyOf } from './keys';
import { MAX_LIST_LENGTH } from './limits';
import { isRecord } from './values';

// Schemas that take values as people type them, and say in plain words what they cannot take.

export type Field<T> = v.GenericSchema<unknown, T>;

export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'A list';
  return isRecord(value) ? 'A { … } group' : `“${shorten(String(value))}”`;
}

export const readBy = <T>(read: (input: unknown) => Result<T>): Field<T> =>
  v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const result = read(dataset.value);
      if (result.ok) return result.value;
      addIssue({ message: result.message });
      return NEVER;
    }),
  );

/** A value that may be typed with quotes or without. */
export const typed = <T>(what: string, read: (text: string) => Result<T>): Field<T> =>
  readBy((input) =>
    typeof input === 'string' || typeof input === 'number'
      ? read(`${input}`)
      : refuse(`${quote(input)} is not ${what}.`),
  );

export const whole = (range: Range): Field<number> => typed('a whole number', (text) => parseWhole(text, range));

export function oneOf<T>(choices: readonly T[], otherNames: (choice: T) => string[] = () => []): Field<T> {
  const byKey = new Map(choices.flatMap((each) => [`${each}`, ...otherNames(each)].map((name) => [keyOf(name), each])));
  return readBy((input) => {
    const choice = typeof input === 'object' ? undefined : byKey.get(keyOf(`${input}`));
    return choice === undefined ? refuse(`${quote(input)} is not one of: ${choices.join(', ')}.`) : ok(choice);
  });
}

export const flag: Field<boolean> = oneOf([true, false], (value) => [value ? 'yes' : 'no']);

function readList(input: unknown): Result<unknown[]> {
  if (!Array.isArray(input)) return refuse(`${quote(input)} is not a list in [ ].`);
  return input.length > MAX_LIST_LENGTH ? refuse(`A list holds at most ${MAX_LIST_LENGTH} entries.`) : ok(input);
}

export const list = <T>(entry: Field<T>): Field<T[]> => v.pipe(readBy(readList), v.array(entry));

/** Spells the keys of a typed group as the format does. */
export function readGroup(input: unknown, known: readonly string[]): Result<Record<string, unknown>> {
  if (!isRecord(input)) return refuse(`${quote(input)} is not a group of fields in { }.`);
  const group: Record<string, unknown> = {};
  for (const [typedKey, value] of Object.entries(input)) {
    const key = known.includes(typedKey) ? typedKey : known.find((each) => keyOf(each) === keyOf(typedKey));
    if (key === undefined) {
      const guess = closestKey(typedKey, known);
      return refuse(`${quote(typedKey)} is not a field here.${guess ? ` Did you mean “${guess}”?` : ''}`);
    }
    if (key in group) return refuse(`“${key}” is given twice.`);
    group[key] = value;
  }
  return ok(group);
}

export type Fields<T> = { [K in keyof T]-?: Field<T[K]> };

/** A group of fields, any of which may be left out. */
export function group<T>(fields: Fields<T>): Field<Partial<T>> {
  const known = Object.keys(fields);
  const keys = readBy((input) => readGroup(input, known));
  return v.pipe(keys, v.partial(v.object(fields as v.ObjectEntries))) as Field<Partial<T>>;
}

export const mapped = <A, B>(field: Field<A>, map: (value: A) => B): Field<B> => v.pipe(field, v.transform(map));

/** A group whose missing fields take their defaults. */
export const filled = <T>(fields: Fields<T>, defaults: T): Field<T> =>
  mapped(group(fields), (given) => ({ ...defaults, ...given }));
