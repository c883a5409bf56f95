import { merge } from '../../play/compare';
import { allOf, byKind, type AnyRecord, type RecordLists } from '../records/kinds';
import type { Deposit, Mirror, Progress } from './database';
import type { Repository } from './repository';
import { failureOf, PREFIX, type WriteFailure } from './safe-storage';

export interface ImportFailure {
  part: 'records' | 'history';
  cause: WriteFailure;
}

const FULL: ImportFailure = { part: 'records', cause: 'full' };
const LETTERS_BETWEEN_TRIES = 1_000_000;

/** It gives up as soon as the texts outgrow localStorage, which a large file does long before its end. */
function encodeIfRoom(repository: Repository, records: readonly AnyRecord[]): Mirror[] | undefined {
  const mirrors: Mirror[] = [];
  let [growth, tried] = ['', 0];
  for (const record of records) {
    const recordStore = repository.storeOf(record);
    const [stored, replaced] = [recordStore.encode(record), recordStore.lastStored(record.id)];
    mirrors.push(stored);
    growth += replaced ? stored.raw.slice(replaced.raw.length) : PREFIX + stored.key + stored.raw;
    if (growth.length < tried + LETTERS_BETWEEN_TRIES && record !== records.at(-1)) continue;
    if (!repository.storage.hasRoomFor(growth)) return undefined;
    tried = growth.length;
  }
  return mirrors;
}

/**
 * Stores records and their history from elsewhere, all or nothing. The one transaction that takes the history holds the
 * records' mirrors too, so a tab that is closed right after it finds everything at its next start. Logs that are in
 * memory show the new entries after `catchUp`.
 */
export async function takeIn(
  repository: Repository,
  records: Partial<RecordLists>,
  { entries = [], versions = [] }: Pick<Deposit, 'entries' | 'versions'>,
  onProgress?: Progress,
): Promise<ImportFailure | undefined> {
  const arrivals = allOf(records).map((after) => ({ before: repository.storeOf(after).records.get(after.id), after }));
  const mirrors = encodeIfRoom(repository, allOf(records));
  if (!mirrors) return FULL;
  if (entries.length + versions.length === 0) return repository.putIfRoom(records) ? undefined : FULL;

  await repository.flush();
  const cause = await repository.database
    .write({ entries, versions, mirrors }, onProgress)
    .then(() => undefined, failureOf);
  if (cause && !repository.storage.isBlocked) return { part: 'history', cause };
  if (cause) {
    // Where nothing at all can be stored, the tab works from memory and says so.
    repository.takeUnsaved({ mirrors: [], entries: [...entries] });
    for (const { character, reason, at } of versions) repository.keepVersion(character, reason, at);
  } else repository.announce(entries);

  // Play may have gone on meanwhile.
  const merged = arrivals.map(({ before, after }) => {
    const now = before && repository.storeOf(after).latest(after.id);
    return now ? merge(before, after, now).value : after;
  });
  repository.put(byKind(merged));
  repository.save();

  return undefined;
}
