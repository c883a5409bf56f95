import { openDB } from 'idb';
import { expect, onTestFinished, vi } from 'vitest';
import { entriesForPlayers } from '../src/play/log/for-players';
import { describeEntry } from '../src/play/log/roll-words';
import { readFile } from '../src/save/import/file';
import { importFiles } from '../src/store/files/importing';
import { makeStore } from '../src/store/make-store';
import { perform } from '../src/store/play/commands';
import { rollSequel } from '../src/store/play/rolling';
import { shownOffers } from '../src/store/play/scene';
import { addRecords } from '../src/store/records/roster';
import { showCharacter } from '../src/store/screen/screen';
import {
  hasOldRecords,
  hearUnsaved,
  loadFirst,
  loadTheRest,
  readLog,
  takeOverOldRecords,
} from '../src/store/sync/saved';

/** Like the real one, its entries are its own keys. `limits` can be changed to fill it, or to cut a run of writes short. */
export function fakeStorage(entries = {}, limits = { letters: Infinity, writes: Infinity }) {
  const count = () => {
    if (limits.writes-- <= 0) throw new DOMException('Gone', 'SecurityError');
  };
  const methods = {
    getItem: (key) => storage[key] ?? null,
    removeItem(key) {
      count();
      Reflect.deleteProperty(storage, key);
    },
    setItem(key, text) {
      count();
      const growth = text.length - (storage[key]?.length ?? 0);
      if (growth > 0 && limits.letters < Infinity && sizeOf(storage) + growth > limits.letters)
        throw new DOMException('Full', 'QuotaExceededError');
      storage[key] = text;
    },
  };
  const storage = Object.assign(Object.create(methods), entries);
  return storage;
}

/** Storage as a tab in a process of its own sees it: its writes go through, and those of others wait for `catchUp`. */
export function laggingStorage(shared) {
  const both = (method) => (key, text) => {
    shared[method](key, text);
    if (text === undefined) Reflect.deleteProperty(local, key);
    else local[key] = text;
  };
  const methods = { getItem: (key) => local[key] ?? null, setItem: both('setItem'), removeItem: both('removeItem') };
  const local = Object.assign(Object.create(methods), shared);
  const catchUp = () => {
    for (const key of Object.keys(local)) Reflect.deleteProperty(local, key);
    Object.assign(local, shared);
  };
  return { local, catchUp };
}

export const sizeOf = (storage) => Object.values(storage).reduce((size, text) => size + text.length, 0);

const closed = new WeakSet();
let serial = 0;

/** Stops a tab, with whatever it has not yet stored. */
export function closeTab(tab) {
  closed.add(tab);
  for (const timer of tab.timers.values()) clearTimeout(timer);
}

/** One browser profile. Its tabs share storage and a clock, and hear of each other's writes only when a test has them look. */
export function profile(entries = {}) {
  const limits = { letters: Infinity, writes: Infinity };
  const self = {
    limits,
    storage: fakeStorage(entries, limits),
    tabs: [],
    database: `profile ${serial++}`,
    time: new Date(2026, 11, 26, 20).getTime(),
    /** A tab as far as its first frame. With no `random`, it rolls only the faces that are loaded. */
    firstFrame({ random, session = fakeStorage(), local = self.storage } = {}) {
      const faces = [];
      const loaded = () => (faces.shift() ?? expect.unreachable('The loaded faces have run out.')) - 1;
      const store = makeStore({
        local: () => local,
        session: () => session,
        database: self.database,
        channel: {
          postMessage: (unsaved) =>
            self.tabs.forEach((tab) => tab !== store && !closed.has(tab) && hearUnsaved(tab, structuredClone(unsaved))),
        },
        random: random ?? loaded,
        newId: () => `id${serial++}`,
        now: () => self.time++,
        prefersStillness: () => true,
        persist: async () => true,
      });
      onTestFinished(() => closeTab(store));
      self.tabs.push(store);
      loadFirst(store);
      return Object.assign(store, { faces });
    },
    async open(options) {
      const store = self.firstFrame(options);
      if (hasOldRecords(store)) await takeOverOldRecords(store);
      await loadTheRest(store);
      for (const id of store.repository.characters.records.keys()) await readLog(store, id, Infinity);
      return store;
    },
  };
  return self;
}

/** A profile with the localStorage and IndexedDB that an earlier release left behind, as a fixture has them. */
export async function released({ localStorage, indexedDB }) {
  const browser = profile(localStorage);
  const upgrade = (database) => {
    for (const [name, pairs] of Object.entries(indexedDB)) {
      const store = database.createObjectStore(name);
      for (const [key, value] of pairs) store.put(value, key);
    }
  };
  (await openDB(browser.database, 1, { upgrade })).close();
  return browser;
}

/** Log entries without what the upgrade adds to them: who was hidden, and the revision that says so. */
export const asReleased = (entries) =>
  JSON.parse(JSON.stringify(entries, (key, value) => (key === 'seenAs' || key === 'revision' ? undefined : value)));

/** Stores characters and shows the first, with nothing to undo. */
export function seat(store, ...characters) {
  addRecords(store, 'add', characters);
  showCharacter(store, characters[0].id);
  store.history.setState({ past: [] });
  return store;
}

export const tabWith = async (...characters) => seat(await profile().open(), ...characters);

/** Makes a tab's next dice show these faces. */
export const loadDice = (store, ...faces) => store.faces.push(...faces);

export const sheet = (store, id = store.screen.getState().characterId) => store.repository.characters.latest(id);
export const logOf = (store, id = store.screen.getState().characterId) => store.repository.logCache.of(id).entries;
export const rollsOf = (store, id) => logOf(store, id).filter(({ kind }) => kind === 'roll');
/** A log in words. A hero's is as their player reads it. */
export function linesOf(store, id = store.screen.getState().characterId) {
  const isHero = store.repository.characters.records.get(id)?.role === 'hero';
  return (isHero ? entriesForPlayers(logOf(store, id)) : logOf(store, id)).map((entry) => describeEntry(entry, id));
}
export const shown = (store) => store.repository.logCache.log.get(store.rolling.getState().shownId);
export const told = (store) => store.notices.getState().toast?.text;

export const code = (name) => ({ kind: 'code', code: name });

/** Takes whatever the roll in the panel offers next, as its button does. */
export function accept(store, more = {}) {
  const { next } = shownOffers(store);
  if (next.kind === 'roll') return rollSequel(store, next);
  return perform(store, { kind: 'deliver', cause: next.from.id, targets: next.targets.map(({ id }) => id), ...more });
}

export const importText = (store, ...texts) =>
  importFiles(
    store,
    texts.map((text) => new File([text], 'file.json')),
    readFile,
  );

/** The text of the file that an export downloads. */
export async function exported(exporting) {
  const files = [];
  vi.stubGlobal('document', { createElement: () => ({ click() {} }) });
  const spy = vi.spyOn(URL, 'createObjectURL').mockImplementation((blob) => `blob:${files.push(blob)}`);
  await exporting();
  spy.mockRestore();
  vi.unstubAllGlobals();
  return files[0].text();
}
