import { describe, expect, test, vi } from 'vitest';
import { blankItem } from '../../src/rules/character/character';
import { UPDATE_ALL } from '../../src/save/import/import-plan';
import { exportAll } from '../../src/store/files/exporting';
import { acceptBundle, offerLink } from '../../src/store/files/importing';
import { codeFor } from '../../src/store/files/sharing';
import { perform } from '../../src/store/play/commands';
import { roll } from '../../src/store/play/rolling';
import { edit } from '../../src/store/records/edits';
import { setHouseRules } from '../../src/store/records/house-rules';
import { addExample } from '../../src/store/records/roster';
import { undo } from '../../src/store/records/undo';
import { earlierVersionsOf } from '../../src/store/records/versions';
import { clearToast } from '../../src/store/screen/notices';
import { publish } from '../../src/store/sync/saved';
import { host, join } from '../../src/store/table/host-or-join';
import { valueOf } from '../characters';
import { accept, exported, importText, linesOf, logOf, shown, sizeOf, told } from '../play';
import { evening, hero, laptop, played } from './evening';

// Every change to a seated hero counts once, whichever end makes it and whatever happens to the line.

const WEEK = 7 * 24 * 3600_000;
const RELAY = 'http://relay.test/';

const change = ({ store }, fields, id = 'wren') =>
  edit(store, id, 'edit', (each) => ({ ...each, ...(typeof fields === 'function' ? fields(each) : fields) }));
const pay = (device, gold) => change(device, (each) => ({ gold: each.gold - gold }));
const shift = ({ store }, vital, by) => perform(store, { kind: 'shift', actor: 'wren', vital, by });
const give = ({ store }, gold, ...items) =>
  perform(store, {
    kind: 'loot',
    targets: ['wren'],
    gold,
    silver: 0,
    items: items.map(([name, count]) => ({ name, count, to: 'wren' })),
  });
const wound = ({ store }, amount) => perform(store, { kind: 'deliver', targets: ['wren'], amount });
const potions = (count) => [{ id: 'potions', name: 'Potion', count }];

async function tableWith(fields) {
  const table = await evening(hero('Wren', { gold: 100, health: 24, ...fields }));
  const { gm, network, settle } = table;
  const [wren] = table.players;
  const { partyId } = gm.host;
  return Object.assign(table, {
    wren,
    gmsLines: () => linesOf(gm.store, partyId),
    both: (read, player = wren) => [read(player.sheet('wren')), read(gm.sheet('wren'))],
    async mend() {
      network.mend();
      await settle(2);
    },
    /** Everyone goes home, and a week passes. */
    async part() {
      for (const each of [gm, wren]) {
        each.browser.time += WEEK;
        await each.reload();
      }
    },
    async resume(player = wren) {
      await host(gm.store, gm.around, partyId);
      await join(player.store, player.around, { role: 'player', heroId: 'wren' });
      await settle(2);
    },
    async knockFrom(player) {
      await join(player.store, player.around, { role: 'player', heroId: 'wren' }, { relay: RELAY, code: gm.host.code });
      await settle();
      await table.admit();
      await settle();
    },
  });
}

async function restored(table, name, backup) {
  const device = await laptop(table.network, name);
  await importText(device.store, backup);
  return device;
}

describe('at Resume', () => {
  test('a gift of 30 and a purchase of 10 come to 120, and both logs say so', async () => {
    const table = await tableWith();
    await table.part();
    give(table.gm, 30);
    pay(table.wren, 10);
    await table.resume();
    expect(table.both(({ gold }) => gold)).toEqual([120, 120]);
    for (const lines of [table.gmsLines(), linesOf(table.wren.store)])
      expect(lines.join('\n')).toContain('Gold was 100, the player -10, the GM +30: added up');
    expect(valueOf(await earlierVersionsOf(table.wren.store, 'wren'))[0].character.gold).toBe(90);
  });

  test('the same gain on each side counts twice', async () => {
    const table = await tableWith();
    await table.part();
    for (const each of [table.gm, table.wren]) {
      pay(each, -5);
      shift(each, 'karma', 1);
    }
    await table.resume();
    expect(table.both(({ gold, karma }) => `${gold} ${karma}`)).toEqual(['110 5', '110 5']);
  });

  test('a gift whose confirmation was lost does not come again', async () => {
    const table = await tableWith();
    give(table.gm, 30);
    await table.network.pass(1);
    expect(table.wren.sheet().gold).toBe(130);
    table.network.loseAll('up');
    table.network.cut();
    pay(table.wren, 30);
    await table.part();
    await table.resume();
    expect(table.both(({ gold }) => gold)).toEqual([100, 100]);
  });

  test('the player’s name for their hero stands, and the GM’s log says so', async () => {
    const table = await tableWith();
    await table.part();
    change(table.wren, { concept: 'Heir' });
    table.gm.browser.time += 1000;
    change(table.gm, { concept: 'Spy' });
    await table.resume();
    expect(table.both(({ concept }) => concept)).toEqual(['Heir', 'Heir']);
    expect(table.gmsLines().at(-1)).toContain('Concept: the player’s stands');
    expect(valueOf(await earlierVersionsOf(table.gm.store, 'wren'))[0].character.concept).toBe('Spy');
  });
});

describe('over a cut line', () => {
  test.each([
    [
      'the one potion is drunk and 2 are given',
      { items: potions(1) },
      (wren) => change(wren, { items: [{ ...blankItem('potions'), name: 'Potion', count: 0 }] }),
      (gm) => give(gm, 0, ['Potion', 2]),
      { items: [{ count: 2 }] },
    ],
    [
      'a line of 5 is removed and 3 are given',
      { items: potions(5) },
      (wren) => change(wren, { items: [] }),
      (gm) => give(gm, 0, ['Potion', 3]),
      { items: [{ count: 3 }] },
    ],
    [
      'a level gives 4 Health and a hit takes 5',
      {},
      ({ store }) => perform(store, { kind: 'levelUp', actor: 'wren', health: 28 }),
      (gm) => wound(gm, 5),
      { level: 2, health: { current: 23, max: 28 } },
    ],
    [
      'a hit of 10 is undone while the player is at 3',
      {},
      (wren) => shift(wren, 'health', -21),
      (gm) => (wound(gm, 10), undo(gm.store)),
      { health: { current: 3 } },
    ],
    [
      'both sides take a new day, and a hit follows one',
      { health: '10/24' },
      ({ store }) => perform(store, { kind: 'newDay', actor: 'wren' }),
      (gm) => (perform(gm.store, { kind: 'rest', targets: ['wren'] }), wound(gm, 5)),
      { health: { current: 19 } },
    ],
  ])('%s', async (_, fields, byPlayer, byGm, right) => {
    const table = await tableWith(fields);
    table.network.cut('Wren');
    byPlayer(table.wren);
    byGm(table.gm);
    await table.mend();
    expect(table.both((sheet) => sheet)).toMatchObject([right, right]);
  });

  test('a line that the GM had added to is removed, and 3 more are given', async () => {
    const table = await tableWith({ items: potions(5) });
    give(table.gm, 0, ['Potion', 2]);
    await table.settle();
    table.network.cut('Wren');
    change(table.wren, { items: [] });
    give(table.gm, 0, ['Potion', 3]);
    await table.mend();
    expect(table.both(({ items }) => items[0].count)).toEqual([3, 3]);
  });

  test('a hit that took the hero past 0 is undone after the line is back', async () => {
    const table = await tableWith();
    table.network.cut('Wren');
    shift(table.wren, 'health', -21);
    wound(table.gm, 10);
    await table.mend();
    expect(table.both(({ health }) => health.current)).toEqual([0, 0]);
    undo(table.gm.store);
    await table.settle();
    expect(table.both(({ health }) => health.current)).toEqual([3, 3]);
  });

  test('a potion that rolled 5 heals once, although both click Heal', async () => {
    const drink = { id: 'drink', name: 'Drink', then: 'healing', amount: '1d8' };
    const table = await tableWith({ health: '4/24', actions: [drink] });
    const { wren, gm } = table;
    wren.dice(5);
    roll(wren.store, 'wren', { kind: 'action', action: wren.sheet().actions[0] });
    await table.settle();
    table.network.cut('Wren');
    await table.network.pass();
    accept(wren.store, { targets: ['wren'] });
    expect([wren.sheet().health.current, told(wren.store)]).toEqual([4, expect.stringContaining('waits for the line')]);
    perform(gm.store, { kind: 'deliver', cause: shown(gm.store).id, targets: ['wren'] });
    await table.mend();
    expect(table.both(({ health }) => health.current)).toEqual([9, 9]);
  });

  test.each([
    [
      'the invitation is pasted again',
      ({ wren, gm }) =>
        join(wren.store, wren.around, { role: 'player', heroId: 'wren' }, { relay: RELAY, code: gm.host.code }),
    ],
    [
      'the GM closes the table and opens it again',
      ({ gm }) => {
        const { session, partyId } = gm.host;
        session.close();
        return host(gm.store, gm.around, partyId);
      },
    ],
  ])('a gift arrives after %s', async (_, meanwhile) => {
    const table = await tableWith();
    table.network.cut('Wren');
    give(table.gm, 30);
    await meanwhile(table);
    await table.mend();
    expect(table.both(({ gold }) => gold)).toEqual([130, 130]);
    expect(linesOf(table.wren.store)).toEqual([expect.stringContaining('30 gold')]);
  });

  test('a spell and 207 changes are in both logs, after a reload on each side too', async () => {
    const spark = { id: 'spark', name: 'Spark', roll: 'dice', dice: '1d6', akasha: 1 };
    const table = await tableWith({ akasha: 3, actions: [spark] });
    const { wren, gm } = table;
    table.network.cut('Wren');
    await table.network.pass();
    roll(wren.store, 'wren', { kind: 'action', action: wren.sheet().actions[0] });
    for (let each = 0; each < 207; each++) give(gm, 1);
    for (const each of [gm, wren]) await each.shut();
    for (const each of [gm, wren]) await each.reload();
    const counted = (store) =>
      ['Spark', '1 gold'].map((text) => linesOf(store, 'wren').filter((line) => line.includes(text)).length);
    await vi.waitFor(async () => {
      await table.mend();
      // The roll and its payment both name the spell.
      expect([counted(wren.store), counted(gm.store)]).toEqual([
        [2, 207],
        [2, 207],
      ]);
    });
    expect(table.both(({ gold, akasha }) => `${gold} ${akasha.current}`)).toEqual(['307 2', '307 2']);
  });
});

describe('from another device', () => {
  test('a month-old backup is admitted, and both stay at level 5', async () => {
    const table = await tableWith();
    const phone = await restored(table, 'phone', await exported(() => exportAll(table.wren.store)));
    change(table.wren, { level: 5 });
    await table.settle();
    await table.knockFrom(phone);
    expect(table.both(({ level }) => level, phone)).toEqual([5, 5]);
  });

  test('a laptop, 45 changes on a phone, and the laptop with one edit', async () => {
    const table = await tableWith();
    const { wren } = table;
    const phone = await restored(table, 'phone', await exported(() => exportAll(wren.store)));
    wren.seat.session.leave();
    await table.knockFrom(phone);
    change(phone, { level: 3 });
    for (let each = 0; each < 44; each++) await (pay(phone, 1), table.network.pass());
    change(wren, { concept: 'Heir' });
    await table.knockFrom(wren);
    const right = { level: 3, gold: 56, concept: 'Heir' };
    expect(table.both((sheet) => sheet)).toMatchObject([right, right]);
  });

  test('a hero who is erased and restored in the same browser loses nothing that the GM had', async () => {
    const table = await tableWith();
    const { wren } = table;
    const backup = await exported(() => exportAll(wren.store));
    pay(wren, 10);
    await table.settle();
    wren.seat.session.leave();
    wren.store.repository.erase([wren.sheet()]);
    await importText(wren.store, backup);
    pay(wren, 1);
    await table.resume();
    expect(table.both(({ gold }) => gold)).toEqual([89, 89]);
  });

  test('two players who picked the same example are two heroes', async () => {
    const table = await evening();
    const players = [];
    for (const gold of [500, 7]) {
      const player = await laptop(table.network, `player ${gold}`);
      const { id } = addExample(player.store, hero('Wren'));
      change(player, { gold }, id);
      await join(
        player.store,
        player.around,
        { role: 'player', heroId: id },
        { relay: RELAY, code: table.gm.host.code },
      );
      await table.settle();
      await table.admit();
      players.push([player, id]);
    }
    await table.settle();
    expect(players.map(([player, id]) => [player.seat.status, player.sheet(id).gold, table.gm.sheet(id).gold])).toEqual(
      [
        ['connected', 500, 500],
        ['connected', 7, 7],
      ],
    );
  });

  test('a link that arrives during play is not counted again by the table', async () => {
    const table = await tableWith();
    table.network.cut('Wren');
    pay(table.wren, 10);
    await importText(table.gm.store, await exported(() => exportAll(table.wren.store)));
    await acceptBundle(table.gm.store, table.gm.store.screen.getState().dialog.bundle, UPDATE_ALL);
    await table.mend();
    expect(table.both(({ gold }) => gold)).toEqual([90, 90]);
  });
});

test('Health, coins, a level and New day on a seated sheet are each a line in the GM’s log', async () => {
  const table = await tableWith();
  const { wren } = table;
  for (const act of [
    () => shift(wren, 'health', -5),
    () => pay(wren, 10),
    () => change(wren, { level: 2 }),
    () => perform(wren.store, { kind: 'newDay', actor: 'wren' }),
  ])
    await (act(), table.network.pass());
  expect(table.gmsLines()).toEqual(
    [/Health 24 → 19/, /Gold 100 → 90/, /Level 1 → 2/, /New day.*19 → 24/].map((each) => expect.stringMatching(each)),
  );
  expect(logOf(wren.store)).toHaveLength(4);
});

test('a backup that is made while seated has the hero’s own house rules', async () => {
  const table = await tableWith({ houseRules: { turnOrder: 'perception' } });
  setHouseRules(table.gm.store, [table.gm.host.partyId], { ties: 'attacker' });
  await table.settle();
  pay(table.wren, 1);
  const { characters } = JSON.parse(await exported(() => exportAll(table.wren.store)));
  expect([table.wren.sheet().houseRules, characters[0].houseRules]).toEqual([
    { ties: 'attacker' },
    { turnOrder: 'perception' },
  ]);
});

describe('when storage fails', () => {
  function failBothStores({ browser, store }) {
    browser.limits.letters = sizeOf(browser.storage);
    vi.spyOn(store.repository.database, 'write').mockRejectedValue(new DOMException('Full', 'QuotaExceededError'));
  }

  test('a wound that a player could not store is there after their reload, and their next edit leaves it', async () => {
    const table = await tableWith();
    failBothStores(table.wren);
    wound(table.gm, 5);
    await table.settle();
    await table.wren.reload();
    pay(table.wren, 1);
    await table.settle(2);
    expect(table.both(({ health, gold }) => `${health.current} ${gold}`)).toEqual(['19 99', '19 99']);
  });

  test('a GM who could store nothing reloads, and play goes on with no wound lost', async () => {
    const table = await tableWith();
    const { gm, wren } = table;
    wound(gm, 1);
    failBothStores(gm);
    wound(gm, 5);
    await table.settle();
    await gm.reload();
    gm.browser.limits.letters = Infinity;
    publish(gm.store);
    wound(gm, 3);
    await table.settle(2);
    expect([wren.seat.status, ...table.both(({ health }) => health.current)]).toEqual(['connected', 15, 15]);
  });

  test('a seat that the GM could not store asks to be admitted again', async () => {
    const table = await evening();
    failBothStores(table.gm);
    const wren = await table.knock('Wren', hero('Wren'));
    await table.admit();
    await table.gm.reload();
    await table.settle(2);
    expect([wren.seat.status, table.gm.host.joinRequests.length]).toEqual(['knocking', 1]);
  });
});

test('one item reaches a hero of 260 kB', async () => {
  const items = Array.from({ length: 260 }, (_, at) => ({ name: `Tome ${at}`, description: `${at} `.repeat(260) }));
  const table = await tableWith({ items });
  give(table.gm, 0, ['Key', 1]);
  await table.settle();
  expect([table.wren.seat.status, table.wren.sheet().items.at(-1).name]).toEqual(['connected', 'Key']);
  expect(played(table.wren.sheet())).toEqual(played(table.gm.sheet('wren')));
});

describe('the toast for what a player missed', () => {
  async function sendLink({ gm, wren }) {
    await offerLink(wren.store, valueOf(await codeFor(gm.store, gm.sheet('wren'), false)));
    await acceptBundle(wren.store, wren.store.screen.getState().dialog.bundle, UPDATE_ALL);
  }

  async function toldOnReturn(whileAway, fields) {
    const table = await tableWith(fields);
    table.network.cut('Wren');
    await whileAway(table);
    clearToast(table.wren.store);
    await table.mend();
    return [table.wren.sheet(), told(table.wren.store)];
  }

  test.each([0, 10])('does not come on Resume for a gift that a link has brought (%i spent since)', async (spent) => {
    const table = await tableWith();
    const { gm, wren, network } = table;
    give(gm, 5);
    await network.pass();
    wren.seat.session.leave();
    await network.pass();
    give(gm, 30);
    await sendLink(table);
    pay(wren, spent);
    clearToast(wren.store);
    await join(wren.store, wren.around, { role: 'player', heroId: 'wren' });
    await table.settle(2);
    expect([wren.seat.status, wren.sheet().gold, told(wren.store)]).toEqual(['connected', 135 - spent, undefined]);
    expect(linesOf(wren.store, 'wren').join()).toMatch(/105 → 135/);
  });

  test('does not come for such a gift after a cut line either', async () => {
    const table = await tableWith();
    give(table.gm, 5);
    await table.settle();
    table.network.cut('Wren');
    give(table.gm, 30);
    await sendLink(table);
    clearToast(table.wren.store);
    await table.mend();
    expect([table.wren.sheet().gold, told(table.wren.store)]).toEqual([135, undefined]);
  });

  test('has the sheet’s own figures if the player has spent meanwhile', async () => {
    const [sheet, toast] = await toldOnReturn(({ gm, wren }) => (give(gm, 30), pay(wren, 10)));
    expect([sheet.gold, toast]).toEqual([120, expect.stringMatching(/30 gold.*Gold 90 → 120\.$/)]);
  });

  test('keeps the figures of two wounds that lead to the sheet’s', async () => {
    const [, toast] = await toldOnReturn(({ gm }) => (wound(gm, 5), wound(gm, 3)));
    expect(toast).toMatch(/24 → 19.*19 → 16/);
  });

  test('has one pair of figures for two gifts to a line that the player removed', async () => {
    const [sheet, toast] = await toldOnReturn(
      ({ gm, wren }) => (give(gm, 0, ['Potion', 1]), give(gm, 0, ['Potion', 2]), change(wren, { items: [] })),
      { items: potions(5) },
    );
    expect([sheet.items[0].count, toast]).toEqual([3, expect.stringMatching(/^[^→]*Potion 0 → 3\.$/)]);
  });

  test('does not say that a hero has fallen who has not', async () => {
    const [sheet, toast] = await toldOnReturn(({ gm, wren }) => (wound(gm, 5), shift(wren, 'health', 10)), {
      health: '5/24',
    });
    expect([sheet.health.current, toast]).toEqual([10, 'Take 5 damage. Health 15 → 10.']);
  });
});
