import { dequal } from 'dequal/lite';
import { merge } from '../../play/compare';
import type { Character } from '../../rules/character/character';
import { ok, refuse, type Result } from '../../rules/result';
import { decode } from '../import/bundle';
import { migrateLog } from '../records/format-1';
import type { Repository } from './repository';
import { OLD_CHARACTER_KEY, OLD_LOG_KEY, type Write } from './safe-storage';

function readOld<T>(
  repository: Repository,
  prefix: string,
  read: (raw: string, id: string) => Result<T>,
): { key: string; raw: string; value: T }[] {
  return repository.storage.keys(prefix).flatMap((key) => {
    const raw = repository.storage.read(key) ?? '';
    const record = read(raw, key.slice(prefix.length));
    if (record.ok) repository.strays.delete(key);
    else repository.strays.set(key, { key, raw, reason: record.message });
    return record.ok ? [{ key, raw, value: record.value }] : [];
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

/**
 * Takes over what format 1 left in localStorage. It can be cut short anywhere, and run again at any time.
 *
 * A record that turns up while the app is running comes from a tab of that release. Its changes are merged in, and it is
 * left where it is (`keepsOld`) so that the tab is not disturbed.
 */
export async function upgrade(repository: Repository, keepsOld: boolean, now: number): Promise<void> {
  const { storage, characters: recordStore } = repository;
  await repository.flush();
  const bases = new Map((await repository.database.upgraded().catch(() => [])).map((each) => [each.id, each]));
  const removalOf = ({ key, raw }: { key: string; raw: string }): Write[] =>
    !keepsOld && storage.read(key) === raw ? [[key, null]] : [];

  // The logs go first, to make room.
  const names = new Map(
    readOld(repository, OLD_CHARACTER_KEY, readCharacter).map(({ value }) => [value.id, value.name]),
  );
  const logs = readOld(repository, OLD_LOG_KEY, (raw, key) => {
    const id = ownerOf(key);
    return migrateLog(raw, { id, name: names.get(id) ?? recordStore.latest(id)?.name ?? '' });
  });
  // An old tab changes a roll in place, so what it holds now outranks what was taken over before.
  const entries = logs.flatMap(({ value }) => value).map((entry) => (keepsOld ? { ...entry, revision: now } : entry));
  if (entries.length === 0 || (await repository.deposit({ entries }))) storage.writeAll(logs.flatMap(removalOf));

  const records = readOld(repository, OLD_CHARACTER_KEY, readCharacter);
  const takenOver: typeof records = [];
  for (const record of records) {
    const { value: old } = record;
    const [base, current] = [bases.get(old.id), recordStore.latest(old.id)];
    const merged = current && base ? merge(base, old, current) : undefined;
    const value = merged?.value ?? current ?? old;
    const hasClash = merged ? merged.clashes.some(({ isAlike }) => !isAlike) : !!current && !dequal(current, old);
    // Where both sides changed one field, the side that gives way is kept as an earlier version.
    if (hasClash && current) repository.keepVersion(base ? current : old, 'replace');
    const isStored = dequal(value, recordStore.lastStored(old.id)?.value);
    if (
      isStored ||
      repository.putIfRoom({ characters: [value] }) ||
      repository.putIfRoom({ characters: [value] }, removalOf(record))
    ) {
      // Without IndexedDB, a side that gave way has nowhere else to be.
      if (recordStore.unsaved.has(old.id) || (hasClash && repository.databaseFailure)) continue;
      takenOver.push(record);
    } else if (current) recordStore.put([value]);
    else recordStore.hold([value]);
  }
  await repository.flush();
  await repository.deposit({ upgraded: records.map(({ value }) => value) });
  storage.writeAll(takenOver.flatMap(removalOf));
}
