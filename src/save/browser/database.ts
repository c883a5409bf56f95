import type { DBSchema, IDBPDatabase, IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { isNewer, type LogEntry } from '../../play/log/entry';
import type { Character } from '../../rules/character/character';
import type { EarlierVersion } from '../records/envelope';
import { characterOfEitherFormat } from '../records/format-2';

/** The text of a record in localStorage, which a browser that is killed may not have written to disk. */
export interface Mirror {
  key: string;
  raw: string;
  savedAt: number;
}

interface Schema extends DBSchema {
  /** An entry is stored once for each log that it shows in. */
  entries: { key: [owner: string, at: number, id: string]; value: LogEntry };
  copies: { key: string; value: Mirror };
  versions: { key: [characterId: string, at: number]; value: EarlierVersion };
  /** Each character as it was last taken over from format 1, so that later edits in an old tab can be told apart. */
  upgraded: { key: string; value: Character };
}

const STORES = ['entries', 'copies', 'versions', 'upgraded'] as const;

type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

export interface Deposit {
  entries?: readonly LogEntry[];
  mirrors?: readonly Mirror[];
  versions?: readonly EarlierVersion[];
  upgraded?: readonly Character[];
}

const VERSIONS_KEPT = 60;
const OPENING_MS = 4000;

const ownedBy = (owner: string, from: IDBValidKey = [owner]): IDBKeyRange => IDBKeyRange.bound(from, [owner, []]);

function migrated(stored: unknown): Character[] {
  const character = v.safeParse(characterOfEitherFormat, stored);
  return character.success ? [character.output] : [];
}

async function putEntry(transaction: Writing, owner: string, entry: LogEntry): Promise<void> {
  const store = transaction.objectStore('entries');
  const key: Schema['entries']['key'] = [owner, entry.at, entry.id];
  if (isNewer(entry, await store.get(key))) await store.put(entry, key);
}

async function putMirror(transaction: Writing, { key, raw, savedAt }: Mirror): Promise<void> {
  const store = transaction.objectStore('copies');
  if (((await store.get(key))?.savedAt ?? 0) <= savedAt) await store.put({ key, raw, savedAt }, key);
}

async function putVersion(transaction: Writing, version: EarlierVersion): Promise<void> {
  const store = transaction.objectStore('versions');
  await store.put(version, [version.character.id, version.at]);
  const keys = await store.getAllKeys(ownedBy(version.character.id));
  await Promise.all(keys.slice(0, -VERSIONS_KEPT).map((key) => store.delete(key)));
}

async function connect(name: string, onClosed: () => void): Promise<IDBPDatabase<Schema>> {
  const { openDB } = await import('idb');
  return openDB<Schema>(name, 1, {
    upgrade: (database) => STORES.forEach((store) => database.createObjectStore(store)),
    terminated: onClosed,
    // The site's data is being cleared, or a newer release wants to upgrade.
    blocking(_, __, { target }) {
      (target as IDBDatabase).close();
      onClosed();
    },
  });
}

/** IndexedDB: the logs, earlier versions, and a copy of each record. Every method rejects where it is blocked or full. */
export class IndexedDatabase {
  private connection: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(private readonly name: string) {}

  /** Stores all of a deposit or none, and never an older form of anything over a newer one. */
  async write({ entries = [], mirrors = [], versions = [], upgraded = [] }: Deposit): Promise<void> {
    const transaction = (await this.open()).transaction(STORES, 'readwrite');
    const writes = Promise.all([
      ...entries.flatMap((entry) => entry.who.map((owner) => putEntry(transaction, owner, entry))),
      ...mirrors.map((mirror) => putMirror(transaction, mirror)),
      ...versions.map((version) => putVersion(transaction, version)),
      ...upgraded.map((character) => transaction.objectStore('upgraded').put(character, character.id)),
    ]).catch((error: unknown) => {
      // A write that throws at once, unlike one that fails later, leaves the transaction open.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    await Promise.all([writes, transaction.done]);
  }

  /** The last `count` entries of a log, oldest first. */
  async entriesOf(owner: string, count = Infinity): Promise<LogEntry[]> {
    const { store } = (await this.open()).transaction('entries');
    const last = count === Infinity ? null : await store.openKeyCursor(ownedBy(owner), 'prev');
    const first = await last?.advance(count - 1);
    return store.getAll(ownedBy(owner, first?.key));
  }

  async entriesSince(owner: string, at: number): Promise<LogEntry[]> {
    return (await this.open()).getAll('entries', ownedBy(owner, [owner, at]));
  }

  async mirrors(): Promise<Mirror[]> {
    return (await this.open()).getAll('copies');
  }

  async versionsOf(characterId: string): Promise<EarlierVersion[]> {
    const versions = await (await this.open()).getAll('versions', ownedBy(characterId));
    return versions.flatMap((version) => migrated(version.character).map((character) => ({ ...version, character })));
  }

  async upgraded(): Promise<Character[]> {
    return (await (await this.open()).getAll('upgraded')).flatMap(migrated);
  }

  async erase(records: readonly { id: string; key: string }[]): Promise<void> {
    const transaction = (await this.open()).transaction(STORES, 'readwrite');
    await Promise.all([
      ...records.flatMap(({ id, key }) => [
        transaction.objectStore('entries').delete(ownedBy(id)),
        transaction.objectStore('versions').delete(ownedBy(id)),
        transaction.objectStore('copies').delete(key),
        transaction.objectStore('upgraded').delete(id),
      ]),
      transaction.done,
    ]);
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => void (this.connection = undefined);
    return (this.connection ??= new Promise<IDBPDatabase<Schema>>((resolve, reject) => {
      const patience = setTimeout(() => reject(new Error('IndexedDB does not answer.')), OPENING_MS);
      connect(this.name, forget)
        .then(resolve, reject)
        .finally(() => clearTimeout(patience));
    }).catch((error: unknown) => {
      forget();
      throw error;
    }));
  }
}

export type Database = Pick<IndexedDatabase, keyof IndexedDatabase>;
