import { dequal } from 'dequal/lite';
import type { Character, Track } from '../../rules/character/character';
import { clamp, COINS, COUNT, type Range } from '../../rules/numbers';
import type { Combatant } from '../encounter/encounter';

// A foe's copy stores whole fields of a sheet. To merge, its counts are taken out of them, so that wounds add up.

type Some = Partial<Character>;

/** Groups of keys that belong together. A foe's copy stores all of a group or none of it. */
const TOGETHER: readonly (readonly string[])[] = [
  ['armor', 'spareArmor', 'armorPlace'],
  ['health', 'fate', 'turnsBled'],
];

const keysWith = (key: string): readonly string[] => TOGETHER.find((keys) => keys.includes(key)) ?? [key];

const only = (fields: Some, keys: readonly string[]): Some =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => keys.includes(key)));

/** The fields in which a copy's sheet differs from its model, with the model's values for them. */
export function ownFields(sheet: Some, model: Some): { copy: Some; was: Some } {
  const keys = (Object.keys(sheet) as (keyof Some)[]).filter((key) => !dequal(sheet[key], model[key]));
  return { copy: only(sheet, keys.flatMap(keysWith)), was: only(model, keys.flatMap(keysWith)) };
}

/** Gives each count among some fields a new value. */
function withCounts(fields: Some, change: (name: string, value: number, range: Range) => number): Some {
  const { health, akasha, armor, karma, gold, silver, items } = fields;
  const track = (name: string, { current, max }: Track): Track => ({
    current: change(name, current, { min: 0, max: max > 0 ? Math.max(max, current) : COUNT.max }),
    max,
  });
  return {
    ...fields,
    ...(health && { health: track('health', health) }),
    ...(akasha && { akasha: track('akasha', akasha) }),
    ...(armor && { armor: { ...armor, points: track('armor', armor.points) } }),
    ...(karma !== undefined && { karma: change('karma', karma, COUNT) }),
    ...(gold !== undefined && { gold: change('gold', gold, COINS) }),
    ...(silver !== undefined && { silver: change('silver', silver, COINS) }),
    ...(items && { items: items.map((item) => ({ ...item, count: change(`item ${item.id}`, item.count, COUNT) })) }),
  };
}

function countsIn(fields: Some): Map<string, number> {
  const counts = new Map<string, number>();
  withCounts(fields, (name, value) => (counts.set(name, value), value));
  return counts;
}

/** The template's value for one of a copy's counts, if the copy has moved it. */
export const startOfCount = ({ was }: Pick<Combatant, 'was'>, name: string): number | undefined =>
  countsIn(was ?? {}).get(name);

export interface CopyFields {
  /** Whether it is a copy, and whether it knows what its template was. */
  kind: 'hero' | 'copy' | 'loose copy';
  /** How far each count stands from the template's. */
  counts: Record<string, number>;
  /** What differs from the template besides the counts, with the template's values at the time. */
  own: Record<string, [copy: Some, was: Some]>;
  /** The template's values, which the counts are added to. */
  start: Record<string, [was: Some]>;
}

export function toCopyFields({ copy, was }: Pick<Combatant, 'copy' | 'was'>): CopyFields {
  const fields: CopyFields = { kind: copy ? (was ? 'copy' : 'loose copy') : 'hero', counts: {}, own: {}, start: {} };
  const started = countsIn(was ?? {});
  const uncounted = withCounts(copy ?? {}, (name, value) => {
    const start = started.get(name) ?? value;
    if (start !== value) fields.counts[name] = value - start;
    return start;
  });
  for (const [key = '', ...more] of Object.keys(uncounted).map(keysWith)) {
    const [now, then] = [only(uncounted, [key, ...more]), only(was ?? {}, [key, ...more])];
    if (was) fields.start[key] = [then];
    if (!dequal(now, then)) fields.own[key] = [now, then];
  }
  return fields;
}

export function fromCopyFields({ kind, counts, own, start }: CopyFields): Pick<Combatant, 'copy' | 'was'> {
  if (kind === 'hero') return { copy: null, was: null };
  const starts = Object.values(start).map(([was]) => was);
  const uncounted: Some = Object.assign({}, ...starts, ...Object.values(own).map(([copy]) => copy));
  const was: Some = Object.assign({}, ...starts, ...Object.values(own).map(([, then]) => then));
  const copy = withCounts(uncounted, (name, value, range) => clamp(value + (counts[name] ?? 0), range));
  return kind === 'copy' ? ownFields(copy, was) : { copy, was: null };
}
