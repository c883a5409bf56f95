import * as v from 'valibot';
import { isObject } from '../../play/is-object';
import { COUNT, parseWhole, type Range } from '../../rules/numbers';
import { ok, refuse, type Result } from '../../rules/result';
import { shorten } from '../../rules/text';
import { asLine, asParagraphs, MAX_ID_LENGTH } from '../records/limits';
import { adviceOn, keyOf } from './keys';
import { pastSizeLimits } from './size-limits';

// Schemas that take values as people type them, and say in plain words what they cannot take.

export type Field<T> = v.GenericSchema<unknown, T>;

export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'A list';
  return isObject(value) ? 'A { … } group' : `“${shorten(String(value))}”`;
}

const readBy = <T>(read: (input: unknown) => Result<T>): Field<T> =>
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

export const list = <T>(entry: Field<T>): Field<T[]> =>
  v.pipe(
    readBy((input) => (Array.isArray(input) ? ok(input) : refuse(`${quote(input)} is not a list in [ ].`))),
    v.array(entry),
  );

/** Some of a few fixed words, in their own order: a list, or text with commas, `+` or “and”. */
export function someOf<T>(choices: readonly T[], otherNames?: (choice: T) => string[]): Field<T[]> {
  const words = (input: unknown): unknown => {
    if (typeof input !== 'string') return input;
    return keyOf(input) === 'all' ? [...choices] : input.split(/[,+]|\band\b/i).filter((word) => word.trim());
  };
  const given = v.pipe(v.unknown(), v.transform(words), list(oneOf(choices, otherNames)));
  return mapped(given, (some) => choices.filter((each) => some.includes(each)));
}

/** Lets an object be typed as just the text of one of its fields: `"Rope"` for `{ "name": "Rope" }`. */
export const orJust = <T>(key: string, field: Field<T>): Field<T> =>
  v.pipe(
    v.unknown(),
    v.transform((input): unknown => (typeof input === 'string' ? { [key]: input } : input)),
    field,
  );

/** A group whose keys are the ids or names of other things. */
export const byName = <T>(field: Field<T>): Field<Record<string, T>> =>
  v.pipe(
    readBy((input) => (isObject(input) ? ok(input) : refuse(`${quote(input)} is not a group of fields in { }.`))),
    v.record(v.string(), field),
  );

export const typedLine = typed('text', (text) => ok(asLine(text)));
export const typedParagraphs = typed('text', (text) => ok(asParagraphs(text)));
export const typedCount = whole(COUNT);
export const typedId = typed('text', (text) =>
  text.length > MAX_ID_LENGTH ? refuse(`An id has at most ${MAX_ID_LENGTH} letters.`) : ok(text.trim()),
);

const PROBLEMS_TOLD = 4;

function describeIssue({ path, message }: v.BaseIssue<unknown>): string {
  const place = path?.map(({ key }) => (typeof key === 'number' ? key + 1 : key)).join(' › ');
  return place ? `${place}: ${message}` : message;
}

export function readField<T>(field: Field<T>, input: unknown): Result<T> {
  const read = v.safeParse(field, input);
  return read.success ? ok(read.output) : refuse(read.issues.slice(0, PROBLEMS_TOLD).map(describeIssue).join(' '));
}

/** Reads a whole record, once it is known to be within the limits on lists and texts. */
export function readRecord<T>(field: Field<T>, input: unknown, room: number): Result<T> {
  const problem = pastSizeLimits(input, room);
  return problem ? refuse(problem) : readField(field, input);
}

/** Spells the keys of a typed group as the format does. */
export function readGroup(input: unknown, known: readonly string[]): Result<Record<string, unknown>> {
  if (!isObject(input)) return refuse(`${quote(input)} is not a group of fields in { }.`);
  const group: Record<string, unknown> = {};
  const problems: string[] = [];
  for (const [typedKey, value] of Object.entries(input)) {
    const key = known.includes(typedKey) ? typedKey : known.find((each) => keyOf(each) === keyOf(typedKey));
    if (key === undefined)
      problems.push(`${quote(typedKey)} is not a field here. ${adviceOn(typedKey, known) ?? ''}`.trim());
    else if (key in group) problems.push(`“${key}” is given twice.`);
    else group[key] = value;
    if (problems.length === PROBLEMS_TOLD) break;
  }
  return problems.length > 0 ? refuse(problems.join(' ')) : ok(group);
}

export type Fields<T> = { [K in keyof T]-?: Field<T[K]> };

/**
 * A group of fields, any of which may be left out. `null` leaves one out too, unless it is a value of that field.
 * There a blank text stands for it, so that `"armor": ""` is no armor.
 */
export function group<T>(fields: Fields<T>): Field<Partial<T>> {
  const known = Object.keys(fields);
  function asMeant([key, value]: [string, unknown]): [string, unknown][] {
    if (fields[key as keyof T].type !== 'nullable') return value === null ? [] : [[key, value]];
    return [[key, typeof value === 'string' && !value.trim() ? null : value]];
  }
  const keys = mapped(
    readBy((input) => readGroup(input, known)),
    (given) => Object.fromEntries(Object.entries(given).flatMap(asMeant)),
  );
  return v.pipe(keys, v.partial(v.object(fields as v.ObjectEntries))) as Field<Partial<T>>;
}

export function mapped<A, B>(field: Field<A>, map: (value: A) => B): Field<B> {
  return v.pipe(field, v.transform(map));
}

/** A group whose missing fields take their defaults. */
export const filled = <T>(fields: Fields<T>, defaults: T): Field<T> =>
  mapped(group(fields), (given) => ({ ...defaults, ...given }));
