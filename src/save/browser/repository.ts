import { withCopiesAnchored, type Encounter } from '../../play/encounter/encounter';
import { eveningOf } from '../../play/log/calendar';
import { inOrder, isNewer, orderOf, type LogEntry } from '../../play/log/entry';
import { firstNumberFor } from '../../play/party/doubles';
import { withChange, type Change } from '../../play/merge/change';
import { withFirstMarks, type Marked } from '../../play/merge/marks';
import type { Party } from '../../play/party/party';
import type { Character } from '../../rules/character/character';
import { counted } from '../../rules/text';
import { byKind, kindOf, KINDS, RECORD_KINDS, type AnyRecord, type Kind } from '../records/kinds';
import { versionOf, type EarlierVersion, type VersionReason } from '../records/versions';
import { Backlog } from './backlog';
import { ClearingMark } from './clearing';
import type { Database, WriteBatch, Mirror } from './database';
import { heardKey, OLD_KEYS, readUpToKey } from './keys';
import { LastTotals } from './last-totals';
import { LogCache } from './log-cache';
import { LogOrder } from './log-order';
import { RecentEntries } from './recent-entries';
import { RecordStore, SET_ASIDE_KEY, type MarkedEdit, type Stored, type Tab } from './record-store';
import { failureOf, type SafeStorage, type Unreadable, type Write, type WriteFailure } from './safe-storage';
import { StagedValues } from './staged-values';
import { WriterIds } from './writer-ids';

/** An edit, with a state of the record that it is for. */
export interface RecordEdit {
  record: AnyRecord;
  edit: MarkedEdit<AnyRecord>;
}

/**
 * Changes that a tab could not store. It sends them to the other tabs, so that none of them edits an outdated state.
 */
export interface Unsaved {
  mirrors: Mirror[];
  entries: LogEntry[];
  failure?: WriteFailure;
}

/** How many of a log's latest entries are read at first. */
export const FIRST_DEPTH = 100;

const DAMAGED_LOG_KEY = 'damaged log entries';

/** Everything that a tab has stored. Changes reach localStorage at once with `save`, and IndexedDB with `flush`. */
export class Repository {
  readonly characters: RecordStore<Character>;
  readonly parties: RecordStore<Party>;
  readonly encounters: RecordStore<Encounter>;
  readonly recordStores: readonly RecordStore<AnyRecord>[];
  readonly logCache = new LogCache();
  readonly order: LogOrder;
  readonly writerIds: WriterIds;
  /** The log's order when this tab was opened. The tab has every later entry in memory. */
  readonly openedAt: number;
  /** Unreadable texts that are in no record store: those set aside, and those of format 1. */
  readonly strays = new Map<string, Unreadable>();
  /** Why IndexedDB last failed, until it works again. */
  databaseFailure: WriteFailure | undefined;
  /** Whether another tab has logged something that this one has not read yet. */
  isBehind = false;
  /** The ids of the owners whose logs this tab has added to. The code that reads this set clears it. */
  readonly grownLogs = new Set<string>();
  private readonly tabId: string;
  private readonly recent: RecentEntries;
  private readonly mark: ClearingMark;
  private readonly stagedValues: StagedValues;
  private hasRecovered = false;
  /** The owners of logs that could not be read. The database has not recovered until they have been. */
  private readonly unreadLogs = new Set<string>();
  private flushing = Promise.resolve();
  private readonly due = new Backlog();
  private readonly lastTotals = new LastTotals();

  constructor(
    readonly storage: SafeStorage,
    readonly database: Database,
    private readonly now: () => number,
    newId: () => string,
    private readonly tellOtherTabs: (unsaved: Unsaved) => void,
  ) {
    this.mark = new ClearingMark(storage);
    this.tabId = newId();
    this.writerIds = new WriterIds(storage, newId);
    const tab: Tab = {
      id: this.tabId,
      storage,
      writerIds: this.writerIds,
      now,
      wasCleared: () => this.mark.wasCleared,
    };
    this.characters = new RecordStore(tab, RECORD_KINDS.characters);
    this.parties = new RecordStore(tab, RECORD_KINDS.parties);
    this.encounters = new RecordStore(tab, RECORD_KINDS.encounters);
    this.recordStores = KINDS.map((kind) => this.storeOfKind(kind));
    this.recent = new RecentEntries(storage, this.tabId);
    this.stagedValues = new StagedValues(storage);
    this.order = new LogOrder(storage);
    this.openedAt = Math.max(now(), this.order.stored);
  }

  get unreadable(): Unreadable[] {
    const damaged = [...this.database.damaged.values()].map(({ value }) => value);
    const log = {
      key: DAMAGED_LOG_KEY,
      raw: JSON.stringify(damaged),
      reason: `The log has ${counted(damaged.length, 'damaged entry', 'damaged entries')}. The rest of it is whole.`,
    };
    return [
      ...this.recordStores.flatMap(({ unreadable }) => [...unreadable.values()]),
      ...this.strays.values(),
      ...(damaged.length > 0 ? [log] : []),
    ];
  }

  get hasVanished(): boolean {
    return this.recordStores.some(({ vanished }) => vanished.size > 0);
  }

  get isFlushed(): boolean {
    return this.due.isEmpty;
  }

  get unstoredVersions(): EarlierVersion[] {
    return [...this.due.versions.values()];
  }

  /** A record of any kind, as this tab holds it. */
  find(id: string): AnyRecord | undefined {
    return this.recordStores.find(({ records }) => records.has(id))?.records.get(id);
  }

  /** The same with its marks, and without what a table has lent it. */
  marked(id: string): Marked<AnyRecord> | undefined {
    return this.recordStores.find(({ records }) => records.has(id))?.marked(id);
  }

  storeOf<T extends AnyRecord>(record: T): RecordStore<T> {
    return this[kindOf(record)] as unknown as RecordStore<T>;
  }

  pullAll(): void {
    for (const recordStore of this.recordStores) recordStore.pull();
    this.findSetAside();
  }

  /** Reads the latest log entries of other tabs. */
  listen(): void {
    const { entries, hasMissedSome } = this.recent.listen();
    this.logCache.take(entries);
    // The other tab may close before it stores these in IndexedDB, so this tab stores them too.
    this.owe(entries);
    this.isBehind ||= hasMissedSome;
  }

  takeUnsaved({ mirrors, entries }: Unsaved): void {
    this.recover(mirrors);
    this.due.addMirrors(mirrors);
    this.log(entries.filter((entry) => isNewer(entry, this.logCache.log.get(entry.id))));
  }

  /**
   * Applies and marks changes that a person made in this tab, creating any record that does not exist yet. If two tabs
   * commit with the same `once` at the same moment, only one of the commits counts.
   */
  commit(changes: readonly Change<AnyRecord>[], once?: string): void {
    const earliest = firstNumberFor(
      changes,
      (record) => this.storeOf(record).marked(record.id)?.marks ?? {},
      this.now(),
    );
    const edits = changes.map(({ counting, gave, ...sides }): RecordEdit => {
      const [before, after] = [sides.before, sides.after].map((each) => this.storeOf(each).withoutLent(each)) as [
        AnyRecord,
        AnyRecord,
      ];
      return {
        record: after,
        edit: (current, { writer, now }) => {
          if (!current) return withFirstMarks(after, [writer, now]);
          const lastTotals = this.lastTotals.note(after.id, writer, current.marks);
          const author = { writer, now: Math.max(now, earliest), lastTotals };
          return withChange(current, { before, after, counting, gave }, author);
        },
      };
    });
    this.apply(edits, once);
  }

  /** Makes edits that bring their own marks, as a merge does. */
  apply(edits: readonly RecordEdit[], once?: string): void {
    for (const kind of KINDS) {
      const own = edits.flatMap(({ record, edit }) => (kindOf(record) === kind ? [{ id: record.id, edit }] : []));
      this.storeOfKind(kind).change(own, once);
    }
  }

  /** Adds entries to the log, or replaces those with the same ids. */
  putEntries(entries: readonly LogEntry[]): void {
    const revised = entries.map((entry) => {
      const known = this.logCache.log.get(entry.id);
      return known ? { ...entry, revision: Math.max(this.order.next(this.now()), (known.revision ?? 0) + 1) } : entry;
    });
    this.log(revised);
    for (const owner of revised.flatMap(({ who }) => who)) this.grownLogs.add(owner);
  }

  /** Queues a small text for the next `save`, so that it agrees with the records after any failure or crash. */
  stage(key: string, text: string): void {
    this.stagedValues.put(key, text, this.now());
  }

  /**
   * The text that any tab last staged under a key. After a crash it is reliable only once the first `flush` has
   * finished.
   */
  staged(key: string): string | undefined {
    return this.stagedValues.read(key);
  }

  /** Keeps a record as an earlier version. A character's journal is left out. */
  keepVersion(shown: AnyRecord, reason: VersionReason, at = this.now()): void {
    const record = this.storeOf(shown).withoutLent(shown);
    this.due.addVersion(versionOf('role' in record ? { ...record, journal: [] } : record, reason, at));
  }

  /** Keeps versions from elsewhere in memory until IndexedDB takes them. */
  holdVersions(versions: readonly EarlierVersion[]): void {
    for (const version of versions) this.due.addVersion(version);
  }

  /**
   * Stores everything that is unsaved, or none of it. Even if that fails, IndexedDB and the other tabs get the changes.
   */
  save(): WriteFailure | 'newer' | undefined {
    if (this.mark.isGone) this.pullAll();
    this.anchorCopies();
    const changed = this.recordStores.flatMap((each) => each.changes());
    const staged = this.stagedValues.changes();
    const values = staged.map(({ key, raw }): Write => [key, raw]);
    const attempt = (needed?: ReadonlyMap<string, LogEntry>): WriteFailure | undefined =>
      this.write(changed, [...this.recent.writes(this.now(), needed), ...values]);
    // If the write fails, retry without the entries that IndexedDB has. If IndexedDB is failing too, records come
    // before the log.
    const failure = attempt() && attempt(this.databaseFailure ? new Map() : this.due.entries);
    this.due.addMirrors(staged);
    if (failure) {
      this.mirror(changed);
      for (const { value } of changed) this.writerIds.keepInMemoryOnly(value.record.id);
      const mirrors = [...changed, ...staged].map(({ key, raw, savedAt }) => ({ key, raw, savedAt }));
      // Entries that did not fit are not lost if no record changed with them and IndexedDB works.
      const isLost = mirrors.length > 0 || failure !== 'full' || this.databaseFailure;
      this.tellOtherTabs({ mirrors, entries: this.recent.unsentEntries, ...(isLost && { failure }) });
      if (isLost) return failure;
    }
    this.recent.confirm();
    this.stagedValues.confirm();
    return this.recordStores.some(({ unsaved }) => unsaved.size > 0) ? 'newer' : undefined;
  }

  /** Stores the records along with `also`, or changes nothing when they do not fit. Blocked storage leaves them in memory. */
  putIfRoom(values: readonly Marked<AnyRecord>[], also: readonly Write[] = []): boolean {
    const failure = this.write(
      values.map((each) => this.storeOf(each.record).encode(each)),
      also,
    );
    if (failure === 'full') return false;
    if (failure) this.apply(values.map((value) => ({ record: value.record, edit: () => value })));
    else
      for (const kind of KINDS) this.storeOfKind(kind).replace(values.filter(({ record }) => kindOf(record) === kind));
    return true;
  }

  /** After the site's data was cleared: stores again all that this tab still holds. */
  saveAgain(): void {
    for (const recordStore of this.recordStores) {
      for (const id of recordStore.records.keys()) recordStore.unsaved.add(id);
      recordStore.vanished.clear();
    }
    this.owe([...this.logCache.logs.values()].flatMap(({ entries }) => entries));
    this.recent.announce();
  }

  /**
   * Writes the backlog to IndexedDB in one transaction. The first call also restores records from any newer mirrors.
   */
  flush(): Promise<void> {
    return (this.flushing = this.flushing.then(() => this.withDatabase(() => this.flushNow())).then(() => undefined));
  }

  /** Reads the latest entries of a log. */
  async read(owner: string, depth = FIRST_DEPTH): Promise<void> {
    const stored = await this.database.entriesOf(owner, depth).catch((error: unknown) => {
      this.databaseFailure = failureOf(error);
      this.unreadLogs.add(owner);
      return [];
    });
    if (depth >= this.logCache.of(owner).depth) this.takeStored(owner, stored, depth);
  }

  /**
   * Reads every cached log again: first all that follows its earliest cached entry, and then its usual number of
   * entries.
   */
  async catchUp(): Promise<void> {
    await Promise.all(
      [...this.logCache.logs].map(async ([owner, { entries, depth }]) => {
        if (entries[0])
          this.logCache.take(await this.database.entriesSince(owner, orderOf(entries[0])).catch(() => []));
        if (depth > 0) await this.read(owner, depth);
      }),
    );
    this.isBehind = false;
  }

  /** Stores history from elsewhere straight in IndexedDB, and says whether it could. */
  async storeHistory(batch: WriteBatch): Promise<boolean> {
    const isStored = await this.withDatabase(() => this.database.write(batch));
    if (isStored) this.announce(batch.entries ?? []);
    else this.logCache.take(batch.entries ?? []);
    return isStored;
  }

  /**
   * Call it after writing entries straight to IndexedDB. New entries will come after them, and other tabs read their
   * logs again.
   */
  announce(entries: readonly LogEntry[]): void {
    this.order.follow(entries);
    if (entries.length > 0) this.recent.announce();
  }

  /**
   * Removes the recent entries of closed tabs. If IndexedDB is failing, this tab first adds the last of them to its
   * own.
   */
  sweep(): void {
    if (this.databaseFailure)
      this.recent.add([...this.due.entries.values()].sort(inOrder).slice(-FIRST_DEPTH), this.due.entries);
    if (!this.save()) this.recent.sweep(this.now());
  }

  erase(records: readonly AnyRecord[]): void {
    for (const [kind, own] of Object.entries(byKind(records))) this[kind as Kind].erase(own.map(({ id }) => id));
    const erased = records.map((record) => {
      const [{ id }, recordStore] = [record, this.storeOf(record)];
      this.logCache.forget(id);
      this.due.mirrors.delete(recordStore.prefix + id);
      return { id, key: recordStore.prefix + id };
    });
    for (const { id } of records) {
      const keys = [heardKey(id), readUpToKey(id), OLD_KEYS.character + id, OLD_KEYS.log + encodeURIComponent(id)];
      this.storage.writeAll(keys.map((key) => [key, null]));
    }
    this.flushing = this.flushing.then(() => this.database.erase(erased)).catch(() => undefined);
  }

  discard({ key }: Unreadable): void {
    if (key === DAMAGED_LOG_KEY) void this.withDatabase(() => this.database.discardDamaged());
    else this.storage.write(key, null);
    this.strays.delete(key);
    this.pullAll();
  }

  /**
   * A foe of format 2 must record its template's values before the template changes, so this migration is stored at
   * once.
   */
  private anchorCopies(): void {
    const loose = [...this.encounters.records.values()].filter(({ combatants }) =>
      combatants.some(({ copy, was }) => copy && !was),
    );
    for (const encounter of loose) {
      this.characters.pull(encounter.combatants.map(({ character }) => character));
      const anchored = withCopiesAnchored(encounter, this.characters.records);
      if (anchored !== encounter) this.commit([{ before: encounter, after: anchored }]);
    }
  }

  private takeStored(owner: string, stored: readonly LogEntry[], depth: number): void {
    this.order.follow(stored);
    this.logCache.takeStored(owner, stored, depth);
  }

  private log(entries: readonly LogEntry[]): void {
    this.logCache.take(entries);
    this.owe(entries);
    this.recent.add(entries, this.due.entries);
  }

  private recover(mirrors: readonly Mirror[]): void {
    for (const each of [...this.recordStores, this.stagedValues]) each.recover(mirrors);
  }

  private storeOfKind(kind: Kind): RecordStore<AnyRecord> {
    return this[kind] as unknown as RecordStore<AnyRecord>;
  }

  private write(changed: Stored<AnyRecord>[], also: readonly Write[]): WriteFailure | undefined {
    const records = [...also, ...changed.flatMap((each) => this.storeOf(each.value.record).writesFor(each))];
    const failure = this.storage.writeAll(records);
    if (failure) return failure;
    this.mirror(changed);
    for (const each of changed) this.storeOf(each.value.record).confirm(each);
    if (this.recordStores.some(({ records }) => records.size > 0)) this.mark.renew(`${this.tabId} ${this.now()}`);
    this.order.save();
    if (records.some(([key]) => key.startsWith(SET_ASIDE_KEY))) this.findSetAside();
    return undefined;
  }

  /**
   * Queues the records' mirrors. A character's first change of an evening also keeps their previous state as an earlier
   * version.
   */
  private mirror(changed: Stored<AnyRecord>[]): void {
    for (const stored of changed) {
      const last = this.characters.lastStored(stored.value.record.id);
      if (last && eveningOf(last.savedAt) !== eveningOf(stored.savedAt))
        this.keepVersion(last.value.record, 'day', last.savedAt);
    }
    this.due.addMirrors(changed);
  }

  private owe(entries: readonly LogEntry[]): void {
    this.order.follow(entries);
    this.due.addEntries(entries);
  }

  private findSetAside(): void {
    for (const key of this.storage.keys(SET_ASIDE_KEY)) {
      this.strays.set(key, {
        key,
        raw: this.storage.read(key) ?? '',
        reason: 'It was damaged, and a good copy has taken its place.',
      });
    }
  }

  private async withDatabase(work: () => Promise<unknown>): Promise<boolean> {
    this.databaseFailure = await work().then(() => undefined, failureOf);
    return !this.databaseFailure;
  }

  private async flushNow(): Promise<void> {
    if (!this.hasRecovered) {
      const mirrors = await this.database.mirrors();
      if (!this.order.stored) this.order.pass(await this.database.lastOrder());
      this.hasRecovered = true;
      this.recover(mirrors);
      this.save();
    }
    for (const owner of this.unreadLogs) {
      const depth = this.logCache.of(owner).depth || FIRST_DEPTH;
      this.takeStored(owner, await this.database.entriesOf(owner, depth), depth);
      this.unreadLogs.delete(owner);
    }
    await this.due.writeTo(this.database, (id) => this.recordStores.some((each) => each.latest(id)));
  }
}
