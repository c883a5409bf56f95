import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { isNewer, type LogEntry } from '../../play/log/entry';
import { withFirstMarks } from '../../play/merge/marks';
import type { Character } from '../../rules/character/character';
import { ok, refuse, type Result } from '../../rules/result';
import { decode } from '../import/bundle';
import { migrateLog } from '../records/format-1';
import {
  hostOfFormat3,
  readLineage,
  seatOfFormat3,
  withAppliedDeliveries,
  withPendingDeliveries,
} from '../records/format-3';
import { withOldSecretsMarked } from '../records/old-secrets';
import { snapshotOf } from '../records/snapshot';
import { encodeUnmarked, unmarkedKey, type Unmarked } from '../records/unmarked';
import { isSoundEntry } from './database';
import { heardKey, hostKeyOf, OLD_KEYS, OLD_SECRETS_KEY, seatKeyOf } from './keys';
import { hasUnmarkedFights } from './old-fights';
import type { Repository } from './repository';
import type { Write } from './safe-storage';

// Migrates everything that earlier releases left under their own keys. It is safe to interrupt, and to run again. A
// record of format 2 or 3 needs none of this: it is migrated as it is read.

function readOld<T>(
  repository: Repository,
  prefix: string,
  read: (raw: string, id: string) => Result<T>,
): { key: string; value: T }[] {
  return repository.storage.keys(prefix).flatMap((key) => {
    const raw = repository.storage.read(key) ?? '';
    const record = read(raw, key.slice(prefix.length));
    if (record.ok) repository.strays.delete(key);
    else repository.strays.set(key, { key, raw, reason: record.message });
    return record.ok ? [{ key, value: record.value }] : [];
  });
}

function readCharacter(raw: string, id: string): Result<Character> {
  const bundle = decode(raw);
  if (!bundle.ok) return bundle;
  const [character, ...more] = bundle.value.characters;
  return character && more.length === 0 ? ok({ ...character, id }) : refuse('It does not hold exactly one character.');
}

/** Format 1 escaped the id in a log's key, and added a `+` for each damaged log that it left behind. */
const ownerOf = (key: string): string => new URLSearchParams(`id=${key.replace(/\++$/, '')}`).get('id') ?? '';

const removalOf = (key: string): Write => [key, null];

const recentOfFormat2 = v.pipe(v.string(), v.parseJson(), v.object({ entries: v.array(v.unknown()) }));

/** Moves format 1's logs, and the last entries of format 2's tabs, into IndexedDB. */
async function takeOverLogs(repository: Repository): Promise<void> {
  const { storage, characters } = repository;
  const names = new Map(
    readOld(repository, OLD_KEYS.character, readCharacter).map(({ value }) => [value.id, value.name]),
  );
  const logs = readOld(repository, OLD_KEYS.log, (raw, key) => {
    const id = ownerOf(key);
    return migrateLog(raw, { id, name: names.get(id) ?? characters.latest(id)?.name ?? '' });
  });
  for (const key of storage.keys(OLD_KEYS.recent)) {
    const recent = v.safeParse(recentOfFormat2, storage.read(key));
    logs.push({ key, value: recent.success ? recent.output.entries.filter(isSoundEntry) : [] });
  }
  const entries = logs.flatMap(({ value }) => value);
  if (entries.length === 0 || (await repository.storeHistory({ entries })))
    storage.writeAll(logs.map(({ key }) => removalOf(key)));
}

/**
 * Migrates format 1's characters, removing each only once it is stored anew. If the new one has changed since, the old
 * one becomes an earlier version.
 */
async function takeOverCharacters(repository: Repository): Promise<void> {
  const { storage, characters } = repository;
  const [taken, superseded]: [string[], string[]] = [[], []];
  for (const { key, value: old } of readOld(repository, OLD_KEYS.character, readCharacter)) {
    const current = characters.latest(old.id);
    if (current) {
      if (!dequal(current, old)) repository.keepVersion(old, 'replace');
      if (!characters.unsaved.has(old.id)) (dequal(current, old) ? taken : superseded).push(key);
      continue;
    }
    const marked = withFirstMarks(old, [characters.authorOf(old.id).writer, 1]);
    const isStored = repository.putIfRoom([marked]) || repository.putIfRoom([marked], [removalOf(key)]);
    if (!isStored) characters.hold([marked]);
    else if (!characters.unsaved.has(old.id)) taken.push(key);
  }
  await repository.flush();
  storage.writeAll([...taken, ...(repository.databaseFailure ? [] : superseded)].map(removalOf));
}

/**
 * Turns a GM's ledger of format 3 into unmarked states, and the position in the log from which each player is still to
 * be sent entries.
 */
function takeOverHost(repository: Repository, partyId: string, lineages: Map<string, Unmarked>): void {
  const host = v.safeParse(hostOfFormat3, repository.staged(hostKeyOf(partyId)));
  if (!host.success) return;
  const seats = host.output.seats.map((seat) => {
    const unmarked = lineages.get(seat.heroId ?? '');
    if (unmarked && seat.heroId) lineages.set(seat.heroId, withPendingDeliveries(unmarked, seat, snapshotOf));
    const [untold] = seat.ledger?.pending.flatMap(({ entries }) => entries) ?? [];
    return { ...seat, sitting: undefined, ledger: undefined, since: untold ? untold.at - 1 : repository.order.stored };
  });
  repository.stage(hostKeyOf(partyId), JSON.stringify({ ...host.output, seats }));
}

/**
 * In format 3 a seated hero's sheet held the party's house rules, and their own were set aside. This restores their
 * own.
 */
function takeOverSeat(repository: Repository, hero: Character, lineages: Map<string, Unmarked>): void {
  const seat = v.safeParse(seatOfFormat3, repository.staged(seatKeyOf(hero.id)));
  if (!seat.success) return;
  const { state: _, ownRules, ...rest } = seat.output;
  const unmarked = lineages.get(hero.id);
  if (unmarked) lineages.set(hero.id, withAppliedDeliveries(unmarked, seat.output));
  if (ownRules) repository.commit([{ before: hero, after: { ...hero, houseRules: ownRules } }]);
  repository.stage(
    seatKeyOf(hero.id),
    JSON.stringify({ ...rest, since: repository.order.stored, partyRules: ownRules && hero.houseRules }),
  );
}

async function takeOverLineages(repository: Repository): Promise<void> {
  const { storage } = repository;
  const keys = storage.keys(OLD_KEYS.lineage);
  const lineages = new Map<string, Unmarked>();
  for (const key of keys) {
    const [id, read] = [key.slice(OLD_KEYS.lineage.length), readLineage(storage.read(key))];
    if (!read || repository.staged(unmarkedKey(id))) continue;
    lineages.set(id, read);
    if (read.heardAt) storage.write(heardKey(id), `${read.heardAt}`);
  }
  for (const id of repository.parties.records.keys()) takeOverHost(repository, id, lineages);
  for (const hero of repository.characters.records.values()) takeOverSeat(repository, hero, lineages);
  for (const [id, unmarked] of lineages) repository.stage(unmarkedKey(id), encodeUnmarked(unmarked));
  const isInStorage = !repository.save();
  await repository.flush();
  if (isInStorage || !repository.databaseFailure)
    storage.writeAll([...keys, ...storage.keys(OLD_KEYS.imports)].map(removalOf));
}

/** Marks who was hidden in the logs of formats 2 and 3. If IndexedDB fails, the next start tries again. */
async function markOldSecrets(repository: Repository): Promise<void> {
  const { storage, database, logCache, characters, encounters, recordStores } = repository;
  repository.listen();
  await repository.flush();
  let isWhole = !repository.databaseFailure;
  const entries = new Map<string, LogEntry>();
  for (const id of recordStores.flatMap(({ records }) => [...records.keys()])) {
    const stored = await database.entriesOf(id).catch(() => ((isWhole = false), []));
    for (const entry of [...stored, ...logCache.of(id).entries])
      if (entry.encounter && isNewer(entry, entries.get(entry.id))) entries.set(entry.id, entry);
  }
  const marked = withOldSecretsMarked([...entries.values()], encounters.records, characters.records).filter(
    (each) => each !== entries.get(each.id),
  );
  if ((await repository.storeHistory({ entries: marked })) && isWhole) storage.write(OLD_SECRETS_KEY, 'done');
}

export async function upgrade(repository: Repository): Promise<void> {
  // This is noted before anything is saved, since a record that is saved no longer shows which release it came from.
  const hasOldFights = hasUnmarkedFights(repository);
  if (hasOldFights) repository.storage.write(OLD_SECRETS_KEY, 'due');
  await repository.flush();
  // Move the logs first, which frees room in localStorage.
  await takeOverLogs(repository);
  await takeOverCharacters(repository);
  await takeOverLineages(repository);
  if (hasOldFights) await markOldSecrets(repository);
}
