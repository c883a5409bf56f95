import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { sheetOf } from '../../src/play/encounter/encounter';
import { readLink } from '../../src/save/import/link';
import { exportAll, exportOne } from '../../src/store/files/exporting';
import { perform } from '../../src/store/play/commands';
import { edit } from '../../src/store/records/edits';
import { earlierVersionsOf } from '../../src/store/records/versions';
import { fixture, valueOf, asOpened } from '../characters';
import { closeTab, exported, importText, logOf, profile, sheet, sizeOf, asReleased } from '../play';

// The release of format 2 left this behind in Chromium: a fight under way, a level gained and a hero in the trash.
const dump = JSON.parse(fixture('storage-v2.json'));
const WREN = 'exterminis-sheet:2:character:wren';
const oldCharacter = (id) =>
  asOpened(JSON.parse(dump.localStorage[`exterminis-sheet:2:character:${id}`]).characters[0]);

async function released(localStorage = dump.localStorage) {
  const browser = profile(localStorage);
  const upgrade = (database) => {
    for (const [name, pairs] of Object.entries(dump.indexedDB)) {
      const store = database.createObjectStore(name);
      for (const [key, value] of pairs) store.put(value, key);
    }
  };
  (await openDB(browser.database, 1, { upgrade })).close();
  return browser;
}

function foesIn({ repository }) {
  const ambush = repository.encounters.latest('ambush');
  const sheets = ambush.combatants.slice(1).map((each) => sheetOf(ambush, each, repository.characters.records));
  return sheets.map(({ name, health }) => `${name}: ${health.current}/${health.max}`);
}

const linked = (wren) => ({ ...wren, armorFirst: true, actions: [{ ...wren.actions[0], itemId: wren.items[1].id }] });

async function expectWhole(tab) {
  expect(sheet(tab, 'wren')).toEqual(linked(oldCharacter('wren')));
  for (const id of ['bram', 'goblin']) expect(sheet(tab, id)).toEqual({ ...oldCharacter(id), armorFirst: true });
  expect(tab.repository.encounters.latest('ambush')).toMatchObject({ round: 1, acting: 'copy 2.1', acted: ['wren'] });
  expect(foesIn(tab)).toEqual(['Goblin 1: 17/17', 'Goblin 2: 12/17', 'Goblin 3: 17/17']);
  expect(asReleased(logOf(tab, 'wren'))).toEqual(
    dump.indexedDB.entries.flatMap(([[id], entry]) => (id === 'wren' ? [entry] : [])),
  );
  expect(valueOf(await earlierVersionsOf(tab, 'wren'))).toMatchObject([
    { reason: 'levelUp', character: { ...linked(oldCharacter('wren')), level: 2, karma: 1, journal: [] } },
  ]);
  expect(tab.saved.getState().unreadable).toEqual([]);
}

test('characters, the trash, a fight, the log and earlier versions open whole, and again', async () => {
  const browser = await released();
  await expectWhole(await browser.open());
  await expectWhole(await browser.open());
});

test('they open whole from IndexedDB alone', async () => expectWhole(await (await released({})).open()));

test('they open whole with no room to write', async () => {
  const browser = await released();
  browser.limits.letters = sizeOf(dump.localStorage);
  closeTab(await browser.open());
  await expectWhole(await browser.open());
});

test('copies follow their template from the upgrade on', async () => {
  const browser = await released();
  await browser.open();
  edit(browser.firstFrame(), 'goblin', 'change', (each) => ({
    ...each,
    name: 'Imp',
    health: { current: 20, max: 20 },
  }));
  expect(foesIn(await browser.open())).toEqual(['Imp 1: 20/20', 'Imp 2: 15/20', 'Imp 3: 20/20']);
});

test('a character keeps their old text until they change', async () => {
  const browser = await released();
  const tab = await browser.open();
  expect(browser.storage[WREN]).toBe(dump.localStorage[WREN]);
  perform(tab, { kind: 'shift', actor: 'wren', vital: 'karma', by: 1 });
  expect(JSON.parse(browser.storage[WREN])).toMatchObject({
    version: 4,
    characters: [{ notes: oldCharacter('wren').notes, karma: 3 }],
  });
});

test('an entry that an old tab had not yet given to IndexedDB is in the log', async () => {
  const [, last] = dump.indexedDB.entries.findLast(([[id]]) => id === 'wren');
  const entry = { ...last, id: 'late', at: last.at + 1e9 };
  const recent = JSON.stringify({ at: entry.at, count: 1, entries: [entry] });
  const browser = await released({ ...dump.localStorage, 'exterminis-sheet:2:recent:old': recent });
  expect(logOf(await browser.open(), 'wren').at(-1)).toEqual(entry);
});

test('a link opens whole', async () =>
  expect(valueOf(await readLink(fixture('link-v2.txt'))).characters).toEqual([
    { ...linked(oldCharacter('wren')), journal: [] },
  ]));

test('a backup of it restores the fight in a clean profile', async () => {
  const tab = await (await released()).open();
  const clean = await profile().open();
  await importText(clean, await exported(() => exportAll(tab)));
  expect([sheet(clean, 'wren'), foesIn(clean)]).toEqual([sheet(tab, 'wren'), foesIn(tab)]);
});

test('an encounter’s text, imported with its cast, has its copies anchored', async () => {
  const tab = await (await released()).open();
  const { characters } = JSON.parse(await exported(() => exportOne(tab, tab.repository.encounters.latest('ambush'))));
  const clean = await profile().open();
  await importText(
    clean,
    JSON.stringify({ ...JSON.parse(dump.localStorage['exterminis-sheet:2:encounter:ambush']), characters }),
  );
  edit(clean, 'goblin', 'change', (each) => ({ ...each, name: 'Imp' }));
  expect(foesIn(clean)).toEqual(['Imp 1: 17/17', 'Imp 2: 12/17', 'Imp 3: 17/17']);
});
