import type { Encounter } from '../../play/encounter/encounter';
import { eveningOf } from '../../play/log/calendar';
import { inOrder, isNewer, type LogEntry } from '../../play/log/entry';
import type { Character } from '../../rules/character/character';
import { CHARACTER_RECORD, ENCOUNTER_RECORD, type EarlierVersion } from '../records/envelope';
import type { Database, Deposit, Mirror } from './database';
import { LogCache } from './log-cache';
import { RecentEntries } from './recent-entries';
import { RecordStore, SET_ASIDE_KEY, type Stored } from './record-store';
import {
  failureOf,
  OLD_CHARACTER_KEY,
  OLD_LOG_KEY,
  type SafeStorage,
  type Unreadable,
  type Write,
  type WriteFailure,
} from './safe-storage';

export interface Changes {
  characters?: readonly Character[];
  encounters?: readonly Encounter[];
  entries?: readonly LogEntry[];
}

/** How many of a log's latest entries are read at first. */
export const FIRST_DEPTH = 100;

/** Everything that a tab has stored. Changes reach localStorage at once with `save`, and IndexedDB with `flush`. */
export class Repository {
  readonly characters: RecordStore<Character>;
  readonly encounters: RecordStore<Encounter>;
  readonly logCache = new LogCache();
  /** Unreadable texts that are in no record store: those set aside, and those of format 1. */
  readonly strays = new Map<string, Unreadable>();
  /** Why IndexedDB last failed, until it works again. */
  databaseFailure: WriteFailure | undefined;
  /** Whether another tab has logged something that this one has not read yet. */
  isBehind = false;
  private readonly recent: RecentEntries;
  private hasRecovered = false;
  private flushing = Promise.resolve();
  /** What IndexedDB is still to be given. */
  private readonly due = {
    entries: new Map<string, LogEntry>(),
    mirrors: new Map<string, Mirror>(),
    versions: new Map<string, EarlierVersion>(),
  };

  constructor(
    readonly storage: SafeStorage,
    readonly database: Database,
    private readonly now: () => number,
    tabId: string,
  ) {
    this.characters = new RecordStore(storage, CHARACTER_RECORD);
    this.encounters = new RecordStore(storage, ENCOUNTER_RECORD);
    this.recent = new RecentEntries(storage, tabId);
  }

  get unreadable(): Unreadable[] {
    return [this.characters.unreadable, this.encounters.unreadable, this.strays].flatMap((each) => [...each.values()]);
  }

  get hasVanished(): boolean {
    return this.characters.vanished.size + this.encounters.vanished.size > 0;
  }

  get isFlushed(): boolean {
    return Object.values(this.due).every(({ size }) => size === 0);
  }

  pullAll(): void {
    this.characters.pull();
    this.encounters.pull();
    this.findSetAside();
  }

  /** Takes in other tabs' latest log entries. */
  listen(): void {
    const { entries, hasMissedSome } = this.recent.listen();
    this.logCache.take(entries);
    // Their tab may close before it has stored them.
    this.owe(entries);
    this.isBehind ||= hasMissedSome;
  }

  put({ characters = [], encounters = [], entries = [] }: Changes): void {
    this.characters.put(characters);
    this.encounters.put(encounters);
    const revised = entries.map((entry) => {
      const known = this.logCache.log.get(entry.id);
      return known ? { ...entry, revision: (known.revision ?? 0) + 1 } : entry;
    });
    this.logCache.take(revised);
    this.owe(revised);
    this.recent.add(revised, this.due.entries);
  }

  keepVersion(character: Character, reason: EarlierVersion['reason'], at = this.now()): void {
    this.due.versions.set(`${at} ${character.id}`, { at, reason, character: { ...character, journal: [] } });
  }

  /** Stores everything that is unsaved, or none of it. IndexedDB is given it either way. */
  save(): WriteFailure | 'newer' | undefined {
    const [characters, encounters] = [this.characters.changes(this.now()), this.encounters.changes(this.now())];
    const failure = this.write(characters, encounters);
    if (failure) this.mirror(characters, encounters);
    // With no record to go with them, entries that did not fit are whole in IndexedDB.
    if (characters.length + encounters.length === 0 && failure === 'full') this.recent.confirm();
    else if (failure) return failure;
    return this.characters.unsaved.size + this.encounters.unsaved.size > 0 ? 'newer' : undefined;
  }

  /** Stores the records along with `also`, or changes nothing when they do not fit. Blocked storage leaves them in memory. */
  putIfRoom({ characters = [], encounters = [] }: Changes, also: readonly Write[] = []): boolean {
    const now = this.now();
    const failure = this.write(
      characters.map((each) => this.characters.encode(each, now)),
      encounters.map((each) => this.encounters.encode(each, now)),
      also,
    );
    if (failure === 'full') return false;
    this.characters.hold(characters);
    this.encounters.hold(encounters);
    if (failure) this.put({ characters, encounters });
    return true;
  }

  /** After the site's data was cleared: stores again all that this tab still holds. */
  saveAgain(): void {
    for (const recordStore of [this.characters, this.encounters]) {
      for (const id of recordStore.records.keys()) recordStore.unsaved.add(id);
      recordStore.vanished.clear();
    }
    this.owe([...this.logCache.logs.values()].flatMap(({ entries }) => entries));
  }

  /** Gives IndexedDB what it lacks, in one transaction. The first time, copies that are newer than their records win. */
  flush(): Promise<void> {
    return (this.flushing = this.flushing.then(() => this.withDatabase(() => this.flushNow())).then(() => undefined));
  }

  /** Reads the latest entries of a log. */
  async read(owner: string, depth = FIRST_DEPTH): Promise<void> {
    const stored = await this.database
      .entriesOf(owner, depth)
      .catch((error: unknown) => void (this.databaseFailure = failureOf(error)));
    if (depth >= this.logCache.of(owner).depth) this.logCache.takeStored(owner, stored ?? [], depth);
  }

  /** Reads every log again: all since its earliest entry here, which may have been followed up, and then its usual depth. */
  async catchUp(): Promise<void> {
    await Promise.all(
      [...this.logCache.logs].map(async ([owner, { entries, depth }]) => {
        if (entries[0]) this.logCache.take(await this.database.entriesSince(owner, entries[0].at).catch(() => []));
        if (depth > 0) await this.read(owner, depth);
      }),
    );
    this.isBehind = false;
  }

  /** Stores history from elsewhere straight in IndexedDB, and says whether it could. */
  async deposit(deposit: Deposit): Promise<boolean> {
    const isStored = await this.withDatabase(() => this.database.write(deposit));
    if (isStored && deposit.entries?.length) this.recent.announce();
    if (!isStored) this.logCache.take(deposit.entries ?? []);
    return isStored;
  }

  /** Clears away the recent entries of tabs that are gone. Without IndexedDB, this tab's carry their last ones on. */
  sweep(): void {
    if (this.databaseFailure)
      this.recent.add([...this.due.entries.values()].sort(inOrder).slice(-FIRST_DEPTH), this.due.entries);
    if (!this.save()) this.recent.sweep(this.now());
  }

  erase(characterIds: readonly string[], encounterIds: readonly string[]): void {
    const erased = (
      [
        [this.characters, characterIds],
        [this.encounters, encounterIds],
      ] as const
    ).flatMap(([recordStore, ids]) =>
      ids.map((id) => {
        recordStore.erase(id);
        this.logCache.forget(id);
        this.due.mirrors.delete(recordStore.prefix + id);
        return { id, key: recordStore.prefix + id };
      }),
    );
    for (const id of characterIds)
      this.storage.writeAll([
        [OLD_CHARACTER_KEY + id, null],
        [OLD_LOG_KEY + encodeURIComponent(id), null],
      ]);
    this.flushing = this.flushing.then(() => this.database.erase(erased)).catch(() => undefined);
  }

  discard({ key }: Unreadable): void {
    this.storage.write(key, null);
    this.strays.delete(key);
    this.pullAll();
  }

  private write(
    characters: Stored<Character>[],
    encounters: Stored<Encounter>[],
    also: readonly Write[] = [],
  ): WriteFailure | undefined {
    const records = [
      ...also,
      ...characters.flatMap((each) => this.characters.writesFor(each)),
      ...encounters.flatMap((each) => this.encounters.writesFor(each)),
    ];
    const attempt = (isShortOfRoom: boolean): WriteFailure | undefined =>
      this.storage.writeAll([...this.recent.writes(this.now(), isShortOfRoom), ...records]);
    const failure = attempt(false) && attempt(true);
    if (failure) return failure;
    this.mirror(characters, encounters);
    this.characters.confirm(characters);
    this.encounters.confirm(encounters);
    this.recent.confirm();
    if (records.some(([key]) => key.startsWith(SET_ASIDE_KEY))) this.findSetAside();
    return undefined;
  }

  /** The first change of an evening is when a character's last evening is known to be over. */
  private mirror(characters: Stored<Character>[], encounters: Stored<Encounter>[]): void {
    for (const { value, savedAt } of characters) {
      const last = this.characters.lastStored(value.id);
      if (last && eveningOf(last.savedAt) !== eveningOf(savedAt)) this.keepVersion(last.value, 'day', last.savedAt);
    }
    for (const stored of [...characters, ...encounters]) this.due.mirrors.set(stored.key, stored);
  }

  private owe(entries: readonly LogEntry[]): void {
    for (const entry of entries)
      if (isNewer(entry, this.due.entries.get(entry.id))) this.due.entries.set(entry.id, entry);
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

  private async withDatabase(work: () => Promise<void>): Promise<boolean> {
    this.databaseFailure = await work().then(() => undefined, failureOf);
    return !this.databaseFailure;
  }

  private async flushNow(): Promise<void> {
    if (!this.hasRecovered) {
      const mirrors = await this.database.mirrors();
      this.hasRecovered = true;
      this.characters.recover(mirrors);
      this.encounters.recover(mirrors);
      this.save();
    }
    if (this.isFlushed) return;
    const [entries, mirrors, versions] = [[...this.due.entries], [...this.due.mirrors], [...this.due.versions]];
    const isHere = (id: string): boolean => !!(this.characters.latest(id) ?? this.encounters.latest(id));
    await this.database.write({
      entries: entries.flatMap(([, entry]) => (entry.who.some(isHere) ? [entry] : [])),
      mirrors: mirrors.map(([, mirror]) => mirror),
      versions: versions.map(([, version]) => version),
    });
    const settle = <T>(due: Map<string, T>, written: [string, T][]): void =>
      written.forEach(([key, value]) => due.get(key) === value && due.delete(key));
    settle(this.due.entries, entries);
    settle(this.due.mirrors, mirrors);
    settle(this.due.versions, versions);
  }
}
