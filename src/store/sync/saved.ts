import { dequal } from 'dequal/lite';
import { shallow } from 'zustand/shallow';
import { orderOf, type LogEntry } from '../../play/log/entry';
import { nameOf } from '../../rules/character/character';
import { isOldKey } from '../../save/browser/keys';
import { hasUnmarkedFights } from '../../save/browser/old-fights';
import { isRecentKey } from '../../save/browser/recent-entries';
import { FIRST_DEPTH, type Repository, type Unsaved } from '../../save/browser/repository';
import type { Unreadable } from '../../save/browser/safe-storage';
import { BACKUP_KEY, noteGrownLogs, readBackups } from '../files/backup';
import { NOT_LOADED, reportProblem, toast } from '../screen/notices';
import { openCharacter, settleRoute } from '../screen/screen';
import { PREFERENCES_KEY, readPreferences } from '../screen/settings';
import type { SavedState } from '../state/saved';
import type { Route } from '../state/screen';
import type { Store } from '../store';
import { later } from '../timers';

const RETRY_MS = 2000;
/** Long enough for the frame that shows a change to be drawn first. */
const FLUSH_MS = 40;
const LOADED_AT_ONCE = 10;

export const savedStateOf = ({
  characters,
  parties,
  encounters,
  logCache,
  databaseFailure,
  hasVanished,
  unreadable,
}: Repository): SavedState => ({
  characters: characters.records,
  parties: parties.records,
  encounters: encounters.records,
  log: logCache.log,
  logs: logCache.logs,
  databaseFailure,
  hasVanished,
  unreadable,
});

/** Shows the page what the repository holds. */
function reflect(store: Store, failure = store.saved.getState().failure): void {
  const { saved, repository } = store;
  const [before, now] = [saved.getState(), savedStateOf(repository)];
  const next = {
    ...before,
    ...now,
    failure,
    unreadable: dequal(now.unreadable, before.unreadable) ? before.unreadable : now.unreadable,
  };
  if (!shallow(before, next)) saved.setState(next);
  settleRoute(store);
}

/** Shows the result of work with IndexedDB and, if that failed, plans another try. */
function showDatabase(store: Store): void {
  reflect(store);
  if (store.repository.databaseFailure) later(store, 'flush', 5 * RETRY_MS, () => void flush(store));
}

/** Writes to IndexedDB the entries, versions and mirrors that it does not have yet. */
export async function flush(store: Store): Promise<void> {
  await store.repository.flush();
  showDatabase(store);
}

function flushSoon(store: Store): void {
  if (!store.repository.isFlushed) later(store, 'flush', FLUSH_MS, () => void flush(store));
}

/** Saves whatever is unsaved, then shows the page what the repository holds. Every change ends here. */
export function publish(store: Store): void {
  const { repository, saved } = store;
  if (repository.hasVanished && !saved.getState().hasVanished) repository.pullAll();
  const failure = repository.save();
  noteGrownLogs(store);
  if (!failure && saved.getState().failure) saved.setState({ failure });
  reflect(store, failure);
  flushSoon(store);
  if (failure) later(store, 'save', RETRY_MS, () => publish(store));
}

export async function readLog(store: Store, owner: string, depth = FIRST_DEPTH): Promise<void> {
  if (store.repository.logCache.of(owner).depth >= depth) return;
  await store.repository.read(owner, depth);
  showDatabase(store);
}

/** How many entries before a place in a log may still have been changed after it, as by an undo. */
const MAY_CHANGE_LATER = 200;

/** A log's entries back to the place `order`. If they are not in memory yet, it starts reading them and gives nothing. */
export function logSince(store: Store, owner: string, order: number): readonly LogEntry[] | undefined {
  const { entries, depth, isWhole } = store.repository.logCache.of(owner);
  const margin = entries[MAY_CHANGE_LATER];
  if (isWhole || order >= store.repository.openedAt || (depth > 0 && margin && orderOf(margin) <= order))
    return entries;
  void readLog(store, owner, 2 * Math.max(depth, MAY_CHANGE_LATER));
  return undefined;
}

/** Takes in other tabs' log entries, reading the logs again if some have gone by unseen. */
export async function hearOtherTabs(store: Store, readsAgain = false): Promise<void> {
  store.repository.listen();
  if (!readsAgain && !store.repository.isBehind) return;
  await store.repository.catchUp();
  showDatabase(store);
}

/** Reads what a route shows, and says whether that was enough. A party lists its encounters, so it needs everything. */
function pullShown(
  { characters, parties, encounters }: Repository,
  { view, characterId, encounterId }: Route,
): boolean {
  if (view === 'play') return characters.latest(characterId ?? '')?.inTrash === false;
  if (view !== 'encounter') return false;
  characters.pull();
  parties.pull();
  return encounters.latest(encounterId ?? '')?.inTrash === false;
}

/** Reads only what the screen last showed, which is all that the first frame needs. Any other screen gets all the rest. */
export function loadFirst(store: Store): void {
  const { repository, screen, saved } = store;
  if (!pullShown(repository, screen.getState())) repository.pullAll();
  const { opponentId } = store.nextRoll.getState();
  if (opponentId) repository.characters.pull([opponentId]);
  reflect(store);
  const stop = screen.subscribe(() => {
    stop();
    if (saved.getState().isOpen) return;
    repository.pullAll();
    reflect(store);
  });
}

/** Reads the rest, a few records after each `pause` so that a click never waits for them all, and recovers from a crash. */
export async function loadTheRest(store: Store, pause?: () => Promise<void>): Promise<void> {
  const { repository } = store;
  for (const records of repository.recordStores) {
    const ids = [...records.allIds()];
    while (ids.length > 0) {
      await pause?.();
      records.pull(ids.splice(0, LOADED_AT_ONCE));
    }
  }
  repository.pullAll();
  repository.listen();
  reflect(store);
  await repository.flush();
  repository.isBehind = false;
  repository.sweep();
  store.saved.setState({ isOpen: true });
  publish(store);
}

export async function takeOverOldRecords(store: Store): Promise<void> {
  const { upgrade } = await import('../../save/browser/upgrade').catch(() => ({ upgrade: undefined }));
  if (!upgrade) return reportProblem(store, NOT_LOADED);
  store.repository.pullAll();
  await upgrade(store.repository);
  await store.repository.catchUp();
  publish(store);
}

export const hasOldRecords = ({ repository }: Pick<Store, 'repository'>): boolean =>
  repository.storage.keys('').some(isOldKey) || hasUnmarkedFights(repository);

/** Reads again the key that another tab has written or, with no key, everything. */
export function hearStorage(store: Store, key: string | undefined): void {
  const { repository } = store;
  const shown = openCharacter(store);
  if (key === undefined) repository.pullAll();
  for (const recordStore of repository.recordStores)
    if (key?.startsWith(recordStore.prefix)) recordStore.pull([key.slice(recordStore.prefix.length)]);
  if (key === undefined || isRecentKey(key)) void hearOtherTabs(store, key === undefined);
  if (key === undefined || key === PREFERENCES_KEY)
    store.settings.setState(readPreferences(repository.storage, store.settings.getState()));
  if (key === BACKUP_KEY) store.backups.setState(readBackups(repository.storage), true);
  if (shown && repository.characters.records.get(shown.id)?.inTrash)
    toast(store, `Another tab moved ${nameOf(shown)} to the trash.`);
  // A failing save writes and takes back, which other tabs hear. Answering it at once would never end.
  if (store.saved.getState().failure) reflect(store);
  else publish(store);
}

/** Another tab could not store these changes. This one shows them, and joins in trying again. */
export function hearUnsaved(store: Store, unsaved: Unsaved): void {
  store.repository.takeUnsaved(unsaved);
  reflect(store, unsaved.failure);
  flushSoon(store);
  if (unsaved.failure) later(store, 'save', RETRY_MS, () => publish(store));
}

export function saveAgain(store: Store): void {
  store.repository.saveAgain();
  publish(store);
  // The older part of the log is in memory alone, so it cannot wait for the usual pause.
  void flush(store);
}

export function discardUnreadable(store: Store, record: Unreadable): void {
  store.repository.discard(record);
  publish(store);
}

export const hasUnsavedWork = ({ failure, hasVanished, characters, parties, encounters }: SavedState): boolean =>
  (!!failure && characters.size + parties.size + encounters.size > 0) || hasVanished;

/** Whether another tab's log entries are still being read. If so, it tells the player to wait, since commands and undo need them. */
export function isCatchingUp(store: Store, needsLog: boolean): boolean {
  if (!needsLog) return false;
  void hearOtherTabs(store);
  if (store.repository.isBehind) toast(store, 'Catching up with another tab. Try that again.');
  return store.repository.isBehind;
}
