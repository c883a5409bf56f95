import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sheetOf } from '../../src/play/encounter/encounter';
import { differencesBetween } from '../../src/features/common/diff/differences';
import { withPage } from '../../src/play/log/evenings';
import { heardKey } from '../../src/save/browser/keys';
import { shareCode } from '../../src/save/export/link';
import { offerLink } from '../../src/store/files/importing';
import { codeFor } from '../../src/store/files/sharing';
import { perform } from '../../src/store/play/commands';
import { edit, editEncounter } from '../../src/store/records/edits';
import { editParty } from '../../src/store/records/parties';
import { redo, undo } from '../../src/store/records/undo';
import { createParty } from '../../src/store/records/parties';
import { character, fileOf, seeded, valueOf } from '../characters';
import { profile, sheet, sizeOf, tabWith } from '../play';
import {
  backupFrom,
  answer,
  change,
  fileFrom,
  gain,
  linkFrom,
  questionsOf,
  receive,
  conflictOf,
  wren,
} from './sending';

const WREN = character({ id: 'wren', name: 'Wren', level: 2, health: 12, gold: 10, items: ['Torch', 'Chalk'] });

const itemsOf = (store) => wren(store).items.map(({ name }) => name);

async function table(hero = WREN) {
  const [player, gm] = [await tabWith(hero), await profile().open()];
  await receive(gm, await linkFrom(player));
  return { player, gm };
}

describe.each([
  ['link', linkFrom],
  ['file', fileFrom],
])('by %s', (_, from) => {
  test('a wound and a key from the GM stand beside rope and a level from the player, on both sides', async () => {
    const { player, gm } = await table();
    change(gm, { health: { current: 5, max: 12 } });
    gain(gm, 'Key');
    gain(player, 'Rope');
    perform(player, { kind: 'levelUp', actor: 'wren' });
    await receive(gm, await from(player));
    expect([wren(gm).level, wren(gm).health.current, itemsOf(gm).sort()]).toEqual([
      3,
      5,
      ['Chalk', 'Key', 'Rope', 'Torch'],
    ]);
    await receive(player, await from(gm));
    expect(wren(player)).toEqual(wren(gm));
  });

  test('the same one twice, and an older one that comes late, change nothing', async () => {
    const { player, gm } = await table();
    change(player, { gold: 20 });
    const late = await from(player);
    change(player, { gold: 30 });
    gain(player, 'Rope');
    const newest = await from(player);
    await receive(gm, newest);
    change(gm, { gold: 31, items: [] });
    const before = wren(gm);
    for (const text of [newest, late]) await receive(gm, text);
    expect(wren(gm)).toBe(before);
  });

  test('a hero who is again as they once were is still news', async () => {
    const { player, gm } = await table();
    for (const gold of [20, 10, 20]) {
      change(player, { gold });
      await receive(gm, await from(player));
      expect(wren(gm).gold).toBe(gold);
    }
  });
});

test('a deletion stands, and what both changed is asked about', async () => {
  const { player, gm } = await table();
  change(gm, ({ items }) => ({ items: items.slice(1), gold: 50, level: 3 }));
  change(player, { gold: 4, level: 3, silver: 7 });
  await offerLink(gm, await linkFrom(player));
  expect([conflictOf(gm).newer, questionsOf(gm)]).toEqual(['both', ['gold']]);
  await answer(gm, { gold: 'mine' });
  expect([itemsOf(gm), wren(gm).gold, wren(gm).silver]).toEqual([['Chalk'], 50, 7]);
  await offerLink(player, await linkFrom(gm));
  expect([conflictOf(player).newer, questionsOf(player)]).toEqual(['theirs', []]);
  await answer(player);
  expect(wren(player)).toEqual(wren(gm));
});

test('Update is one undo, after which the same link is news again', async () => {
  const { player, gm } = await table();
  change(player, { gold: 20, karma: 1 });
  const link = await linkFrom(player);
  await receive(gm, link);
  undo(gm);
  expect(wren(gm)).toEqual(WREN);
  await receive(player, await linkFrom(gm));
  await receive(gm, link);
  expect([wren(player).gold, wren(gm).gold]).toEqual([20, 20]);
  undo(gm);
  redo(gm);
  change(gm, { gold: 0 });
  await receive(gm, link);
  expect(wren(gm).gold).toBe(0);
});

test('links that cross on the way lead to no question', async () => {
  const { player, gm } = await table();
  for (let round = 1; round <= 4; round++) {
    change(player, { gold: round });
    change(gm, { karma: round });
    const [up, down] = [await linkFrom(player), await linkFrom(gm)];
    for (const [store, link] of [
      [gm, up],
      [player, down],
    ]) {
      await offerLink(store, link);
      expect(conflictOf(store).update).toMatchObject({ hasBase: true, questions: [] });
      await answer(store);
      expect(wren(store)).toMatchObject({ gold: round, karma: round });
    }
  }
});

test('with no common state every difference is a row, and what only one side has starts as kept', async () => {
  const [player, gm] = [await tabWith(WREN), await tabWith(WREN)];
  gain(gm, 'Key');
  gain(player, 'Rope');
  await offerLink(gm, await linkFrom(player));
  expect(conflictOf(gm).update).toMatchObject({
    hasBase: false,
    questions: [
      { key: 'items/Key', usual: 'mine' },
      { key: 'items/Rope', usual: 'theirs' },
    ],
  });
});

describe('what an arrival does not hold, it never erases', () => {
  const STORIED = withPage({ ...WREN, notes: 'Owes the miller.', description: 'Tall.' }, '2026-12-20', {
    text: 'Met.',
  });

  test.each([{}, 'replace'])('a link without notes, answered with %j', async (given) => {
    const { player, gm } = await table(STORIED);
    change(gm, { gold: 99 });
    for (const link of [await linkFrom(gm, true), valueOf(await shareCode({ ...WREN, gold: 99, karma: 1 }))]) {
      await receive(player, link, given);
      expect(wren(player)).toMatchObject({
        gold: 99,
        notes: STORIED.notes,
        description: 'Tall.',
        journal: STORIED.journal,
      });
    }
  });

  test('a file from a GM who was only ever sent links without notes', async () => {
    const [player, gm] = [await tabWith(STORIED), await profile().open()];
    await fileFrom(player);
    await receive(gm, await linkFrom(player, true));
    change(gm, { gold: 99 });
    await receive(player, await fileFrom(gm));
    expect(wren(player)).toEqual({ ...STORIED, gold: 99 });
  });

  test('but notes that were deleted go', async () => {
    const { player, gm } = await table(STORIED);
    change(player, { notes: '' });
    await receive(gm, await linkFrom(player));
    expect(wren(gm).notes).toBe('');
  });
});

describe('files typed by hand', () => {
  const typed = (fields) => fileOf({ name: 'Wren', id: 'wren', gold: 10, items: ['Torch', 'Chalk'], ...fields });

  test('follow one another, with entries known by name and not by place', async () => {
    const gm = await profile().open();
    await receive(gm, typed());
    change(gm, ({ items }) => ({ karma: 3, items: [{ ...items[0], count: 5 }, items[1]] }));
    await receive(gm, typed({ gold: 4, items: ['Rope', 'Torch'] }));
    await receive(gm, typed());
    expect(wren(gm)).toMatchObject({
      gold: 4,
      karma: 3,
      items: [
        { name: 'Rope', count: 1 },
        { name: 'Torch', count: 5 },
      ],
    });
  });

  test.each(['wren', undefined])('are a common state for two who imported them, with the id %s', async (id) => {
    const [player, gm] = [await profile().open(), await profile().open()];
    for (const [store, fields] of [
      [player, { gold: 4 }],
      [gm, { karma: 3 }],
    ]) {
      await receive(store, typed({ id }));
      edit(store, sheet(store).id, 'edit', (each) => ({ ...each, ...fields }));
    }
    await receive(gm, valueOf(await codeFor(player, sheet(player))));
    expect([...gm.saved.getState().characters.values()]).toMatchObject([{ gold: 4, karma: 3 }]);
  });

  async function twoWith(first) {
    const stores = [await profile().open(), await profile().open()];
    for (const store of stores) await receive(store, first);
    return stores;
  }

  test('count an edit once that two of them share, each in another browser', async () => {
    const [one, two] = await twoWith(typed());
    await receive(one, typed({ gold: 40 }));
    await receive(two, typed({ gold: 40, karma: 4 }));
    await receive(one, await linkFrom(two));
    expect(wren(one)).toMatchObject({ gold: 40, karma: 4 });
  });

  const namesOf = (goods) => goods.items.map(({ name, count }) => `${count} ${name}`).sort();

  test.each([
    ['the same thing at different places', ['Rope', 'Torch', 'Chalk'], ['Torch', 'Chalk', 'Oil', 'Rope']],
    ['different things at the same place', ['Torch', 'Chalk', 'Rope'], ['Torch', 'Chalk', 'Oil']],
  ])('that add %s, each in another browser, add each thing once', async (_, here, there) => {
    const [one, two] = await twoWith(typed());
    await receive(one, typed({ items: here }));
    await receive(two, typed({ items: there }));
    await receive(one, await linkFrom(two));
    expect(namesOf(wren(one))).toEqual(['1 Chalk', '1 Oil', '1 Rope', '1 Torch']);
  });

  test('have their entries matched by name if each browser began with another of them', async () => {
    const [one, two] = [await profile().open(), await profile().open()];
    await receive(one, typed());
    await receive(two, typed({ items: ['Rope', 'Chalk'] }));
    await receive(one, await linkFrom(two));
    await receive(two, await linkFrom(one));
    for (const store of [one, two]) expect(namesOf(wren(store))).toEqual(['1 Chalk', '1 Rope', '1 Torch']);
  });

  test('match a stash’s entries by name too', async () => {
    const gm = await profile().open();
    const party = (items) => JSON.stringify({ parties: [{ id: 'party', stash: { items } }] });
    await receive(gm, party(['Torch', 'Chalk']));
    editParty(gm, 'party', 'stock', ({ stash, ...rest }) => ({
      ...rest,
      stash: { ...stash, items: stash.items.with(0, { ...stash.items[0], count: 5 }) },
    }));
    await receive(gm, party(['Rope', 'Torch', 'Chalk']));
    expect(namesOf(gm.repository.parties.latest('party').stash)).toEqual(['1 Chalk', '1 Rope', '5 Torch']);
  });

  test('leave a wound on its foe, and a word in its handout, when others are typed in before them', async () => {
    const gm = await profile().open();
    const characters = ['Goblin', 'Orc'].map((name) => ({ name, role: 'foe', health: 10 }));
    const file = (combatants, names) =>
      JSON.stringify({
        characters,
        encounters: [{ id: 'den', combatants, handouts: names.map((name) => ({ name })) }],
      });
    const den = () => gm.repository.encounters.latest('den');
    await receive(gm, file(['Goblin'], ['Map']));
    perform(gm, { kind: 'shift', encounter: 'den', actor: den().combatants[0].id, vital: 'health', by: -4 });
    editEncounter(gm, 'den', 'write', (each) => ({ ...each, handouts: [{ ...each.handouts[0], text: 'North' }] }));
    await receive(gm, file(['Orc', 'Goblin'], ['Letter', 'Map']));
    const sheets = den().combatants.map((each) => sheetOf(den(), each, gm.repository.characters.records));
    expect(sheets.map(({ name, health }) => `${name} ${health.current}`)).toEqual(['Orc 10', 'Goblin 6']);
    expect(den().handouts.map(({ name, text }) => [name, text])).toEqual([
      ['Letter', ''],
      ['Map', 'North'],
    ]);
  });

  test('give one party and one encounter on a GM’s two laptops, though they name no ids', async () => {
    const characters = [{ name: 'Wren' }, ...['Goblin', 'Orc'].map((name) => ({ name, role: 'foe', health: 10 }))];
    const parties = [{ name: 'Lanterns', heroes: ['Wren'], stash: { gold: 10 } }];
    const file = (foes) =>
      JSON.stringify({
        characters,
        parties,
        encounters: [{ name: 'Den', party: 'Lanterns', combatants: ['Wren', ...foes] }],
      });
    const [one, two] = await twoWith(file(['Goblin']));
    const all = (store, kind) => [...store.repository[kind].records.values()];
    for (const [store, by] of [
      [one, -1],
      [two, -2],
    ]) {
      await receive(store, file(['Orc', 'Goblin']));
      const [[den], [party]] = [all(store, 'encounters'), all(store, 'parties')];
      perform(store, { kind: 'shift', encounter: den.id, actor: den.combatants[2].id, vital: 'health', by });
      editParty(store, party.id, 'pay', (each) => ({ ...each, stash: { ...each.stash, gold: 10 + by } }));
    }
    await receive(one, await backupFrom(two));
    await receive(two, await backupFrom(one));
    for (const store of [one, two]) {
      const sheets = all(store, 'encounters').flatMap((den) =>
        den.combatants.map((each) => sheetOf(den, each, store.repository.characters.records)),
      );
      expect(sheets.map(({ name, health }) => `${name} ${health.current}`)).toEqual(['Wren 0', 'Orc 10', 'Goblin 7']);
      expect(all(store, 'parties')).toMatchObject([{ heroes: [sheets[0].id], stash: { gold: 7 } }]);
    }
  });

  test('go on from the entries that Replace has taken from one', async () => {
    const gm = await profile().open();
    const withOil = (count) => typed({ items: ['Torch', 'Chalk', { name: 'Oil', count }] });
    await receive(gm, typed());
    await receive(gm, withOil(3), 'replace');
    change(gm, ({ items }) => ({ items: items.with(2, { ...items[2], count: 2 }) }));
    await receive(gm, withOil(5));
    expect(namesOf(wren(gm))).toEqual(['1 Chalk', '1 Torch', '4 Oil']);
  });

  test('follow one that came through another browser', async () => {
    const [one, two] = await twoWith(typed());
    const withOil = (gold, count) => typed({ gold, items: ['Torch', 'Chalk', { name: 'Oil', count }] });
    await receive(one, withOil(40, 3));
    await receive(two, await linkFrom(one));
    for (const store of [two, one]) await receive(store, withOil(45, 5));
    await receive(one, await linkFrom(two));
    await receive(two, withOil(47, 5));
    expect([one, two].map((each) => [wren(each).gold, wren(each).items[2].count])).toEqual([
      [45, 5],
      [47, 5],
    ]);
  });

  test('count once if one browser replaces the sheet with one, and the next follows it', async () => {
    const [one, two] = await twoWith(typed());
    await receive(one, typed({ gold: 50 }), 'replace');
    await receive(two, typed({ gold: 50 }));
    await receive(one, await linkFrom(two));
    await receive(one, typed({ gold: 55 }));
    expect(wren(one).gold).toBe(55);
  });

  test('count once if one browser has no earlier file to compare with', async () => {
    const [[one], two] = [await twoWith(typed()), await profile().open()];
    await receive(two, await linkFrom(one));
    for (const store of [one, two]) await receive(store, typed({ gold: 40 }), { gold: 'theirs' });
    await receive(one, await linkFrom(two));
    expect(wren(one).gold).toBe(40);
  });

  test('an export that was edited is news, once', async () => {
    const store = await tabWith(WREN);
    const edited = (await fileFrom(store)).replace('"gold": 10', '"gold": 77');
    change(store, { karma: 2 });
    await receive(store, edited);
    expect(wren(store)).toMatchObject({ gold: 77, karma: 2 });
    change(store, { gold: 1 });
    await receive(store, edited);
    expect(wren(store).gold).toBe(1);
  });
});

test('what is kept for merging stays small, and still serves however much has been sent since', async () => {
  const browser = profile();
  const [player, gm] = [await tabWith({ ...WREN, notes: 'n'.repeat(40_000) }), await browser.open()];
  await receive(gm, await linkFrom(player));
  for (let karma = 1; karma <= 100; karma++) {
    change(gm, { karma });
    await linkFrom(gm);
  }
  change(player, { gold: 4 });
  await receive(gm, await linkFrom(player));
  expect(wren(gm)).toMatchObject({ gold: 4, karma: 100 });
  expect(sizeOf(browser.storage) - JSON.stringify(wren(gm)).length).toBeLessThan(5000);
});

test('several links in one paste join the open party, and each copy knows its age', async () => {
  const browser = profile();
  const [gm, player] = [await browser.open(), await tabWith(WREN)];
  const [older, bo] = [await linkFrom(player), valueOf(await shareCode(character({ id: 'bo', name: 'Bo' })))];
  change(player, { gold: 4 });
  const [newer, sentAt] = [await linkFrom(player), player.world.now()];
  browser.time += 3_600_000;
  createParty(gm);
  expect(await offerLink(gm, `${bo} and https://a.example/#share=${newer.slice(0, -9)}`)).toMatch(
    /^Link 2 of 2: .*cut off/,
  );
  await receive(
    gm,
    `Ann: https://a.example/#share=${older}\nBo: ${bo}\nAnn: sorry, https://a.example/#share=${newer} this`,
  );
  expect([...gm.saved.getState().parties.values()]).toMatchObject([{ heroes: ['wren', 'bo'] }]);
  expect([gm.screen.getState().view, wren(gm).gold]).toEqual(['party', 4]);
  expect(Number(gm.repository.storage.read(heardKey('wren')))).toBeCloseTo(sentAt, -2);
});

test('of fields that both sides change at will, only those that clash are asked about, in either direction', async () => {
  const [COUNTS, VALUES] = [
    ['gold', 'silver', 'karma'],
    ['level', 'concept'],
  ];
  const FIELDS = [...COUNTS, ...VALUES];
  const START = { ...WREN, gold: 2, silver: 2, karma: 2, concept: 'Scout' };
  const number = fc.integer({ min: 1, max: 3 });
  const edits = fc.record(
    { gold: number, silver: number, karma: number, level: number, concept: fc.constantFrom('Scout', 'Spy', 'Thief') },
    { requiredKeys: [] },
  );
  const answerTo = (field) => fc.constantFrom('mine', 'theirs', ...(COUNTS.includes(field) ? ['both'] : []));
  const answers = fc.record(Object.fromEntries(FIELDS.map((field) => [field, answerTo(field)])));
  const property = fc.asyncProperty(edits, edits, answers, async (ours, others, given) => {
    const { player: there, gm: here } = await table(START);
    change(here, ours);
    change(there, others);
    const [mine, theirs] = [wren(here), wren(there)];
    const isDisputed = (field) =>
      ![mine[field], theirs[field]].includes(START[field]) && (COUNTS.includes(field) || mine[field] !== theirs[field]);
    const rightValue = (field) => {
      if (!isDisputed(field)) return theirs[field] === START[field] ? mine[field] : theirs[field];
      return given[field] === 'both'
        ? mine[field] + theirs[field] - START[field]
        : { mine, theirs }[given[field]][field];
    };
    const expected = { ...START, ...Object.fromEntries(FIELDS.map((field) => [field, rightValue(field)])) };
    await offerLink(here, await linkFrom(there));
    expect(questionsOf(here).sort()).toEqual(FIELDS.filter(isDisputed).sort());
    await answer(here, given);
    await offerLink(there, await linkFrom(here));
    expect(questionsOf(there)).toEqual([]);
    await answer(there);
    expect([wren(here), wren(there)]).toEqual([expected, expected]);
  });
  await fc.assert(property, seeded(100));
});

test('whatever two sides change, send, lose, repeat or deliver late, each side’s own changes stand on both', async () => {
  // Each side writes only fields and items of its own, so the last value written is the right one, with no question.
  const OWN = [
    ['gold', 'notes'],
    ['karma', 'description'],
  ];
  const side = fc.nat(1);
  const move = fc.oneof(
    fc.record({ does: fc.constantFrom('count', 'write', 'gain', 'drop'), side, value: fc.nat(3) }),
    fc.record({ does: fc.constant('send'), side, leavesNotes: fc.boolean() }),
    fc.record({ does: fc.constant('deliver'), side, value: fc.nat(5) }),
  );
  const property = fc.asyncProperty(fc.array(move, { maxLength: 36, size: 'max' }), async (moves) => {
    const stores = Object.values(await table());
    const inboxes = [[], []];
    const expected = { gold: 10, karma: 0, notes: '', description: '' };
    const items = new Set(['Torch', 'Chalk']);
    const send = async (from, leavesNotes) => inboxes[1 - from].unshift(await linkFrom(stores[from], leavesNotes));
    async function deliver(store, link) {
      await offerLink(store, link);
      expect([conflictOf(store)?.update.hasBase ?? true, questionsOf(store)]).toEqual([true, []]);
      await answer(store);
      const once = wren(store);
      await receive(store, link);
      expect(wren(store)).toEqual(once);
    }
    for (const { does, side, value, leavesNotes } of moves) {
      const [store, name] = [stores[side], `${side} ${value}`];
      if (does === 'send') await send(side, leavesNotes);
      else if (does === 'deliver') await (inboxes[side][value] && deliver(store, inboxes[side][value]));
      else if (does === 'gain' || does === 'drop') {
        change(store, (hero) => ({ items: hero.items.filter(({ id }) => id !== name) }));
        if (does === 'gain') gain(store, name);
        items[does === 'gain' ? 'add' : 'delete'](name);
      } else {
        const [field, next] =
          does === 'count' ? [OWN[side][0], value] : [OWN[side][1], 'A long remark. '.repeat(value)];
        change(store, { [field]: (expected[field] = next) });
      }
    }
    for (const from of [0, 1]) {
      await send(from);
      await deliver(stores[1 - from], inboxes[1 - from][0]);
    }
    expect(differencesBetween(wren(stores[0]), wren(stores[1]))).toEqual([]);
    expect([wren(stores[0]), itemsOf(stores[0]).sort()]).toMatchObject([expected, [...items].sort()]);
  });
  await fc.assert(property, seeded(100));
});
