import { eveningOf } from '../../play/log/calendar';
import type { Encounter } from '../../play/encounter/encounter';
import { byTime, isNewer, type LogEntry } from '../../play/log/entry';
import type { Character } from '../../rules/character/character';
import { CHARACTER_RECORD, ENCOUNTER_RECORD, type EarlierVersion } from '../records/envelope';
import type { Archive, Copy, Deposit } from './database';
import {
  failureOf,
  OLD_CHARACTER_KEY,
  OLD_LOG_KEY,
  type Disk,
  type Unreadable,
  type Write,
  type WriteFailure,
} from './safe-storage';
import { Feed } from './recent-entries';
import { Logbook } from './log-cache';
import { SET_ASIDE_KEY, Shelf, type Stored } from './record-store';

export interface Changes {
  characters?: readonly Character[];
  encounters?: readonly Encounter[];
  entries?: readonly LogEntry[];
}

/** How many of a log's latest entries are read at first. */
export const FIRST_DEPTH = 100;

/** Everything that a tab has stored. Changes reach localStorage at once with `save`, and IndexedDB with `flush`. */
export class Vault {
  readonly characters: Shelf<Character>;
  readonly encounters: Shelf<Encounter>;
  readonly logbook = new Logbook();
  /** Unreadable texts that are on no shelf: those set aside, and those of format 1. */
  readonly strays = new Map<string, Unreadable>();
  /** Why IndexedDB last failed, until it works again. */
  archiveFailure: WriteFailure | undefined;
  /** Whether another tab has logged something that this one has not read yet. */
  isBehind = false;
  private readonly feed: Feed;
  private hasRecovered = false;
  private flushing = Promise.resolve();
  /** What IndexedDB is still to be given. */
  private readonly due = {
    entries: new Map<string, LogEntry>(),
    copies: new Map<string, Copy>(),
    versions: new Map<string, EarlierVersion>(),
  };

  constructor(
    readonly disk: Disk,
    readonly archive: Archive,
    private readonly now: () => number,
    tabId: string,
  ) {
    this.characters = new Shelf(disk, CHARACTER_RECORD);
    this.encounters = new Shelf(disk, ENCOUNTER_RECORD);
    this.feed = new Feed(disk, tabId);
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
    const { entries, hasMissedSome } = this.feed.listen();
    this.logbook.take(entries);
    // Their tab may close before it has stored them.
    this.owe(entries);
    this.isBehind ||= hasMissedSome;
  }

  put({ characters = [], encounters = [], entries = [] }: Changes): void {
    this.characters.put(characters);
    this.encounters.put(encounters);
    const revised = entries.map((entry) => {
      const known = this.logbook.log.get(entry.id);
      return known ? { ...entry, revision: (known.revision ?? 0) + 1 } : entry;
    });
    this.logbook.take(revised);
    this.owe(revised);
    this.feed.add(revised, this.due.entries);
  }

  keepVersion(character: Character, reason: EarlierVersion['reason'], at = this.now()): void {
    this.due.versions.set(`${at} ${character.id}`, { at, reason, character: { ...character, journal: [] } });
  }

  /** Stores everything that is unsaved, or none of it. IndexedDB is given it either way. */
  save(): WriteFailure | 'newer' | undefined {
    const [characters, encounters] = [this.characters.changes(this.now()), this.encounters.changes(this.now())];
    const failure = this.write(characters, encounters);
    if (failure) this.copy(characters, encounters);
    // With no record to go with them, entries that did not fit are whole in IndexedDB.
    if (characters.length + encounters.length === 0 && failure === 'full') this.feed.confirm();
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
    for (const shelf of [this.characters, this.encounters]) {
      for (const id of shelf.records.keys()) shelf.unsaved.add(id);
      shelf.vanished.clear();
    }
    this.owe([...this.logbook.books.values()].flatMap(({ entries }) => entries));
  }

  /** Gives IndexedDB what it lacks, in one transaction. The first time, copies that are newer than their records win. */
  flush(): Promise<void> {
    return (this.flushing = this.flushing.then(() => this.archiving(() => this.flushNow())).then(() => undefined));
  }

  /** Reads the latest entries of a log. */
  async read(owner: string, depth = FIRST_DEPTH): Promise<void> {
    const stored = await this.archive
      .entriesOf(owner, depth)
      .catch((error: unknown) => void (this.archiveFailure = failureOf(error)));
    if (depth >= this.logbook.of(owner).depth) this.logbook.takeStored(owner, stored ?? [], depth);
  }

  /** Reads every log again: all since its earliest entry here, which may have been followed up, and then its usual depth. */
  async catchUp(): Promise<void> {
    await Promise.all(
      [...this.logbook.books].map(async ([owner, { entries, depth }]) => {
        if (entries[0]) this.logbook.take(await this.archive.entriesSince(owner, entries[0].at).catch(() => []));
        if (depth > 0) await this.read(owner, depth);
      }),
    );
    this.isBehind = false;
  }

  /** Stores history from elsewhere straight in IndexedDB, and says whether it could. */
  async deposit(deposit: Deposit): Promise<boolean> {
    const isStored = await this.archiving(() => this.archive.write(deposit));
    if (isStored && deposit.entries?.length) this.feed.announce();
    if (!isStored) this.logbook.take(deposit.entries ?? []);
    return isStored;
  }

  /** Clears away the feeds of tabs that are gone. Without IndexedDB, this tab's feed carries their last entries on. */
  sweep(): void {
    if (this.archiveFailure)
      this.feed.add([...this.due.entries.values()].sort(byTime).slice(-FIRST_DEPTH), this.due.entries);
    if (!this.save()) this.feed.sweep(this.now());
  }

  erase(characterIds: readonly string[], encounterIds: readonly string[]): void {
    const erased = (
      [
        [this.characters, characterIds],
        [this.encounters, encounterIds],
      ] as const
    ).flatMap(([shelf, ids]) =>
      ids.map((id) => {
        shelf.erase(id);
        this.logbook.forget(id);
        this.due.copies.delete(shelf.prefix + id);
        return { id, key: shelf.prefix + id };
      }),
    );
    for (const id of characterIds)
      this.disk.writeAll([
        [OLD_CHARACTER_KEY + id, null],
        [OLD_LOG_KEY + encodeURIComponent(id), null],
      ]);
    this.flushing = this.flushing.then(() => this.archive.erase(erased)).catch(() => undefined);
  }

  discard({ key }: Unreadable): void {
    this.disk.write(key, null);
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
      this.disk.writeAll([...this.feed.writes(this.now(), isShortOfRoom), ...records]);
    const failure = attempt(false) && attempt(true);
    if (failure) return failure;
    this.copy(characters, encounters);
    this.characters.confirm(characters);
    this.encounters.confirm(encounters);
    this.feed.confirm();
    if (records.some(([key]) => key.startsWith(SET_ASIDE_KEY))) this.findSetAside();
    return undefined;
  }

  /** The first change of an evening is when a character's last evening is known to be over. */
  private copy(characters: Stored<Character>[], encounters: Stored<Encounter>[]): void {
    for (const { value, savedAt } of characters) {
      const last = this.characters.lastStored(value.id);
      if (last && eveningOf(last.savedAt) !== eveningOf(savedAt)) this.keepVersion(last.value, 'day', last.savedAt);
    }
    for (const stored of [...characters, ...encounters]) this.due.copies.set(stored.key, stored);
  }

  private owe(entries: readonly LogEntry[]): void {
    for (const entry of entries)
      if (isNewer(entry, this.due.entries.get(entry.id))) this.due.entries.set(entry.id, entry);
  }

  private findSetAside(): void {
    for (const key of this.disk.keys(SET_ASIDE_KEY)) {
      this.strays.set(key, {
        key,
        raw: this.disk.read(key) ?? '',
        reason: 'It was damaged, and a good copy has taken its place.',
      });
    }
  }

  private async archiving(work: () => Promise<void>): Promise<boolean> {
    this.archiveFailure = await work().then(() => undefined, failureOf);
    return !this.archiveFailure;
  }

  private async flushNow(): Promise<void> {
    if (!this.hasRecovered) {
      const copies = await this.archive.copies();
      this.hasRecovered = true;
      this.characters.recover(copies);
      this.encounters.recover(copies);
      this.save();
    }
    if (this.isFlushed) return;
    const [entries, copies, versions] = [[...this.due.entries], [...this.due.copies], [...this.due.versions]];
    const isHere = (id: string): boolean => !!(this.characters.latest(id) ?? this.encounters.latest(id));
    await this.archive.write({
      entries: entries.flatMap(([, entry]) => (entry.who.some(isHere) ? [entry] : [])),
      copies: copies.map(([, copy]) => copy),
      versions: versions.map(([, version]) => version),
    });
    const settle = <T>(due: Map<string, T>, written: [string, T][]): void =>
      written.forEach(([key, value]) => due.get(key) === value && due.delete(key));
    settle(this.due.entries, entries);
    settle(this.due.copies, copies);
    settle(this.due.versions, versions);
  }
}
