import { dequal } from 'dequal/lite';
import type { Character } from '../../rules/character/character';
import { ok, refuse, type Result } from '../../rules/result';
import { decode } from '../import/bundle';
import { migrateLog } from '../records/format-1';
import { replay } from '../records/values';
import { OLD_CHARACTER_KEY, OLD_LOG_KEY, type Write } from './safe-storage';
import type { Vault } from './repository';

function readOld<T>(
  vault: Vault,
  prefix: string,
  read: (raw: string, id: string) => Result<T>,
): { key: string; raw: string; value: T }[] {
  return vault.disk.keys(prefix).flatMap((key) => {
    const raw = vault.disk.read(key) ?? '';
    const record = read(raw, key.slice(prefix.length));
    if (record.ok) vault.strays.delete(key);
    else vault.strays.set(key, { key, raw, reason: record.message });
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
export async function upgrade(vault: Vault, keepsOld: boolean, now: number): Promise<void> {
  const { disk, characters: shelf } = vault;
  await vault.flush();
  const bases = new Map((await vault.archive.upgraded().catch(() => [])).map((each) => [each.id, each]));
  const removalOf = ({ key, raw }: { key: string; raw: string }): Write[] =>
    !keepsOld && disk.read(key) === raw ? [[key, null]] : [];

  // The logs go first, to make room.
  const names = new Map(readOld(vault, OLD_CHARACTER_KEY, readCharacter).map(({ value }) => [value.id, value.name]));
  const logs = readOld(vault, OLD_LOG_KEY, (raw, key) => {
    const id = ownerOf(key);
    return migrateLog(raw, { id, name: names.get(id) ?? shelf.latest(id)?.name ?? '' });
  });
  // An old tab changes a roll in place, so what it holds now outranks what was taken over before.
  const entries = logs.flatMap(({ value }) => value).map((entry) => (keepsOld ? { ...entry, revision: now } : entry));
  if (entries.length === 0 || (await vault.deposit({ entries }))) disk.writeAll(logs.flatMap(removalOf));

  const records = readOld(vault, OLD_CHARACTER_KEY, readCharacter);
  const takenOver: typeof records = [];
  for (const record of records) {
    const { value: old } = record;
    const [base, current] = [bases.get(old.id), shelf.latest(old.id)];
    const merged =
      current && base
        ? replay(base, old, current)
        : { value: current ?? old, clash: !!current && !dequal(current, old) };
    // Where both sides changed one field, the side that gives way is kept as an earlier version.
    if (merged.clash && current) vault.keepVersion(base ? current : old, 'replace');
    const isStored = dequal(merged.value, shelf.lastStored(old.id)?.value);
    if (
      isStored ||
      vault.putIfRoom({ characters: [merged.value] }) ||
      vault.putIfRoom({ characters: [merged.value] }, removalOf(record))
    ) {
      // Without IndexedDB, a side that gave way has nowhere else to be.
      if (shelf.unsaved.has(old.id) || (merged.clash && vault.archiveFailure)) continue;
      takenOver.push(record);
    } else if (current) shelf.put([merged.value]);
    else shelf.hold([merged.value]);
  }
  await vault.flush();
  await vault.deposit({ upgraded: records.map(({ value }) => value) });
  disk.writeAll(takenOver.flatMap(removalOf));
}
