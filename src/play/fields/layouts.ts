import { dequal } from 'dequal/lite';
import type { Character } from '../../rules/character/character';
import { RULES } from '../../rules/versions/versions';
import { CHARACTER_LAYOUT } from './character-fields';
import { ENCOUNTER_LAYOUT } from './encounter-fields';
import type { Layout, Mergeable, Part } from './field';
import { PARTY_LAYOUT } from './party-fields';
import { remembering } from './remembering';

type AnyLayout<T> = Layout<T, Record<string, unknown>>;

/** A layout that takes each record apart only once. */
const cached = <T extends object, Fields>(layout: Layout<T, Fields>): unknown => ({
  ...layout,
  toFields: remembering(layout.toFields),
});

const [CHARACTER, PARTY, ENCOUNTER] = [cached(CHARACTER_LAYOUT), cached(PARTY_LAYOUT), cached(ENCOUNTER_LAYOUT)];

export const layoutOf = <T extends Mergeable>(record: T): AnyLayout<T> =>
  ('role' in record ? CHARACTER : 'heroes' in record ? PARTY : ENCOUNTER) as AnyLayout<T>;

/** The parts that a record of this kind has, but for what never leaves the browser. */
export const partsOf = (record: Mergeable): Part[] =>
  [...new Set(Object.values(layoutOf(record).fields).map(({ part }) => part))].filter((part) => part !== 'thisBrowser');

/** A record with some of its parts taken from another. */
export function withParts<T extends Mergeable>(record: T, from: T, parts: readonly Part[]): T {
  const layout = layoutOf(record);
  const fieldsIn = (source: T, isTaken: boolean): [string, unknown][] =>
    Object.entries(layout.toFields(source)).filter(([name]) => {
      const part = layout.fields[name]?.part;
      return !!part && parts.includes(part) === isTaken;
    });
  return layout.fromFields(Object.fromEntries([...fieldsIn(record, false), ...fieldsIn(from, true)]));
}

/** A character with only these parts. The rest is as on a blank sheet, the id included. */
export const withOnlyParts = (character: Character, parts: readonly Part[]): Character =>
  withParts(RULES[character.rules].blank(''), character, parts);

/** `next`, with the very objects of `last` wherever they are equal, so that the page redraws only what has changed. */
export function reusing<T extends object>(last: T, next: T): T {
  const fields = Object.entries(next).map(([name, value]) => {
    const old = last[name as keyof T];
    return [name, dequal(old, value) ? old : value] as const;
  });
  const isSame =
    fields.length === Object.keys(last).length && fields.every(([name, value]) => value === last[name as keyof T]);
  return isSame ? last : (Object.fromEntries(fields) as T);
}
