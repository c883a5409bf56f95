import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Disk } from '../../src/save/browser/disk';
import { Logbook } from '../../src/save/browser/logbook';
import { Vault } from '../../src/save/browser/vault';
import { character, fileOf } from '../characters';

const KEY = 'exterminis-sheet:character:c1';
const LOG = 'exterminis-sheet:log:c1';

/** Like the real one, its entries are its own keys. */
function fakeStorage(entries = {}, quota = { letters: Infinity }) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => Reflect.deleteProperty(storage, key),
    setItem(key, text) {
      const size = Object.values({ ...storage, [key]: text }).join('').length;
      if (size > quota.letters) throw new DOMException('Full', 'QuotaExceededError');
      storage[key] = text;
    },
  };
  const storage = Object.assign(Object.create(methods), entries);
  return storage;
}

function tab(storage) {
  const disk = new Disk(() => storage);
  const vault = new Vault(disk);
  vault.pull();
  const change = (fields) => {
    vault.put([{ ...vault.characters.get('c1'), ...fields }]);
    return vault.save();
  };
  return { vault, logbook: new Logbook(disk), change };
}

const stored = (storage) => tab(storage).vault.characters.get('c1');
const events = (count) => Array.from({ length: count }, (_, at) => ({ id: `e${at}`, at, text: 'x'.repeat(100) }));

test('the version 1 storage dump opens whole and is not rewritten', () => {
  const dump = JSON.parse(readFileSync(new URL('../fixtures/storage-v1.json', import.meta.url), 'utf8'));
  const storage = fakeStorage(dump);
  const { vault, logbook } = tab(storage);
  expect(vault.characters.size).toBe(3);
  for (const [id, each] of vault.characters) {
    expect(each).toEqual({ inTrash: false, ...JSON.parse(dump[`exterminis-sheet:character:${id}`]).characters[0] });
    expect(logbook.read(id)).toEqual(JSON.parse(dump[`exterminis-sheet:log:${id}`] ?? '{"entries":[]}').entries);
  }
  vault.save();
  expect({ ...storage }).toEqual(dump);
});

describe('two tabs', () => {
  test('a stale tab adds its change to the newer record', () => {
    const storage = fakeStorage({ [KEY]: fileOf(character()) });
    const [awake, asleep] = [tab(storage), tab(storage)];
    awake.change({ notes: 'newer' });
    asleep.change({ karma: 3 });
    expect(stored(storage)).toMatchObject({ notes: 'newer', karma: 3 });
  });

  test('both tabs’ log entries are kept', () => {
    const storage = fakeStorage();
    const tabs = [tab(storage), tab(storage)];
    for (const [at, entry] of events(4).entries()) {
      tabs[at % 2].logbook.put('c1', [entry]);
      tabs[at % 2].logbook.save();
    }
    expect(tab(storage).logbook.read('c1')).toEqual(events(4));
  });

  test('a record that vanishes is kept in the trash, and not written back', () => {
    const storage = fakeStorage({ [KEY]: fileOf(character()) });
    const { vault } = tab(storage);
    storage.removeItem(KEY);
    vault.pull();
    vault.save();
    expect([vault.characters.get('c1').inTrash, Object.keys(storage)]).toEqual([true, []]);
  });
});

describe('unreadable records', () => {
  test.each(['{"format":"exterminis-sh', '{"format":"exterminis-sheet","version":2}', ''])(
    '“%s” is never overwritten, even under an open tab',
    (raw) => {
      const storage = fakeStorage({ [KEY]: fileOf(character()) });
      const { vault, change } = tab(storage);
      storage[KEY] = raw;
      change({ notes: 'mine' });
      expect(storage[KEY]).toBe(raw);
      expect([...vault.unreadable.values()]).toMatchObject([{ raw }]);
      expect([...tab(storage).vault.characters.values()]).toMatchObject([{ notes: 'mine' }]);
    },
  );

  test('a damaged log is left alone, and logging goes on', () => {
    const storage = fakeStorage({ [LOG]: '{"version":1,"entr' });
    const { logbook } = tab(storage);
    logbook.put('c1', events(1));
    logbook.save();
    expect([storage[LOG], logbook.unreadable.size, tab(storage).logbook.read('c1')]).toEqual([
      '{"version":1,"entr',
      1,
      events(1),
    ]);
  });
});

describe('full storage', () => {
  function crowded() {
    const quota = { letters: 15_000 };
    const storage = fakeStorage(
      { [KEY]: fileOf(character()), [LOG]: JSON.stringify({ version: 1, entries: events(100) }) },
      quota,
    );
    return { quota, storage, before: { ...storage }, ...tab(storage) };
  }

  test('the oldest log entries give way to a character', () => {
    const { storage, change, logbook } = crowded();
    expect(change({ notes: 'n'.repeat(5000) })).toBeUndefined();
    expect(stored(storage).notes).toHaveLength(5000);
    expect(logbook.read('c1')).toEqual(events(100).slice(50));
  });

  test('when nothing helps, everything stays as it was until there is room', () => {
    const { quota, storage, before, vault, change } = crowded();
    expect(change({ notes: 'n'.repeat(20_000) })).toBe('full');
    expect({ ...storage }).toEqual(before);
    quota.letters = Infinity;
    expect(vault.save()).toBeUndefined();
    expect(stored(storage).notes).toHaveLength(20_000);
  });

  test('an import that does not fit changes nothing', () => {
    const { storage, before, vault } = crowded();
    expect(
      vault.putIfRoom([
        character({ name: 'Replaced' }),
        character({ id: 'b' }),
        character({ id: 'c', notes: 'n'.repeat(20_000) }),
      ]),
    ).toBe(false);
    expect({ ...storage }).toEqual(before);
    expect([...vault.characters.values()]).toEqual([character()]);
  });
});

test('a log keeps its last 100 entries', () => {
  const { logbook } = tab(fakeStorage());
  logbook.put('c1', events(130));
  expect(logbook.read('c1')).toEqual(events(130).slice(30));
});
