import type { ListEntry } from '../../rules/character/character';
import { decodeRecord, encodeRecord, type Revision } from '../records/envelope';
import type { RecordKind } from '../records/kinds';
import type { Mirror } from './database';
import { OwnEdits, type Replay } from './own-edits';
import type { SafeStorage, Unreadable, Write } from './safe-storage';

/** A record with its stored text. */
export interface Stored<T = unknown> extends Mirror, Revision {
  value: T;
}

/** What a record store needs of its tab. */
export interface Tab {
  id: string;
  storage: SafeStorage;
  now(): number;
  /** Whether the site's data has been cleared since this tab last saved. */
  wasCleared(): boolean;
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
  /** Those that left storage when the site's data was cleared. */
  readonly vanished = new Set<string>();
  readonly prefix: string;
  private readonly seen = new Map<string, Stored<T>>();
  private readonly edits = new Map<string, OwnEdits<T>>();
  /** Those that were taken from a mirror, and that localStorage does not have yet. */
  private readonly recovered = new Set<string>();

  constructor(
    private readonly tab: Tab,
    private readonly kind: RecordKind<T>,
    private readonly replay: Replay<T>,
  ) {
    this.prefix = `${RECORD_KEY}${kind.noun}:`;
  }

  allIds(): Set<string> {
    const stored = this.tab.storage.keys(this.prefix).map((key) => key.slice(this.prefix.length));
    return new Set([...stored, ...this.seen.keys(), ...this.unreadable.keys()]);
  }

  /** Takes in what storage holds now, for the given records or for all. */
  pull(ids: Iterable<string> = this.allIds()): void {
    let next: Map<string, T> | undefined;
    for (const id of [...ids]) {
      const raw = this.tab.storage.read(this.prefix + id);
      const known = this.unreadable.get(id) ?? this.seen.get(id);
      if (raw === undefined || raw === (known?.raw ?? null)) continue;
      next ??= new Map(this.records);
      this.unreadable.delete(id);
      this.vanished.delete(id);
      if (raw === null) this.takeRemoval(next, id);
      else this.takeText(next, id, raw);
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
    for (const value of values) {
      this.editsOf(value.id).add(this.records.get(value.id), value, this.tab.now());
      this.unsaved.add(value.id);
    }
    this.hold(values);
  }

  /** Shows records that were stored without being `put`. No text from before them can win. */
  replace(values: readonly T[]): void {
    this.hold(values);
    for (const { id } of values) this.editsOf(id).takenAt = this.seen.get(id)?.savedAt ?? 0;
  }

  lastStored(id: string): Stored<T> | undefined {
    return this.seen.get(id);
  }

  encode(value: T): Stored<T> {
    const revision = this.editsOf(value.id).revision(this.tab.now());
    return { key: this.prefix + value.id, raw: encodeRecord(this.kind, value, revision), value, ...revision };
  }

  /** The unsaved records as they are to be stored. One whose key a newer release has taken is never written. */
  changes(): Stored<T>[] {
    this.pull(this.unsaved);
    return [...this.unsaved].flatMap((id) => {
      const value = this.records.get(id);
      return value && !this.unreadable.get(id)?.isNewer ? [this.encode(value)] : [];
    });
  }

  /** Nothing is written over a text that did not load: it is first moved aside. */
  writesFor({ key, raw, savedAt, value }: Stored<T>): Write[] {
    const damaged = this.unreadable.get(value.id);
    return [...(damaged ? [[`${SET_ASIDE_KEY}${savedAt}:${value.id}`, damaged.raw] as const] : []), [key, raw]];
  }

  confirm(stored: Stored<T>): void {
    const { id } = stored.value;
    this.seen.set(id, stored);
    this.editsOf(id).confirm(stored);
    for (const waiting of [this.unsaved, this.recovered, this.vanished, this.unreadable]) waiting.delete(id);
  }

  /** Lets each mirror win that is newer than what localStorage has given, keeping this tab's own edits. */
  recover(mirrors: readonly Mirror[]): void {
    const own = mirrors.flatMap(({ key, ...rest }) =>
      key.startsWith(this.prefix) ? [{ id: key.slice(this.prefix.length), ...rest }] : [],
    );
    this.pull(own.map(({ id }) => id));
    this.hold(
      own.flatMap(({ id, raw, savedAt }) => {
        const isKnown = raw === this.seen.get(id)?.raw || savedAt <= this.editsOf(id).takenAt;
        const mirror = !isKnown && !this.unreadable.get(id)?.isNewer && decodeRecord(this.kind, raw);
        if (!mirror || !mirror.ok) return [];
        this.recovered.add(id);
        this.unsaved.add(id);
        return [this.editsOf(id).replayOn({ ...mirror.value, id }, mirror)];
      }),
    );
  }

  erase(ids: readonly string[]): void {
    const records = new Map(this.records);
    for (const id of ids) {
      this.tab.storage.write(this.prefix + id, null);
      this.forget(records, id);
    }
    this.records = records;
  }

  private editsOf(id: string): OwnEdits<T> {
    const edits = this.edits.get(id) ?? new OwnEdits(this.tab.id, this.replay);
    this.edits.set(id, edits);
    return edits;
  }

  private forget(records: Map<string, T>, id: string): void {
    for (const known of [records, this.seen, this.edits, this.unsaved, this.recovered, this.vanished]) known.delete(id);
  }

  private takeText(records: Map<string, T>, id: string, raw: string): void {
    const key = this.prefix + id;
    const stored = decodeRecord(this.kind, raw);
    if (stored.ok) return this.takeRecord(records, { ...stored, key, raw, value: { ...stored.value, id } });
    this.unreadable.set(id, { key, raw, reason: stored.message, isNewer: stored.isNewer });
    this.seen.delete(id);
    // This tab may hold the last readable form of a damaged record. A newer release's record is that release's to keep.
    if (records.has(id) && !stored.isNewer) this.unsaved.add(id);
    else if (!this.unsaved.has(id)) this.forget(records, id);
  }

  private takeRecord(records: Map<string, T>, stored: Stored<T>): void {
    const { id } = stored.value;
    this.seen.set(id, stored);
    if (this.recovered.has(id) && stored.savedAt < this.editsOf(id).takenAt) return;
    this.recovered.delete(id);
    const value = this.editsOf(id).replayOn(stored.value, stored);
    records.set(id, value);
    if (value === stored.value) this.unsaved.delete(id);
    else this.unsaved.add(id);
  }

  private takeRemoval(records: Map<string, T>, id: string): void {
    this.seen.delete(id);
    if (!records.has(id) || this.unsaved.has(id)) return;
    if (this.tab.wasCleared()) this.vanished.add(id);
    else this.forget(records, id);
  }
}
