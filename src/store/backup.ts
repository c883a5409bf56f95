import * as v from 'valibot';
import { create } from 'zustand';
import type { Character } from '../rules/character';
import { encode } from '../save/envelope';
import { disk, vault } from './storage';

const KEY = 'backup';

const stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ at: v.optional(v.number()), marks: v.array(v.tuple([v.string(), v.number()])) }),
);

interface Backups {
  /** When the last export was made. */
  at?: number;
  /** For each character, the fingerprint of its state that a file holds. */
  marks: Map<string, number>;
}

function read(): Backups {
  const backups = v.safeParse(stored, disk.read(KEY));
  return backups.success ? { at: backups.output.at, marks: new Map(backups.output.marks) } : { marks: new Map() };
}

export const useBackups = create<Backups>(read);

export const followBackups = (): void =>
  addEventListener('storage', ({ key }) => key?.endsWith(KEY) && useBackups.setState(read()));

const fingerprints = new WeakMap<Character, number>();

function fingerprint(character: Character): number {
  let hash = fingerprints.get(character);
  if (hash === undefined) {
    const text = encode([character]);
    hash = 0;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193) + 1;
    fingerprints.set(character, hash);
  }
  return hash;
}

export const isBackedUp = (character: Character, { marks }: Backups): boolean =>
  marks.has(character.id) && marks.get(character.id) === fingerprint(character);

/** Notes that a file holds these characters: one just exported (`at` is now), or one just imported. */
export function markBackedUp(characters: readonly Character[], at = useBackups.getState().at): void {
  const marks = [
    ...[...useBackups.getState().marks].filter(([id]) => vault.characters.has(id)),
    ...characters.map((each): [string, number] => [each.id, fingerprint(each)]),
  ];
  useBackups.setState({ at, marks: new Map(marks) });
  disk.write(KEY, JSON.stringify({ at, marks: [...new Map(marks)] }));
}
