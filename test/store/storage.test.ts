import { describe, expect, test, vi } from 'vitest';
import { withPage } from '../../src/play/log/evenings';
import { seededRandom } from '../../src/rules/dice/dice';
import { PREFIX, SafeStorage } from '../../src/save/browser/safe-storage';
import { perform } from '../../src/store/play/commands';
import { earlierVersionsOf, restoreVersion } from '../../src/store/records/versions';
import { edit } from '../../src/store/records/edits';
import { exportAll } from '../../src/store/files/exporting';
import { undo } from '../../src/store/records/undo';
import { roll } from '../../src/store/play/rolling';
import { openDialog, showEncounter } from '../../src/store/screen/screen';
import {
  discardUnreadable,
  flush,
  hasUnsavedWork,
  hearStorage,
  loadTheRest,
  publish,
  readLog,
  saveAgain,
} from '../../src/store/sync/saved';
import { eraseFromTrash, moveToTrash } from '../../src/store/records/trash';
import { character, charactersIn, fileOf, valueOf } from '../characters';
import {
  accept,
  closeTab,
  code,
  exported,
  fakeStorage,
  importText,
  linesOf,
  logOf,
  profile,
  seat,
  sheet,
  shown,
  sizeOf,
} from '../play';

const KEY = 'exterminis-sheet:2:character:c1';
const change = (store, fields, id = 'c1') => edit(store, id, 'change', (each) => ({ ...each, ...fields }));
const DAY = 24 * 3600 * 1000;

function rewind(storage, earlier) {
  for (const key of Object.keys(storage)) storage.removeItem(key);
  Object.assign(storage, earlier);
}

describe('a killed browser', () => {
  async function killed() {
    const browser = profile();
    const store = seat(await browser.open(), character());
    const onDisk = { ...browser.storage };
    for (let karma = 1; karma <= 12; karma++) change(store, { karma });
    await flush(store);
    rewind(browser.storage, onDisk);
    return browser;
  }

  test('loses no edit, because the newer copy wins', async () =>
    expect(sheet(await (await killed()).open()).karma).toBe(12));

  test('keeps too what is typed before the copy has been read', async () => {
    const store = (await killed()).firstFrame();
    change(store, { notes: 'Quick' });
    await loadTheRest(store);
    expect(sheet(store)).toMatchObject({ karma: 12, notes: 'Quick' });
  });
});

describe('full storage', () => {
  test.each([0, 300, 900, 1500, 2500])(
    'stores an action whole or not at all, with room for %i letters',
    async (room) => {
      for (const reachesDatabase of [false, true]) {
        const browser = profile();
        const store = seat(await browser.open(), character({ unarmedDamage: 3 }), character({ id: 'rat', health: 10 }));
        roll(store, 'c1', { kind: 'damage', smite: 0 }, ['rat']);
        await flush(store);
        browser.limits.letters = sizeOf(browser.storage) + room;
        accept(store);
        if (reachesDatabase) await flush(store);
        closeTab(store);
        browser.limits.letters = Infinity;
        const next = await browser.open();
        perform(next, { kind: 'deliver', cause: shown(store).id, targets: ['rat'] });
        expect(sheet(next, 'rat').health.current).toBe(7);
      }
    },
  );

  test('keeps the last good save, counts as unsaved work, and saves again once there is room', async () => {
    const browser = profile();
    const store = seat(await browser.open(), character());
    const before = { ...browser.storage };
    browser.limits.letters = sizeOf(before);
    change(store, { notes: 'n'.repeat(500) });
    // A writer's id is given up while its changes cannot be stored.
    const kept = { ...before, [`${PREFIX}writer:c1`]: undefined };
    expect([{ ...browser.storage }, hasUnsavedWork(store.saved.getState())]).toEqual([kept, true]);
    browser.limits.letters = Infinity;
    publish(store);
    expect([browser.storage[KEY], hasUnsavedWork(store.saved.getState())]).toEqual([
      expect.stringContaining('n'.repeat(500)),
      false,
    ]);
  });

  test.each([
    [12, undefined, { new: '123456' }],
    [5, 'full', { old: '12345678' }],
  ])('writes that free room are whole or not at all, with a limit of %i letters', (letters, failure, after) => {
    const storage = fakeStorage({ [`${PREFIX}old`]: '12345678' }, { letters, writes: Infinity });
    const safe = new SafeStorage(() => storage);
    expect(
      safe.writeAll([
        ['old', null],
        ['new', '123456'],
      ]),
    ).toBe(failure);
    expect(Object.fromEntries(safe.keys('').map((key) => [key, safe.read(key)]))).toEqual(after);
  });

  test('an import that does not fit changes nothing', async () => {
    const browser = profile();
    const store = seat(await browser.open(), character());
    const before = { ...browser.storage };
    browser.limits.letters = sizeOf(before) + 3000;
    await importText(store, fileOf({ name: 'Small' }, { name: 'Wordy', notes: 'n'.repeat(5000) }));
    await flush(store);
    expect([{ ...browser.storage }, (await browser.open()).repository.characters.records.size]).toEqual([before, 1]);
  });
});

test('cleared storage leaves the characters on the screen until they are saved again', async () => {
  const browser = profile();
  const store = seat(await browser.open(), character(), character({ id: 'b' }));
  rewind(browser.storage, {});
  hearStorage(store, undefined);
  expect([sheet(store), store.saved.getState().hasVanished, browser.storage[KEY]]).toEqual([
    character(),
    true,
    undefined,
  ]);
  expect(charactersIn(await exported(() => exportAll(store)))).toHaveLength(2);
  saveAgain(store);
  expect([browser.firstFrame().repository.characters.records.size, store.saved.getState().hasVanished]).toEqual([
    2,
    false,
  ]);
});

test('saving again stores the latest log entries at once, with their characters', async () => {
  const browser = profile();
  const store = seat(await browser.open(), character());
  perform(store, { kind: 'shift', actor: 'c1', vital: 'karma', by: 2 });
  const [{ id }] = logOf(store);
  rewind(browser.storage, {});
  hearStorage(store, undefined);
  saveAgain(store);
  expect(Object.values(browser.storage).join()).toContain(`"id":"${id}"`);
});

test('without IndexedDB the characters save, the player is told, and the latest entries last', async () => {
  const blocked = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  const browser = profile();
  const store = seat(await browser.open(), character());
  perform(store, { kind: 'shift', actor: 'c1', vital: 'karma', by: 2 });
  for (const visit of [1, 2]) {
    browser.time += visit * DAY;
    const next = await browser.open();
    expect([sheet(next).karma, linesOf(next), next.saved.getState().databaseFailure]).toEqual([
      2,
      ['Karma +2. Karma 0 → 2.'],
      'blocked',
    ]);
  }
  blocked.mockRestore();
});

test('a log keeps 5,000 entries, and is read from its end', async () => {
  const browser = profile();
  const store = seat(await browser.open({ random: seededRandom(1) }), character());
  roll(store, 'c1', code('stealth'));
  const [first] = logOf(store);
  for (let batch = 0; batch < 10; batch++) {
    store.repository.putEntries(Array.from({ length: 500 }, () => ({ ...first, ...store.chance.stamp() })));
    publish(store);
    await flush(store);
  }
  browser.time += DAY;
  const next = browser.firstFrame();
  await loadTheRest(next);
  await readLog(next, 'c1');
  expect(logOf(next)).toEqual(logOf(store).slice(-100));
  await readLog(next, 'c1', Infinity);
  expect(logOf(next)).toHaveLength(5001);
});

test('a start in an encounter reads no other, until anything else is opened', async () => {
  const browser = profile();
  const store = await browser.open();
  await importText(store, JSON.stringify({ encounters: ['Ford', 'Mill'].map((name) => ({ id: name, name })) }));
  showEncounter(store, 'Mill');
  const next = browser.firstFrame();
  const read = () => [...next.saved.getState().encounters.keys()].sort();
  expect(read()).toEqual(['Mill']);
  openDialog(next, 'roster');
  expect(read()).toEqual(['Ford', 'Mill']);
});

describe('unreadable records', () => {
  test('a damaged one gives way to its copy, and its text is kept until it is discarded', async () => {
    const browser = profile();
    await flush(seat(await browser.open(), character()));
    browser.storage[KEY] = '{"format":"exterminis-sh';
    const store = await browser.open();
    const { unreadable } = store.saved.getState();
    expect([[...store.repository.characters.records.values()], unreadable]).toMatchObject([
      [character()],
      [{ raw: '{"format":"exterminis-sh' }],
    ]);
    discardUnreadable(store, unreadable[0]);
    expect((await browser.open()).saved.getState().unreadable).toEqual([]);
  });

  test('a newer one is neither overwritten nor copied under a new id', async () => {
    const browser = profile();
    const store = seat(await browser.open(), character());
    await flush(store);
    browser.storage[KEY] = '{"format":"exterminis-sheet","version":5}';
    change(store, { notes: 'mine' });
    await browser.open();
    expect(Object.entries(browser.storage).filter(([key]) => key.includes('character'))).toEqual([
      [KEY, '{"format":"exterminis-sheet","version":5}'],
    ]);
    expect(store.saved.getState().unreadable[0].reason).toMatch(/newer version/);
  });
});

test('an erased character stays erased, with their log', async () => {
  const browser = profile();
  const store = seat(await browser.open(), character());
  perform(store, { kind: 'shift', actor: 'c1', vital: 'karma', by: 2 });
  await flush(store);
  moveToTrash(store, character());
  eraseFromTrash(store, ['c1']);
  await flush(store);
  const next = await browser.open();
  expect([next.repository.characters.records.size, await next.repository.database.entriesOf('c1')]).toEqual([0, []]);
});

test('a version is kept for each day of play and each level-up, and restoring it can be undone', async () => {
  const browser = profile();
  const store = seat(await browser.open(), character());
  for (let day = 1; day <= 31; day++) {
    change(store, { gold: 999 });
    // Past midnight is still the same day of play.
    browser.time += DAY / 4;
    change(store, { gold: day });
    browser.time += 0.75 * DAY;
  }
  perform(store, { kind: 'levelUp', actor: 'c1' });
  edit(store, 'c1', 'write', (each) => withPage(each, '2027-01-26', { text: 'Kept' }));
  const [beforeLevel, ...days] = valueOf(await earlierVersionsOf(store, 'c1'));
  expect([beforeLevel.reason, days.map((each) => each.character.gold)]).toEqual([
    'levelUp',
    Array.from({ length: 31 }, (_, at) => 31 - at),
  ]);
  restoreVersion(store, days.at(-1).character, days.at(-1).at);
  expect(sheet(store)).toMatchObject({ level: 1, gold: 1, journal: [{ text: 'Kept' }] });
  undo(store);
  expect(sheet(store)).toMatchObject({ level: 2, gold: 31 });
});
