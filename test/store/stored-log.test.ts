import { openDB } from 'idb';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { exportAll } from '../../src/store/files/exporting';
import { perform } from '../../src/store/play/commands';
import { discardUnreadable, flush, loadTheRest, readLog } from '../../src/store/sync/saved';
import { character } from '../characters';
import { closeTab, exported, importText, logOf, profile, seat } from '../play';

const DAY = 24 * 3600 * 1000;

afterEach(() => vi.restoreAllMocks());

const gain = (tab, by) => perform(tab, { kind: 'shift', actor: 'c1', vital: 'karma', by });
const gainsOf = (tab) => logOf(tab, 'c1').map(({ deed }) => deed.amount);

/** A profile whose log of these gains is in IndexedDB alone. */
async function played(...gains) {
  const browser = profile();
  const tab = seat(await browser.open(), character());
  for (const by of gains) gain(tab, by);
  await flush(tab);
  closeTab(tab);
  for (const key of Object.keys(browser.storage)) if (key.includes(':recent:')) browser.storage.removeItem(key);
  return browser;
}

describe('with the clock set back, a new entry is still the last', () => {
  test('in the same tab, where it shows the clock’s time', async () => {
    const browser = await played(1);
    const tab = await browser.open();
    gain(tab, 2);
    browser.time -= DAY;
    gain(tab, 3);
    await flush(tab);
    const next = await browser.open();
    expect(gainsOf(next)).toEqual([1, 2, 3]);
    expect(logOf(next).at(-1).at).toBeLessThan(browser.time);
  });

  test('before the log has been read', async () => {
    const browser = await played(1, 2);
    browser.time -= DAY;
    gain(browser.firstFrame(), 3);
    expect(gainsOf(await browser.open())).toEqual([1, 2, 3]);
  });

  test('where only IndexedDB knows how far the logs go, as after format 2', async () => {
    const browser = await played(1, 2);
    browser.storage.removeItem('exterminis-sheet:3:order');
    browser.time -= DAY;
    const tab = browser.firstFrame();
    await loadTheRest(tab);
    gain(tab, 3);
    expect(gainsOf(await browser.open())).toEqual([1, 2, 3]);
  });

  test('after a file from a laptop whose clock is ahead', async () => {
    const ahead = await (await played(1, 2)).open();
    const browser = profile();
    browser.time -= DAY;
    const tab = await browser.open();
    await importText(tab, await exported(() => exportAll(ahead)));
    gain(tab, 3);
    expect(gainsOf(await browser.open())).toEqual([1, 2, 3]);
  });
});

test('a damaged entry is passed over and reported, and stays until it is discarded', async () => {
  const browser = await played(1, 2, 3, 4);
  const database = await openDB(browser.database);
  const [, , third] = await database.getAllKeys('entries');
  await database.put('entries', { kind: 'roll', roll: null }, third);

  const tab = browser.firstFrame();
  await readLog(tab, 'c1', 2);
  expect([gainsOf(tab), tab.repository.logCache.of('c1').isWhole]).toEqual([[2, 4], false]);
  const [damaged] = tab.saved.getState().unreadable;
  expect(damaged).toMatchObject({ raw: '[{"kind":"roll","roll":null}]', reason: expect.stringMatching(/1 damaged/) });
  expect(await database.count('entries')).toBe(4);
  discardUnreadable(tab, damaged);
  const next = await browser.open();
  expect([gainsOf(next), next.saved.getState().unreadable]).toEqual([[1, 2, 4], []]);
});

test('a connection that was closed without a word is opened again', async () => {
  const browser = await played(1);
  const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
  const tab = await browser.open();
  transactions.mock.contexts.at(-1).close();
  gain(tab, 2);
  await flush(tab);
  expect(tab.saved.getState().databaseFailure).toBeUndefined();
  expect(await tab.repository.database.entriesOf('c1')).toHaveLength(2);
});

test('the warning of a log that could not be read stays until it has been', async () => {
  const tab = (await played(1, 2)).firstFrame();
  await loadTheRest(tab);
  const failing = vi.spyOn(tab.repository.database, 'entriesOf').mockRejectedValue(new Error('Lost'));
  await readLog(tab, 'c1');
  await flush(tab);
  expect([gainsOf(tab), tab.saved.getState().databaseFailure]).toEqual([[], 'blocked']);
  failing.mockRestore();
  await flush(tab);
  expect([gainsOf(tab), tab.saved.getState().databaseFailure]).toEqual([[1, 2], undefined]);
});

test('2,000 earlier versions cost 60 writes, and the latest are kept', async () => {
  const { database } = (await profile().open()).repository;
  const puts = vi.spyOn(IDBObjectStore.prototype, 'put');
  const hero = character();
  await database.write({
    versions: Array.from({ length: 2000 }, (_, at) => ({ at: 2000 - at, reason: 'day', character: hero })),
  });
  const kept = await database.versionsOf('c1');
  expect([puts.mock.calls.length, kept.length, kept[0].at]).toEqual([60, 60, 1941]);
});
