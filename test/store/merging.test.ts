import { describe, expect, test } from 'vitest';
import { describeQuestion } from '../../src/features/common/diff/question-words';
import { sheetOf } from '../../src/play/encounter/encounter';
import { blankItem } from '../../src/rules/character/character';
import { exampleHeroes } from '../../src/rules/examples/heroes';
import { BRING_BACK } from '../../src/save/import/questions';
import { isAnswered } from '../../src/save/import/update';
import { recordIn } from '../../src/save/records/versions';
import { exportOne } from '../../src/store/files/exporting';
import { codeFor } from '../../src/store/files/sharing';
import { perform } from '../../src/store/play/commands';
import { edit, editEncounter } from '../../src/store/records/edits';
import { createParty, editParty } from '../../src/store/records/parties';
import { addExample } from '../../src/store/records/roster';
import { moveToTrash, restoreFromTrash } from '../../src/store/records/trash';
import { undo } from '../../src/store/records/undo';
import { earlierVersionsOf, restoreVersion } from '../../src/store/records/versions';
import { showEncounter } from '../../src/store/screen/screen';
import { hearStorage } from '../../src/store/sync/saved';
import { character, fixture, valueOf } from '../characters';
import { exported, importText, profile, seat, sheet, tabWith, told } from '../play';
import {
  answer,
  backupFrom,
  change,
  dialogOf,
  fileFrom,
  gain,
  linkFrom,
  offer,
  questionsOf,
  receive,
  conflictOf,
  conflictsOf,
  wren,
} from './sending';

// Every change counts once, wherever it was made, when copies meet by link, file or backup.

const WREN = character({
  id: 'wren',
  name: 'Wren',
  level: 2,
  health: 24,
  akasha: 10,
  gold: 100,
  karma: 3,
  items: [{ id: 'potion', name: 'Potion', count: 5 }, 'Torch'],
});

const WEEK = 7 * 24 * 3_600_000;

const addGold = (store, by) => change(store, ({ gold }) => ({ gold: gold + by }));
const shift = (store, vital, by, actor = 'wren') => perform(store, { kind: 'shift', actor, vital, by });
const itemsOf = (store) => wren(store).items.map(({ name, count }) => `${count} ${name}`);
const addPotions = (store, by) =>
  change(store, ({ items: [potion, ...rest] }) => ({ items: [{ ...potion, count: potion.count + by }, ...rest] }));
const problemOf = (store) => store.notices.getState().problem;

async function apart(hero = WREN) {
  const [player, gm] = [await tabWith(hero), await profile().open()];
  await receive(gm, await linkFrom(player));
  return { player, gm };
}

async function cleanWith(...texts) {
  const store = await profile().open();
  await importText(store, ...texts);
  expect([dialogOf(store), problemOf(store)]).toEqual([undefined, undefined]);
  return store;
}

/** The first question, as the dialog puts it. */
function asked(store) {
  const { update } = conflictOf(store);
  const { remark, options } = describeQuestion(update, update.questions[0], ['Yours', 'Arriving'], new Map());
  return [remark, ...options.map(({ label, value }) => `${label}: ${value}`)];
}

describe.each([
  ['links that follow each other', linkFrom, false],
  ['links that cross', linkFrom, true],
  ['files', fileFrom, false],
])('by %s', (_, from, areCrossing) => {
  /** Each side takes Update with the usual answers. Both must then have the same sheet. */
  async function exchange({ player, gm }) {
    const early = await from(gm);
    await receive(gm, await from(player));
    await receive(player, areCrossing ? early : await from(gm));
    expect(wren(player)).toEqual(wren(gm));
    await receive(gm, await from(player));
    expect(wren(gm)).toEqual(wren(player));
    return gm;
  }

  test('100 gold, 30 given and 10 spent are 120', async () => {
    const sides = await apart();
    addGold(sides.gm, 30);
    addGold(sides.player, -10);
    await offer(sides.player, await from(sides.gm));
    expect(asked(sides.player)).toEqual([
      'Was 100 · yours -10 · theirs +30',
      'Both: 120',
      'Yours: 90',
      'Arriving: 130',
    ]);
    expect(wren(await exchange(sides)).gold).toBe(120);
  });

  test('the one potion is drunk and 2 are given: 2', async () => {
    const sides = await apart({ ...WREN, items: [{ ...WREN.items[0], count: 1 }] });
    addPotions(sides.player, -1);
    addPotions(sides.gm, 2);
    expect(itemsOf(await exchange(sides))).toEqual(['2 Potion']);
  });

  test('24/24, a level with 4 Health, and 5 wounds are 23/28', async () => {
    const sides = await apart();
    perform(sides.player, { kind: 'levelUp', actor: 'wren', health: 28 });
    shift(sides.gm, 'health', -5);
    expect(wren(await exchange(sides))).toMatchObject({ level: 3, health: { current: 23, max: 28 } });
  });

  test('a line of 5 is removed and 3 are given: 3', async () => {
    const sides = await apart();
    change(sides.player, ({ items }) => ({ items: items.slice(1) }));
    addPotions(sides.gm, 3);
    expect(itemsOf(await exchange(sides))).toEqual(['3 Potion', '1 Torch']);
  });

  test('New day on both sides refills once, and keeps what was spent after it', async () => {
    const sides = await apart();
    shift(sides.player, 'akasha', -6);
    await exchange(sides);
    for (const store of [sides.gm, sides.player]) perform(store, { kind: 'newDay', actor: 'wren' });
    shift(sides.gm, 'akasha', -3);
    expect(wren(await exchange(sides)).akasha).toEqual({ current: 7, max: 10 });
  });

  test('New day on both sides, and nothing else, asks nothing', async () => {
    const sides = await apart();
    shift(sides.player, 'akasha', -6);
    await exchange(sides);
    for (const store of [sides.gm, sides.player]) perform(store, { kind: 'newDay', actor: 'wren' });
    await offer(sides.gm, await from(sides.player));
    expect(questionsOf(sides.gm)).toEqual([]);
    expect(wren(await exchange(sides)).akasha.current).toBe(10);
  });
});

test.each([
  ['gold', 5, 'mine', 105],
  ['gold', 5, 'both', 110],
  ['karma', 1, 'mine', 4],
  ['karma', 1, 'both', 5],
])('when each side gains %s %i, neither answer is chosen, and %s gives %i on both', async (field, by, given, right) => {
  const { player, gm } = await apart();
  for (const store of [player, gm]) change(store, (hero) => ({ [field]: hero[field] + by }));
  await offer(gm, await linkFrom(player));
  expect([questionsOf(gm), isAnswered(conflictOf(gm).update, {})]).toEqual([[field], false]);
  await answer(gm, { [field]: given });
  await offer(player, await linkFrom(gm));
  expect(questionsOf(player)).toEqual([]);
  await answer(player);
  expect([wren(gm)[field], wren(player)[field]]).toEqual([right, right]);
});

test('a laptop, 45 changes on a phone, and one more on the laptop are all kept', async () => {
  const { player: laptop, gm: phone } = await apart();
  for (let times = 0; times < 45; times++) {
    addGold(phone, 1);
    await linkFrom(phone);
  }
  change(phone, { level: 5 });
  gain(laptop, 'Rope');
  await receive(phone, await linkFrom(laptop));
  expect([wren(phone).level, wren(phone).gold, itemsOf(phone).at(-1)]).toEqual([5, 145, '1 Rope']);
});

test('two players’ links of the same example are two heroes', async () => {
  const gm = await profile().open();
  createParty(gm);
  for (const gold of [500, 7]) {
    const player = await profile().open();
    const { id } = addExample(player, exampleHeroes('level')[0]);
    edit(player, id, 'edit', (each) => ({ ...each, gold }));
    await offer(gm, valueOf(await codeFor(player, sheet(player, id))));
    expect(conflictsOf(gm)).toEqual([]);
    await answer(gm);
  }
  const [{ heroes }] = gm.saved.getState().parties.values();
  expect(heroes.map((id) => sheet(gm, id).gold)).toEqual([500, 7]);
});

test('an open question follows what a second tab changes', async () => {
  const [browser, gm] = [profile(), await profile().open()];
  const [first, second] = [seat(await browser.open(), WREN), await browser.open()];
  await receive(gm, await linkFrom(first));
  change(gm, { gold: 130, notes: 'Owes the miller.' });
  await offer(first, await linkFrom(gm));
  expect(questionsOf(first)).toEqual([]);

  change(second, { gold: 90, notes: 'Seeks her brother.' });
  hearStorage(first, '2:character:wren');
  expect(questionsOf(first)).toEqual(['gold', 'notes']);

  // This change is not heard of before the click.
  addGold(second, -5);
  await answer(first);
  expect([told(first), wren(first).gold, asked(first)[0]]).toEqual([
    expect.stringMatching(/Another tab/),
    85,
    'Was 100 · yours -15 · theirs +30',
  ]);
  await answer(first);
  expect(wren(second)).toMatchObject({ gold: 115, notes: 'Owes the miller.\nSeeks her brother.' });
});

describe('after Replace with an old file, today’s backup', () => {
  async function replaced() {
    const store = await tabWith(WREN);
    const old = await backupFrom(store);
    change(store, { level: 5, gold: 300 });
    gain(store, 'Crown');
    const [today, wanted] = [await backupFrom(store), wren(store)];
    await receive(store, old, 'replace');
    expect(wren(store)).toEqual(WREN);
    await offer(store, today);
    return { store, old, today, wanted };
  }

  test('says so, and Update brings the sheet back', async () => {
    const { store, old, wanted } = await replaced();
    expect(conflictOf(store).wasReplaced).toBe(true);
    await answer(store);
    expect(wren(store)).toEqual(wanted);
    await receive(store, old);
    expect(wren(store)).toEqual(wanted);
  });

  test('can be turned down', async () => {
    const { store } = await replaced();
    await answer(store, { [BRING_BACK]: 'mine' });
    expect(wren(store)).toEqual(WREN);
  });

  test('is an old file like any other once it has been brought back', async () => {
    const { store, today } = await replaced();
    await answer(store);
    addGold(store, 1);
    await receive(store, today);
    expect(wren(store).gold).toBe(301);
  });
});

describe('past the limits of what can be typed', () => {
  async function expectToTravel(store) {
    const linked = await profile().open();
    await receive(linked, await linkFrom(store));
    expect([wren(await cleanWith(await backupFrom(store))), wren(linked)]).toEqual([wren(store), wren(store)]);
  }

  test('499 items and one more on each side are 501, in a backup and a link too', async () => {
    const items = Array.from({ length: 499 }, (_, at) => ({ ...blankItem(`i${at}`), name: `Pebble ${at}` }));
    const { player, gm } = await apart({ ...WREN, items });
    gain(player, 'Rope');
    gain(gm, 'Key');
    await receive(gm, await linkFrom(player));
    expect([itemsOf(gm).length, itemsOf(gm).slice(-2).sort()]).toEqual([501, ['1 Key', '1 Rope']]);
    await expectToTravel(gm);
  });

  test('two texts of 30,000 letters are joined, and travel, as an earlier version too', async () => {
    const { player, gm } = await apart();
    change(player, { notes: 'a'.repeat(30_000) });
    change(gm, { notes: 'b'.repeat(30_000) });
    await receive(gm, await linkFrom(player));
    expect(wren(gm).notes).toBe(`${'a'.repeat(30_000)}\n${'b'.repeat(30_000)}`);
    perform(gm, { kind: 'levelUp', actor: 'wren' });
    await expectToTravel(gm);
  });
});

describe('a line that is deleted and brought back by Undo', () => {
  const deletePotions = (store) => change(store, ({ items }) => ({ items: items.slice(1) }));

  test('on both sides keeps what each had added or used', async () => {
    const { player, gm } = await apart();
    addPotions(gm, 2);
    addPotions(player, -1);
    for (const store of [gm, player]) {
      deletePotions(store);
      undo(store);
    }
    await receive(gm, await linkFrom(player));
    await receive(player, await linkFrom(gm));
    expect([itemsOf(gm)[0], itemsOf(player)[0]]).toEqual(['6 Potion', '6 Potion']);
  });

  test('outlasts a deletion on the other side', async () => {
    const { player, gm } = await apart();
    for (const store of [gm, player]) deletePotions(store);
    undo(player);
    await receive(gm, await linkFrom(player));
    expect(itemsOf(gm)).toEqual(['5 Potion', '1 Torch']);
  });
});

describe('an export that is edited by hand', () => {
  async function edited(editing) {
    const store = await tabWith({ ...WREN, notes: 'Owes the miller.' });
    const file = JSON.parse(await fileFrom(store));
    editing(file.characters[0]);
    return { store, text: JSON.stringify(file) };
  }

  test('adds the difference in a count, once, in however many browsers it is imported', async () => {
    const { store, text } = await edited((hero) => (hero.gold = 130));
    addGold(store, -10);
    const other = await cleanWith(text);
    for (const each of [text, text, await linkFrom(other)]) await receive(store, each);
    expect([wren(store).gold, wren(other).gold]).toEqual([120, 130]);
  });

  test('and edited again adds only the further difference', async () => {
    const { store, text } = await edited((hero) => (hero.gold = 130));
    const second = text.replace('"karma":3', '"karma":4');
    const third = second.replace('"gold":130', '"gold":135');
    addGold(store, -10);
    for (const each of [text, second, third, text, third, await linkFrom(await cleanWith(third))])
      await receive(store, each);
    expect(wren(store)).toMatchObject({ gold: 125, karma: 4 });
  });

  /** Each form goes into a browser of its own. The first then takes the second's link, and the second the first's. */
  async function meetAfter(one, other, play = () => {}) {
    const stores = [await cleanWith(one), await cleanWith(other)];
    play(...stores);
    await offer(stores[0], await linkFrom(stores[1]));
    const questions = questionsOf(stores[0]);
    await answer(stores[0]);
    await receive(stores[1], await linkFrom(stores[0]));
    expect(wren(stores[1])).toEqual(wren(stores[0]));
    return { store: stores[0], questions };
  }

  test('counts an edit once that two forms of it share, each in another browser', async () => {
    const { text } = await edited((hero) => (hero.gold = 130));
    const { store, questions } = await meetAfter(text, text.replace('"karma":3', '"karma":4'), (one) =>
      addGold(one, -10),
    );
    expect([wren(store).gold, wren(store).karma, questions]).toEqual([120, 4, []]);
  });

  test('asks which of two figures is meant, and never adds them up', async () => {
    const { text } = await edited((hero) => (hero.gold = 130));
    const stores = [await cleanWith(text), await cleanWith(text.replace('"gold":130', '"gold":135'))];
    addGold(stores[0], -10);
    await offer(stores[0], await linkFrom(stores[1]));
    expect(conflictOf(stores[0]).update.questions).toEqual([
      { key: 'gold', kind: 'value', mine: 120, theirs: 125, usual: 'theirs' },
    ]);
    await answer(stores[0], { gold: 'mine' });
    await receive(stores[1], await linkFrom(stores[0]));
    expect(stores.map((each) => wren(each).gold)).toEqual([120, 120]);
  });

  test('adds an entry once that two forms of it share, wherever it stands', async () => {
    const [oil, texts] = [{ name: 'Oil', count: 3 }, []];
    const { text } = await edited(() => {});
    for (const added of [
      [oil, 'Lantern'],
      ['Rope', 'Lantern', oil],
    ]) {
      const file = JSON.parse(text);
      file.characters[0].items.push(...added);
      texts.push(JSON.stringify(file));
    }
    const { store } = await meetAfter(...texts, (one) =>
      change(one, ({ items }) => ({
        items: items.flatMap((each) => ({ Lantern: [], Oil: { ...each, count: 2 } })[each.name] ?? each),
      })),
    );
    expect(itemsOf(store).sort()).toEqual(['1 Rope', '1 Torch', '2 Oil', '5 Potion']);
  });

  test('in two ways is refused when both files are picked together, since neither says which is later', async () => {
    const { store, text } = await edited((hero) => (hero.gold = 130));
    await importText(store, text, text.replace('"karma":3', '"karma":4'));
    expect([wren(store).gold, problemOf(store)]).toEqual([100, expect.stringMatching(/“Wren”.*one at a time/)]);
  });

  test('counts once if it came beside the untouched export, and is then edited again', async () => {
    const { text } = await edited((hero) => (hero.gold = 130));
    const store = await cleanWith(text, text.replace('"gold":130', '"gold":100'), text);
    await receive(store, text.replace('"karma":3', '"karma":4'));
    expect(wren(store)).toMatchObject({ gold: 130, karma: 4 });
  });

  test('changes a text, and asks only if that has changed here too', async () => {
    const { store, text } = await edited((hero) => Object.assign(hero, { notes: 'Paid.', description: 'Tall.' }));
    change(store, { description: 'Freckled.' });
    await offer(store, text);
    expect(questionsOf(store)).toEqual(['description']);
    await answer(store);
    expect(wren(store)).toMatchObject({ notes: 'Paid.', description: 'Freckled.\nTall.' });
  });

  test('deletes and adds entries, and leaves those that were gained since', async () => {
    const { store, text } = await edited((hero) => (hero.items = [hero.items[1], 'Lantern']));
    gain(store, 'Rope');
    for (let times = 0; times < 2; times++) await receive(store, text);
    expect(itemsOf(store).sort()).toEqual(['1 Lantern', '1 Rope', '1 Torch']);
  });

  test('changes only the field of an entry that was edited', async () => {
    const { store, text } = await edited((hero) => (hero.items[0].description = 'Red.'));
    change(store, ({ items: [potion, ...rest] }) => ({ items: [{ ...potion, name: 'Elixir' }, ...rest] }));
    await receive(store, text);
    expect(wren(store).items[0]).toMatchObject({ name: 'Elixir', description: 'Red.' });
  });

  test('says so if its marks were damaged, and still opens', async () => {
    const { text } = await edited(() => {});
    const store = await profile().open();
    await importText(store, text.replace('"seen"', '"sen"'));
    expect([wren(store).gold, problemOf(store)]).toEqual([
      100,
      expect.stringMatching(/“marks” of 1 record are damaged/),
    ]);
  });

  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

  test.each([
    ['Windows line ends and a byte order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['its keys in another order', (text) => JSON.stringify(JSON.parse(text), reversed)],
  ])('is not one that was only saved again, with %s', async (_, savedAgain) => {
    const store = await cleanWith(fixture('export-v4.json'));
    const marksOf = async (each) =>
      Object.values(JSON.parse(await backupFrom(each)).marks).map(({ parts, checks }) => [parts, checks]);
    expect(await marksOf(await cleanWith(savedAgain(fixture('export-v4.json'))))).toEqual(await marksOf(store));
    expect((await marksOf(store)).map(([parts]) => parts)).toEqual(
      Object.values(JSON.parse(fixture('export-v4.json')).marks).map(({ parts }) => parts),
    );
  });
});

describe('a GM’s two laptops', () => {
  const CAMPAIGN = JSON.stringify({
    characters: [WREN, { id: 'bo', name: 'Bo', health: 9 }, { id: 'goblin', name: 'Goblin', role: 'foe', health: 17 }],
    parties: [{ id: 'party', name: 'The Lanterns', heroes: ['wren', 'bo'], notes: 'The miller lies.' }],
    encounters: [
      { id: 'ambush', name: 'Ambush', party: 'party', combatants: ['wren', 'bo', { character: 'goblin', count: 2 }] },
    ],
  });

  const partyOf = (store) => store.repository.parties.latest('party');
  const ambushOf = (store) => store.repository.encounters.latest('ambush');
  const castOf = (store) => [partyOf(store).heroes, ambushOf(store).combatants.map(({ character }) => character)];
  const WHOLE_CAST = [
    ['wren', 'bo'],
    ['wren', 'bo', 'goblin', 'goblin'],
  ];
  const note = (store, line) =>
    editParty(store, 'party', 'notes', (party) => ({ ...party, notes: `${party.notes}\n${line}` }));
  const goblinsOf = (store) =>
    ambushOf(store)
      .combatants.slice(2)
      .map((each) => sheetOf(ambushOf(store), each, store.repository.characters.records).health.current);
  function wound(store, place, by) {
    showEncounter(store, 'ambush');
    shift(store, 'health', -by, ambushOf(store).combatants[2 + place].id);
  }

  async function laptops() {
    const browsers = [profile(), profile()];
    const [first, second] = [await browsers[0].open(), await browsers[1].open()];
    await importText(first, CAMPAIGN);
    await importText(second, await backupFrom(first));
    return { first, second, wait: (time) => browsers.forEach((each) => (each.time += time)) };
  }

  test('last week’s party, exported today, is the older one', async () => {
    const { first, second, wait } = await laptops();
    wait(WEEK);
    note(first, 'The ferry is watched.');
    wait(3_600_000);
    await offer(first, await backupFrom(second));
    expect(conflictsOf(first)).toMatchObject([{ newer: 'mine', existing: { id: 'party' } }]);
    await answer(first);
    expect(partyOf(first).notes).toBe('The miller lies.\nThe ferry is watched.');
  });

  test('lose no word of the party’s notes', async () => {
    const { first, second } = await laptops();
    note(first, 'The ferry is watched.');
    note(second, 'Bo is the heir.');
    await receive(first, await backupFrom(second));
    await receive(second, await backupFrom(first));
    for (const store of [first, second])
      expect(partyOf(store).notes).toBe('The miller lies.\nBo is the heir.\nThe ferry is watched.');
  });

  test('add up the wounds of a foe’s copy', async () => {
    const { first, second } = await laptops();
    wound(first, 0, 1);
    await receive(second, await backupFrom(first));
    wound(first, 0, 4);
    wound(second, 0, 3);
    wound(second, 1, 2);
    await offer(first, await backupFrom(second));
    expect(questionsOf(first)).toEqual([expect.stringMatching(/counts\/health$/)]);
    expect(asked(first)[0]).toBe('Was 16 · yours -4 · theirs -3');
    await answer(first);
    await receive(second, await backupFrom(first));
    for (const store of [first, second]) expect(goblinsOf(store)).toEqual([9, 15]);
  });

  describe('a backup that was made while a hero was in the trash', () => {
    test('leaves her in the party and the encounter once she is restored', async () => {
      const { first } = await laptops();
      moveToTrash(first, wren(first));
      const backup = await backupFrom(first);
      restoreFromTrash(first, wren(first));
      await receive(first, backup);
      expect([wren(first).inTrash, castOf(first)]).toEqual([false, WHOLE_CAST]);
    });

    test('does so when both laptops have changed those since', async () => {
      const { first, second } = await laptops();
      moveToTrash(first, wren(first));
      note(first, 'The ferry is watched.');
      wound(first, 0, 5);
      note(second, 'Bo is the heir.');
      wound(second, 1, 2);
      await receive(second, await backupFrom(first));
      expect([castOf(second), goblinsOf(second), partyOf(second).notes.split('\n').length]).toEqual([
        WHOLE_CAST,
        [12, 15],
        3,
      ]);
    });

    test('opens in a clean browser, whose own backup does not take her out either', async () => {
      const { first, second } = await laptops();
      moveToTrash(first, wren(first));
      const clean = await cleanWith(await backupFrom(first));
      note(clean, 'The ferry is watched.');
      wound(clean, 0, 5);
      await receive(second, await backupFrom(clean));
      expect([wren(clean), castOf(second), goblinsOf(second)]).toEqual([undefined, WHOLE_CAST, [12, 17]]);
    });
  });

  test('an encounter that is exported without its party stays in it', async () => {
    const { first, second } = await laptops();
    wound(first, 0, 5);
    const clean = await cleanWith(await exported(() => exportOne(first, ambushOf(first))));
    wound(clean, 1, 1);
    await receive(second, await backupFrom(clean));
    expect([ambushOf(second).party, goblinsOf(second)]).toEqual(['party', [12, 16]]);
  });

  describe.each([
    ['the older first', (files) => files],
    ['the newer first', (files) => files.toReversed()],
  ])('last week’s and today’s backups together, %s,', (_, ordered) => {
    function expectOneParty(store, notes) {
      const { characters, parties, encounters } = store.saved.getState();
      const [party, ...more] = parties.values();
      expect([more, party.notes, sheet(store, party.heroes[0]).gold]).toEqual([[], notes, 130]);
      expect([...encounters.values()].map((each) => each.party)).toEqual([party.id, party.id]);
      expect(new Set([...characters.values()].map(({ name }) => name)).size).toBe(characters.size);
    }

    test('give one party', async () => {
      const { first, wait } = await laptops();
      const older = await backupFrom(first);
      wait(WEEK);
      note(first, 'The ferry is watched.');
      addGold(first, 30);
      await importText(first, JSON.stringify({ encounters: [{ name: 'Ferry', party: 'party' }] }));
      const store = await cleanWith(...ordered([older, await backupFrom(first)]));
      expectOneParty(store, 'The miller lies.\nThe ferry is watched.');
    });

    test('give one party in format 3', async () => {
      const today = JSON.parse(fixture('export-v3.json'));
      today.characters[0].gold = 130;
      today.parties[0].notes = 'The ferry is watched.';
      today.encounters.push({ ...today.encounters[0], id: 'ferry', name: 'Ferry' });
      for (const stamp of Object.values(today.lineage)) {
        stamp.at += WEEK;
        for (const source of Object.keys(stamp.sheet)) stamp.sheet[source] += WEEK / 1000;
      }
      const store = await cleanWith(...ordered([fixture('export-v3.json'), JSON.stringify(today)]));
      expectOneParty(store, 'The ferry is watched.');
    });
  });

  test('count once what two backups of format 3 share, each imported on one of them', async () => {
    function later(weeks, gold) {
      const file = JSON.parse(fixture('export-v3.json'));
      file.characters[0].gold = gold;
      for (const stamp of Object.values(file.lineage))
        for (const source of Object.keys(stamp.sheet)) stamp.sheet[source] += (weeks * WEEK) / 1000;
      return JSON.stringify(file);
    }
    const [first, second] = [await cleanWith(later(0, 100)), await cleanWith(later(0, 100))];
    await receive(first, later(1, 130));
    await receive(second, later(2, 120));
    await receive(first, await backupFrom(second));
    expect(sheet(first, JSON.parse(later(0)).characters[0].id).gold).toBe(120);
  });

  test('keep a party and an encounter as they were before an Update, in a backup too, to be restored', async () => {
    const { first, second } = await laptops();
    const before = [partyOf(first), ambushOf(first)];
    note(second, 'Bo is the heir.');
    wound(second, 0, 3);
    editEncounter(second, 'ambush', 'name', (each) => ({ ...each, name: 'The ford' }));
    await receive(first, await backupFrom(second));
    const clean = await cleanWith(await backupFrom(first));
    expect([partyOf(clean), ambushOf(clean)]).toEqual([partyOf(second), ambushOf(second)]);
    for (const { id } of before) {
      const [version] = valueOf(await earlierVersionsOf(clean, id));
      restoreVersion(clean, recordIn(version), version.at);
    }
    await receive(second, await backupFrom(clean));
    for (const store of [clean, second]) expect([partyOf(store), ambushOf(store)]).toEqual(before);
  });
});
