import type { Character } from '../rules/character';
import { ok, refuse, type Result } from '../rules/result';
import type { Disk, Unreadable, WriteFailure } from './disk';
import { decode, encode } from './envelope';
import { newId } from './random';
import { writeAll } from './transaction';
import { replay } from './values';

export const CHARACTER_KEY = 'character:';

/** A record as this tab last read or wrote it. */
interface Seen {
  raw: string;
  character: Character;
}

function decodeRecord(raw: string, id: string): Result<Character> {
  const decoded = decode(raw);
  if (!decoded.ok) return decoded;
  const [character, ...more] = decoded.value;
  return character && more.length === 0 ? ok({ ...character, id }) : refuse('It holds more than one character.');
}

/**
 * The characters, one storage key each. A record is read again before every change and every write, so a tab that
 * missed an event still builds on the newest data.
 */
export class Vault {
  /** Replaced, never changed in place. */
  characters: ReadonlyMap<string, Character> = new Map();
  readonly unreadable = new Map<string, Unreadable>();
  private readonly seen = new Map<string, Seen>();
  private readonly unsaved = new Set<string>();

  constructor(private readonly disk: Disk) {}

  /** Takes in what storage holds now, for the given characters or for all. */
  pull(ids: Iterable<string> = this.allIds()): void {
    let next: Map<string, Character> | undefined;
    for (const id of [...ids]) {
      const raw = this.disk.read(CHARACTER_KEY + id);
      const known = this.unreadable.get(id) ?? this.seen.get(id);
      if (raw === undefined || raw === (known?.raw ?? null)) continue;
      next ??= new Map(this.characters);
      this.unreadable.delete(id);
      if (raw === null) this.takeRemoval(next, id);
      else this.takeRecord(next, id, raw);
    }
    if (next) this.characters = next;
  }

  /** Changes characters in memory. They reach storage with the next `save`. */
  put(characters: readonly Character[]): void {
    const next = new Map(this.characters);
    for (const character of characters) {
      next.set(character.id, character);
      this.unsaved.add(character.id);
    }
    this.characters = next;
  }

  /** Stores all of the characters, or changes nothing when they do not fit. Blocked storage leaves them in memory. */
  putIfRoom(characters: readonly Character[]): boolean {
    const failure = this.write(characters);
    if (failure === 'full') return false;
    this.put(characters);
    if (!failure) for (const { id } of characters) this.unsaved.delete(id);
    return true;
  }

  save(): WriteFailure | undefined {
    this.pull(this.unsaved);
    let worst: WriteFailure | undefined;
    for (const id of this.unsaved) {
      const character = this.characters.get(id);
      const failure = character && this.write([character]);
      if (failure) worst = failure;
      else this.unsaved.delete(id);
    }
    return worst;
  }

  erase(id: string): void {
    this.disk.write(CHARACTER_KEY + id, null);
    this.seen.delete(id);
    this.unsaved.delete(id);
    const next = new Map(this.characters);
    next.delete(id);
    this.characters = next;
  }

  allIds(): Set<string> {
    const stored = this.disk.keys(CHARACTER_KEY).map((key) => key.slice(CHARACTER_KEY.length));
    return new Set([...stored, ...this.seen.keys(), ...this.unreadable.keys()]);
  }

  private write(characters: readonly Character[]): WriteFailure | undefined {
    const records = characters.map((character) => ({ raw: encode([character]), character }));
    const failure = writeAll(
      this.disk,
      new Map(records.map(({ raw, character }) => [CHARACTER_KEY + character.id, raw])),
    );
    if (!failure) for (const record of records) this.seen.set(record.character.id, record);
    return failure;
  }

  private takeRecord(characters: Map<string, Character>, id: string, raw: string): void {
    const stored = decodeRecord(raw, id);
    const mine = characters.get(id);
    const base = this.seen.get(id)?.character;
    if (stored.ok) {
      const hasOwnChanges = mine && base && this.unsaved.has(id);
      characters.set(id, hasOwnChanges ? replay(base, mine, stored.value).value : stored.value);
      this.seen.set(id, { raw, character: stored.value });
      return;
    }
    this.unreadable.set(id, { key: CHARACTER_KEY + id, raw, reason: stored.message });
    this.seen.delete(id);
    this.unsaved.delete(id);
    characters.delete(id);
    if (!mine) return;
    // This tab may hold the last readable copy. It lives on under a new id, and the record stays untouched.
    const rescued = { ...mine, id: newId() };
    characters.set(rescued.id, rescued);
    this.unsaved.add(rescued.id);
  }

  /** A record that vanished without passing through the trash stays in this tab's trash, and is not written back. */
  private takeRemoval(characters: Map<string, Character>, id: string): void {
    const mine = characters.get(id);
    this.seen.delete(id);
    if (!mine || this.unsaved.has(id)) return;
    if (mine.inTrash) characters.delete(id);
    else characters.set(id, { ...mine, inTrash: true });
  }
}
