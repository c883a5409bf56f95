import { expect, test } from 'vitest';
import { playersViewOf } from '../../src/play/encounter/players-view';
import { exportOne } from '../../src/store/files/exporting';
import { takeUpFight } from '../../src/store/play/turn-in-sight';
import { editEncounter } from '../../src/store/records/edits';
import { hasOldRecords, readLog, takeOverOldRecords } from '../../src/store/sync/saved';
import { fixture } from '../characters';
import { asReleased, exported, importText, linesOf, logOf, profile, released, sheet } from '../play';

// Release 3 played this. Goblin 1, Spider, Wraith and Bat begin hidden. Wren hits Goblin 2 and Spider, and hits Spider again
// once it is revealed. She misses Wraith, who hits her. She ties with Bat, buys the tie and undoes that, and Bat is removed.
const dump = JSON.parse(fixture('hidden-v3.json'));
const recordsOf = (kind) =>
  Object.values(dump.localStorage).flatMap((text) => (text.includes(`"${kind}":[`) ? JSON.parse(text)[kind] : []));
const [fight] = recordsOf('encounters');
const storedFor = (owner) => dump.indexedDB.entries.flatMap(([[id], entry]) => (id === owner ? [entry] : []));

const upgraded = async () => (await released(dump)).open();

async function imported(text) {
  const tab = await profile().open();
  await importText(tab, text);
  await readLog(tab, 'wren', Infinity);
  return tab;
}

const backup = JSON.stringify({
  ...{ format: 'exterminis-sheet', version: 3, characters: recordsOf('characters'), encounters: [fight] },
  log: [...new Map(dump.indexedDB.entries.map(([, entry]) => [entry.id, entry])).values()],
});

const wrensFile = (tab) => exported(() => exportOne(tab, sheet(tab, 'wren')));

/** Whom each of Wren's attacks was at, and the dice that she is shown of their defense. */
const attacksIn = (file) =>
  JSON.parse(file).log.flatMap(({ roll, targets }) =>
    roll?.code === 'physicalAttack' ? [[targets[0].name, roll.against.pool?.faces]] : [],
  );

test.each([
  ['a browser', upgraded],
  ['a backup', () => imported(backup)],
])('%s of release 3 keeps hidden foes from a hero, and all of the log for the GM', async (_, open) => {
  const tab = await open();
  const file = await wrensFile(tab);
  expect(attacksIn(file)).toEqual([
    ['Goblin', [1]],
    ['someone', undefined],
    ['Spider', [1]],
    ['someone', undefined],
    ['someone', undefined],
  ]);
  expect(file).not.toMatch(/Wraith|Bat\b|Goblin 2|is now a/);
  const lines = linesOf(await imported(file), 'wren');
  expect(lines).toContain('Deal 3 damage to someone.');
  expect(lines.at(-1)).toBe('Undone: spend 1 karma to win the tie.');

  await readLog(tab, fight.id, Infinity);
  expect(logOf(tab, fight.id)).toMatchObject(asReleased(storedFor(fight.id)));
});

test('a hero’s own file of release 3 shows by a hit that its target was hidden', async () => {
  const attacks = attacksIn(await wrensFile(await imported(dump.wrensFile)));
  expect(attacks.slice(1, 3)).toEqual([
    ['someone', undefined],
    ['Spider', [1]],
  ]);
});

test('the logs are marked once, and again at the next start if IndexedDB failed', async () => {
  const browser = await released(dump);
  const failing = browser.firstFrame();
  failing.repository.database.entriesOf = () => Promise.reject(new Error('blocked'));
  await takeOverOldRecords(failing);
  expect(hasOldRecords(failing)).toBe(true);
  const tab = await browser.open();
  expect(hasOldRecords(tab)).toBe(false);
  expect(await wrensFile(tab)).not.toContain('Wraith');
});

test('a fight that release 3 left in the round’s last turn, a hidden one, goes on in sight', async () => {
  const tab = await upgraded();
  const ids = fight.combatants.map(({ id }) => id);
  const acting = fight.combatants.findLast(({ hidden }) => hidden).id;
  editEncounter(tab, fight.id, 'turn', (each) => ({ ...each, acting, acted: ids.filter((id) => id !== acting) }));
  takeUpFight(tab, fight.id);
  const { encounters, characters, logCache } = tab.repository;
  const { round, fighters } = playersViewOf(encounters.latest(fight.id), characters.records, logCache.log, []);
  expect([round, fighters.find(({ isActing }) => isActing).id]).toEqual([2, 'wren']);
});
