import { merge } from '../../play/compare';
import type { ListEntry } from '../../rules/character/character';
import { decodeRecord, encodeRecord } from '../records/envelope';
import type { RecordKind } from '../records/kinds';
import type { Mirror } from './database';
import type { SafeStorage, Unreadable, Write } from './safe-storage';

/** A record with its stored text. */
export interface Stored<T = unknown> {
  key: string;
  raw: string;
  savedAt: number;
  value: T;
}

/**
 * Format 3 keeps format 2's keys, and a record keeps its old text until it changes. So an upgrade needs no room, and a
 * tab of the older release works on until it meets a newer record, which it leaves alone.
 */
const RECORD_KEY = '2:';

/** Where a damaged text goes when a good record needs its key. */
export const SET_ASIDE_KEY = 'damaged:';

/**
 * The records of one kind, one storage key each. A record is read again before every change and every write, so a tab
 * that missed an event still builds on the newest data.
 */
export class RecordStore<T extends ListEntry & { inTrash: boolean }> {
  /** Replaced, never changed in place. */
  records: ReadonlyMap<string, T> = new Map();
  readonly unreadable = new Map<string, Unreadable & { isNewer: boolean }>();
  readonly unsaved = new Set<string>();
  /** Those that left storage without passing through the trash, as when the site's data is cleared. */
  readonly vanished = new Set<string>();
  readonly prefix: string;
  private readonly seen = new Map<string, Stored<T>>();
  /** What storage held at the start, for the records written before their copies could be looked at. */
  private atStart: Map<string, Stored<T> | undefined> | undefined = new Map();

  constructor(
    private readonly storage: SafeStorage,
    private readonly kind: RecordKind<T>,
  ) {
    this.prefix = `${RECORD_KEY}${kind.noun}:`;
  }

  allIds(): Set<string> {
    const stored = this.storage.keys(this.prefix).map((key) => key.slice(this.prefix.length));
    return new Set([...stored, ...this.seen.keys(), ...this.unreadable.keys()]);
  }

  /** Takes in what storage holds now, for the given records or for all. */
  pull(ids: Iterable<string> = this.allIds()): void {
    let next: Map<string, T> | undefined;
    for (const id of [...ids]) {
      const raw = this.storage.read(this.prefix + id);
      const known = this.unreadable.get(id) ?? this.seen.get(id);
      if (raw === undefined || raw === (known?.raw ?? null)) continue;
      next ??= new Map(this.records);
      this.unreadable.delete(id);
      this.vanished.delete(id);
      if (raw === null) this.takeRemoval(next, id);
      else this.takeRecord(next, id, raw);
    }
    if (next) this.records = next;
  }

  /** The newest state of a record, whichever tab wrote it. */
  latest(id: string): T | undefined {
    this.pull([id]);
    return this.records.get(id);
  }

  /** Shows records without storing them until they change. */
  hold(values: readonly T[]): void {
    if (values.length > 0)
      this.records = new Map([...this.records, ...values.map((value) => [value.id, value] as const)]);
  }

  /** Changes records in memory. They reach storage with the repository's next `save`. */
  put(values: readonly T[]): void {
    this.hold(values);
    for (const { id } of values) this.unsaved.add(id);
  }

  lastStored(id: string): Stored<T> | undefined {
    return this.seen.get(id);
  }

  encode(value: T, now: number): Stored<T> {
    const savedAt = Math.max(now, (this.seen.get(value.id)?.savedAt ?? 0) + 1);
    return { key: this.prefix + value.id, raw: encodeRecord(this.kind, value, savedAt), savedAt, value };
  }

  /** The unsaved records as they are to be stored. One whose key a newer release has taken is never written. */
  changes(now: number): Stored<T>[] {
    this.pull(this.unsaved);
    return [...this.unsaved].flatMap((id) => {
      const value = this.records.get(id);
      return value && !this.unreadable.get(id)?.isNewer ? [this.encode(value, now)] : [];
    });
  }

  /** Nothing is written over a text that did not load: it is first moved aside. */
  writesFor({ key, raw, savedAt, value }: Stored<T>): Write[] {
    const damaged = this.unreadable.get(value.id);
    return [...(damaged ? [[`${SET_ASIDE_KEY}${savedAt}:${value.id}`, damaged.raw] as const] : []), [key, raw]];
  }

  confirm(written: readonly Stored<T>[]): void {
    for (const stored of written) {
      const { id } = stored.value;
      if (this.atStart?.has(id) === false) this.atStart.set(id, this.seen.get(id));
      this.seen.set(id, stored);
      for (const waiting of [this.unsaved, this.vanished, this.unreadable]) waiting.delete(id);
    }
  }

  /** Lets each copy win that is newer than its record, keeping what this tab has changed since the start. */
  recover(mirrors: readonly Mirror[]): void {
    const own = mirrors.filter(({ key }) => key.startsWith(this.prefix));
    this.pull(own.map(({ key }) => key.slice(this.prefix.length)));
    this.put(
      own.flatMap(({ key, raw, savedAt }) => {
        const id = key.slice(this.prefix.length);
        const base = (this.atStart?.has(id) ? this.atStart : this.seen).get(id);
        if ((base && base.savedAt >= savedAt) || this.unreadable.get(id)?.isNewer) return [];
        const mirror = decodeRecord(this.kind, raw);
        const mine = this.records.get(id);
        if (!mirror.ok || (mine && !base)) return [];
        return [mine && base ? merge(base.value, mine, mirror.value).value : mirror.value];
      }),
    );
    this.atStart = undefined;
  }

  erase(id: string): void {
    this.storage.write(this.prefix + id, null);
    for (const known of [this.seen, this.unsaved, this.vanished]) known.delete(id);
    this.records = new Map([...this.records].filter(([other]) => other !== id));
  }

  private takeRecord(records: Map<string, T>, id: string, raw: string): void {
    const key = this.prefix + id;
    const stored = decodeRecord(this.kind, raw);
    const [mine, base] = [records.get(id), this.seen.get(id)?.value];
    if (stored.ok) {
      const value = { ...stored.value, id };
      records.set(id, mine && base && this.unsaved.has(id) ? merge(base, mine, value).value : value);
      this.seen.set(id, { key, raw, savedAt: stored.savedAt, value });
      return;
    }
    this.unreadable.set(id, { key, raw, reason: stored.message, isNewer: stored.isNewer });
    this.seen.delete(id);
    // This tab may hold the last readable form of a damaged record. A newer release's record is that release's to keep.
    if (mine && !stored.isNewer) this.unsaved.add(id);
    else if (!this.unsaved.has(id)) records.delete(id);
  }

  private takeRemoval(records: Map<string, T>, id: string): void {
    const mine = records.get(id);
    this.seen.delete(id);
    if (!mine || this.unsaved.has(id)) return;
    const isErased = mine.inTrash && this.storage.keys('').length > 0;
    if (isErased) records.delete(id);
    else this.vanished.add(id);
  }
}
