import * as v from 'valibot';
import { isRecord } from '../../play/compare';
import type { Character } from '../../rules/character/character';
import { storedCharacter } from '../records/stored';

// An earlier state is only ever compared with, so its long texts are kept as digests, which take next to no room.

export type Sketch = Record<string, unknown>;

const TEXTS = new Set(['name', 'concept', 'description', 'notes', 'title', 'text', 'portrait']);
const KEPT_WHOLE = 24;

/** Two 32-bit hashes, in up to 12 letters and digits. */
export function digestOf(text: string): string {
  let [a, b] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    a = Math.imul(a ^ text.charCodeAt(at), 0x01000193);
    b = Math.imul(b ^ (b >>> 15), 0x2c1b3c6d) + text.charCodeAt(at);
  }
  return (a >>> 1).toString(36) + (b >>> 1).toString(36);
}

/** A copy with its keys in order and its texts changed. */
function withTexts(value: unknown, change: (text: string) => string, key = ''): unknown {
  if (typeof value === 'string') return TEXTS.has(key) ? change(value) : value;
  if (Array.isArray(value)) return value.map((each) => withTexts(each, change));
  if (!isRecord(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((each) => [each, withTexts(value[each], change, each)]));
}

const shortFor = (text: string): string => (text.length > KEPT_WHOLE ? `#${digestOf(text)}` : text);

export const sketchOf = (hero: Character): Sketch => withTexts({ ...hero, id: '', inTrash: false }, shortFor) as Sketch;

/** Gives sketches back the texts that these heroes still have. Any other stays a digest, which equals no text. */
export function sketchReader(heroes: readonly Character[]): (sketch: Sketch) => Character | undefined {
  const texts = new Map<string, string>();
  withTexts(heroes, (text) => (texts.set(shortFor(text), text), text));
  return (sketch) => {
    const { portrait, ...rest } = withTexts(sketch, (text) => texts.get(text) ?? text) as Sketch;
    const hero = v.safeParse(storedCharacter, { ...rest, portrait: '' });
    return hero.success ? { ...hero.output, portrait: String(portrait) } : undefined;
  };
}
