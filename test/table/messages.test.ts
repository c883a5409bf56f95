import { expect, test } from 'vitest';
import { isMessage } from '../../src/play/log/messages';
import { filesOf } from '../../src/save/export/snapshot-files';
import { readLink } from '../../src/save/import/link';
import { byKind } from '../../src/save/records/kinds';
import { snapshotOf } from '../../src/store/files/exporting';
import { codeFor } from '../../src/store/files/sharing';
import { perform } from '../../src/store/play/commands';
import { duplicate } from '../../src/store/records/duplicates';
import { editEncounter } from '../../src/store/records/edits';
import { preparedPicture, prepareHandout } from '../../src/store/records/handouts';
import { undo } from '../../src/store/records/undo';
import { readLog } from '../../src/store/sync/saved';
import { evening, goblin, hero } from './evening';

const LETTER = 'Meet me at the mill.';
const WHISPER = 'I pocket the key.';
const pictureOf = (mark, times = 10) => `data:image/jpeg;base64,${mark.repeat(times)}`;
const MAP = pictureOf('MapOfTheMill');

const three = () => evening(hero('Wren'), hero('Ilvane'), hero('Dagna'));
const messagesOf = ({ store }, id) =>
  store.repository.logCache
    .of(id)
    .entries.filter(isMessage)
    .map(({ message }) => message);
const show = (gm, fields) => perform(gm.store, { kind: 'show', targets: ['wren'], text: LETTER, ...fields });

const heardBy = (network, name) => network.recorded.get(name).join('\n');

/** What a link to a hero holds, once it is unpacked. */
async function linkOf(gm, id) {
  const { value } = await readLink(`http://relay.test/#share=${(await codeFor(gm.store, gm.sheet(id))).value}`);
  expect(value.characters).toHaveLength(1);
  return JSON.stringify(value);
}

async function fileOf({ store }, record) {
  const { files } = await filesOf(await snapshotOf(store, byKind([record])), store.repository.database);
  return files[0].text();
}

test('a letter and a whisper reach their readers and their backups', async () => {
  const { gm, players, settle } = await three();
  const [wren] = players;
  show(gm, { picture: MAP });
  await settle();
  perform(wren.store, { kind: 'tellGm', actor: 'wren', text: WHISPER, picture: pictureOf('Sketch00') });
  await settle();
  const both = [
    { text: LETTER, picture: MAP },
    { text: WHISPER, picture: pictureOf('Sketch00') },
  ];
  expect(messagesOf(wren, 'wren')).toEqual(both);
  expect(messagesOf(gm, gm.host.partyId)).toEqual(both);
  const backup = await fileOf(wren, wren.sheet());
  for (const kept of [LETTER, WHISPER, MAP]) expect(backup).toContain(kept);
});

test.each([false, true])('nobody else is sent anything of them, in a fight: %s', async (isFighting) => {
  const table = await three();
  const { gm, network, settle } = table;
  const [wren] = table.players;
  await table.knock('TV', undefined, { role: 'screen' });
  await table.admit();
  if (isFighting) await table.fight(goblin());
  show(gm, { picture: MAP });
  perform(wren.store, { kind: 'tellGm', actor: 'wren', text: WHISPER });
  await settle(2);
  undo(gm.store);
  await settle(2);
  const traces = /the mill|the key|MapOfTheMill|handout|tellGm|tells the GM|"show"/;
  expect(heardBy(network, 'Wren')).toMatch(traces);
  for (const name of ['Ilvane', 'Dagna', 'TV']) {
    expect(heardBy(network, name)).toContain('Wren');
    expect(heardBy(network, name)).not.toMatch(traces);
  }
  expect(await fileOf(gm, gm.sheet('dagna'))).not.toMatch(traces);
  for (const id of ['wren', 'dagna']) expect(await linkOf(gm, id)).not.toMatch(traces);
  expect(messagesOf(wren, 'wren')).toEqual([{ text: WHISPER }]);
});

test('nothing that is prepared is sent until it is shown, and then not its name', async () => {
  const table = await three();
  const { gm, network, settle } = table;
  await table.fight(goblin());
  const party = gm.store.repository.parties.latest(gm.host.partyId);
  for (const holder of [table.encounter, party])
    prepareHandout(gm.store, holder, { id: 'one', name: 'A forgery', text: LETTER, picture: MAP });
  editEncounter(gm.store, table.encounter.id, 'write', (each) => ({ ...each, notes: 'They flee at two down.' }));
  await settle(2);
  expect(heardBy(network, 'Wren')).not.toMatch(/the mill|MapOfTheMill|forgery|They flee/);
  expect(await fileOf(gm, gm.sheet('wren'))).not.toMatch(/the mill|MapOfTheMill|forgery|They flee/);
  show(gm, { picture: MAP });
  await settle();
  expect(heardBy(network, 'Wren')).toContain(LETTER);
  expect(heardBy(network, 'Wren')).not.toMatch(/forgery|They flee/);
});

test('a prepared picture outlives a reload, and goes with a backup and a copy', async () => {
  const table = await three();
  const { gm } = table;
  await table.fight(goblin());
  prepareHandout(gm.store, table.encounter, { id: 'one', name: '', text: '', picture: MAP });
  await gm.reload();
  expect(await fileOf(gm, table.encounter)).toContain(MAP);
  const original = table.encounter.id;
  duplicate(gm.store, table.encounter);
  expect(table.encounter.id).not.toBe(original);
  await readLog(gm.store, original, Infinity);
  const { id, handouts } = table.encounter;
  expect(preparedPicture(gm.store.repository.logCache.of(id).entries, handouts[0])).toBe(MAP);
});

test('large pictures wait for a player who is away, and stay out of localStorage', async () => {
  const { gm, players, settle } = await three();
  const [wren] = players;
  await wren.shut();
  const pictures = [...'ABCDEFGH'].map((letter) => pictureOf(letter, 270_000));
  for (const picture of pictures) show(gm, { picture });
  await gm.reload();
  await wren.reload();
  await settle(4);
  await wren.reload();
  await readLog(wren.store, 'wren');
  expect(messagesOf(wren, 'wren').map(({ picture }) => pictures.indexOf(picture))).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  for (const { store } of [gm, wren]) {
    const { storage } = store.repository;
    expect(storage.keys('').filter((key) => storage.read(key).includes('data:image'))).toEqual([]);
  }
});

test('a letter waits for a player who has never had a seat', async () => {
  const table = await three();
  const { gm } = table;
  gm.host.session.remove(gm.host.seats.find(({ heroId }) => heroId === 'wren').id);
  show(gm);
  const phone = await table.knock('Phone');
  await table.admit({ heroId: 'wren' });
  await table.settle(2);
  expect(messagesOf(phone, 'wren')).toEqual([{ text: LETTER }]);
});

test('the players’ screen shows a handout until it is taken down, and no seat gets it', async () => {
  const table = await three();
  const { gm, network, settle } = table;
  const tv = await table.knock('TV', undefined, { role: 'screen' });
  await table.admit();
  show(gm, { targets: [], onScreen: true, picture: MAP });
  await settle(2);
  expect(tv.seat.view.shown.text).toBe(LETTER);
  expect(tv.seat.pictures.get(tv.seat.view.shown.picture)).toBe(MAP);
  expect(heardBy(network, 'Wren')).not.toMatch(/the mill|MapOfTheMill/);
  perform(gm.store, { kind: 'takeDown' });
  await settle();
  expect(tv.seat.view.shown).toBeUndefined();
});

test.each([
  [{ text: ' ' }, 'Write something'],
  [{ targets: [] }, 'Pick someone'],
  [{ picture: 'https://example.test/map.png' }, 'JPEG, PNG or WebP'],
  [{ text: 'x'.repeat(10_001) }, '10,000 letters'],
])('a bad message is refused, with the reason (%#)', async (fields, reason) => {
  const { gm } = await evening(hero('Wren'));
  expect(show(gm, fields)).toBeUndefined();
  expect(gm.store.notices.getState().toast.text).toContain(reason);
});

test('each awarded level waits on the player’s sheet until they take it', async () => {
  const { gm, players, settle } = await evening(hero('Wren', { level: 2 }), hero('Dagna', { level: 4 }));
  const [wren, dagna] = players;
  perform(gm.store, { kind: 'awardLevel', targets: ['wren', 'dagna'] });
  perform(gm.store, { kind: 'awardLevel', targets: ['wren'] });
  await settle();
  expect(dagna.sheet()).toMatchObject({ level: 4, awardedLevel: 5 });
  for (const after of [
    { level: 3, awardedLevel: 4 },
    { level: 4, awardedLevel: 0 },
  ]) {
    perform(wren.store, { kind: 'levelUp', actor: 'wren' });
    await settle();
    expect(gm.sheet('wren')).toMatchObject(after);
  }
});

test('an award can be undone until its level has been taken, and then Undo says why not', async () => {
  const { gm, players, settle } = await evening(hero('Wren', { level: 2 }));
  for (let awards = 0; awards < 2; awards++) perform(gm.store, { kind: 'awardLevel', targets: ['wren'] });
  await settle();
  perform(players[0].store, { kind: 'levelUp', actor: 'wren' });
  await settle();
  undo(gm.store);
  expect(gm.sheet('wren')).toMatchObject({ level: 3, awardedLevel: 3 });
  undo(gm.store);
  expect(gm.store.notices.getState().toast.text).toContain('cannot be undone. Wren has already risen to level 3.');
});
