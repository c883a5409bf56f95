import { describe, expect, test } from 'vitest';
import { perform } from '../../src/store/play/commands';
import { typeOpponent } from '../../src/store/play/next-roll';
import { roll } from '../../src/store/play/rolling';
import { edit } from '../../src/store/records/edits';
import { redo, undo } from '../../src/store/records/undo';
import { fixture } from '../characters';
import { accept, code, told } from '../play';
import { evening, goblin, hero } from './evening';

// At the table too, Undo takes back the last thing that this person did, or says why it cannot and who can.

async function party(wrens) {
  const table = await evening(
    hero('Wren', { gold: 100, ...wrens }),
    hero('Bram', { gold: 10, characteristics: { speed: 4 } }),
  );
  const [wren, bram] = table.players;
  const after = async (act) => (act(), table.settle());
  const give = (gold, things = []) => {
    const targets = [[...wren.seat.standIns.values()].find(({ name }) => name === 'Bram').id];
    return after(() => perform(wren.store, { kind: 'give', actor: 'wren', targets, gold, silver: 0, things }));
  };
  const spend = (player, gold) =>
    after(() => edit(player.store, player.seat.heroId, 'pay', (each) => ({ ...each, gold: each.gold - gold })));
  const purses = () => [wren.sheet().gold, bram.sheet().gold];
  return Object.assign(table, { wren, bram, after, give, spend, purses });
}

async function afterAHit() {
  const table = await party();
  const { wren, gm, after } = table;
  await table.fight(goblin());
  typeOpponent(wren.store, 'Goblin');
  wren.dice(5, 3);
  gm.dice(4);
  await after(() => roll(wren.store, 'wren', code('physicalAttack')));
  await after(() => accept(wren.store));
  return Object.assign(table, { foesHealth: () => table.fighter('Goblin').sheet.health.current });
}

test('a player’s gift comes back before their wound is healed, and can be given again', async () => {
  const { wren, after, give, purses } = await party();
  await after(() => perform(wren.store, { kind: 'shift', actor: 'wren', vital: 'health', by: -5 }));
  await give(50);
  await after(() => undo(wren.store));
  expect([purses(), wren.sheet().health.current, told(wren.store)]).toEqual([[100, 10], 15, 'Undone: give to Bram']);
  await after(() => redo(wren.store));
  expect(purses()).toEqual([50, 60]);
  await after(() => (undo(wren.store), undo(wren.store)));
  expect([purses(), wren.sheet().health.current]).toEqual([[100, 10], 20]);
});

test('the GM’s split goes, and what the players did since stays', async () => {
  const { gm, bram, after, give, spend, purses } = await party();
  await after(() => perform(gm.store, { kind: 'loot', targets: ['wren', 'bram'], gold: 20, silver: 0, items: [] }));
  await spend(bram, 1);
  await give(5);
  await after(() => undo(gm.store));
  expect(purses()).toEqual([95, 14]);
});

test('coins that have been spent are not taken back, and the message says who can', async () => {
  const { gm, wren, bram, after, give, spend, purses } = await party();
  await after(() => perform(gm.store, { kind: 'loot', targets: ['bram'], gold: 20, silver: 0, items: [] }));
  await give(50);
  await spend(bram, 75);
  await after(() => undo(wren.store));
  await after(() => undo(gm.store));
  expect(purses()).toEqual([50, 5]);
  expect(told(wren.store)).toMatch(/“give to Bram” cannot be undone.*The GM can/);
  expect(told(gm.store)).toMatch(/Bram: Gold has been spent since\. If that was a player, they can undo it first/);
});

describe('End fight, whose coins a player has spent,', () => {
  async function endedAndSpent() {
    const table = await party();
    const { gm, bram, after, spend } = table;
    await table.fight(goblin());
    const ending = { targets: ['bram'], gold: 20, silver: 0, items: [], story: 'Won.', lines: [] };
    await after(() => perform(gm.store, { kind: 'endFight', encounter: table.encounter.id, ...ending }));
    await spend(bram, 25);
    await after(() => undo(gm.store));
    expect(told(gm.store)).toMatch(/they can undo it first\. Undo again tries once more/);
    return table;
  }

  test('is undone once the player has undone that', async () => {
    const table = await endedAndSpent();
    await table.after(() => undo(table.bram.store));
    await table.after(() => undo(table.gm.store));
    expect([table.purses(), table.encounter.round]).toEqual([[100, 10], 1]);
  });

  test('keeps the fight before it from being undone and begun again', async () => {
    const table = await endedAndSpent();
    await table.after(() => undo(table.gm.store));
    expect(told(table.gm.store)).toContain('“start the fight” cannot be undone. That fight has ended since.');
    await table.after(() => redo(table.gm.store));
    expect([table.purses(), table.encounter.round]).toEqual([[100, 5], 0]);
  });
});

test('while the line is cut, a gift is not skipped for the wound before it', async () => {
  const { wren, network, after, give, purses, settle } = await party();
  await after(() => perform(wren.store, { kind: 'shift', actor: 'wren', vital: 'health', by: -5 }));
  await give(50);
  await after(() => network.cut('Wren'));
  await after(() => (undo(wren.store), undo(wren.store)));
  expect([wren.sheet().health.current, told(wren.store)]).toEqual([
    15,
    expect.stringMatching(/once you are connected/),
  ]);
  network.mend();
  await settle();
  await after(() => undo(wren.store));
  expect(purses()).toEqual([100, 10]);
});

test('a player takes back their own hit, and the end of their turn', async () => {
  const table = await afterAHit();
  const { wren, after, foesHealth } = table;
  await after(() => wren.seat.session.endTurn());
  expect([foesHealth(), table.encounter.acting]).toEqual([14, 'bram']);
  await after(() => undo(wren.store));
  await after(() => undo(wren.store));
  expect([foesHealth(), table.encounter.acting]).toEqual([17, 'wren']);
});

test('once the next player has rolled, a turn that was ended stays ended', async () => {
  const table = await afterAHit();
  const { wren, bram, after } = table;
  await after(() => wren.seat.session.endTurn());
  await after(() => roll(bram.store, 'bram', code('stealth')));
  await after(() => undo(wren.store));
  expect([table.encounter.acting, told(wren.store)]).toEqual(['bram', expect.stringMatching(/turn has passed/)]);
});

test('once the turn has passed only the GM can take a hit back', async () => {
  const { wren, gm, after, foesHealth } = await afterAHit();
  await after(() => perform(gm.store, { kind: 'nextTurn' }));
  await after(() => undo(wren.store));
  expect([foesHealth(), told(wren.store)]).toEqual([14, expect.stringMatching(/turn has passed\. The GM can undo it/)]);
  await after(() => gm.host.session.undoFor(gm.host.seats[0].lastAct.id));
  expect(foesHealth()).toBe(17);
});

test('a seat cannot undo what another seat did', async () => {
  const { network, give, purses, settle } = await party();
  await give(50);
  const [gift] = network.sent.get('Wren').flatMap((text) => JSON.parse(text).requests);
  network.forgeNext('Bram', { requests: [{ id: 'x', replay: 'undone', of: gift.id }] });
  await settle();
  expect(purses()).toEqual([50, 60]);
});

describe('after a reload of the GM’s page', () => {
  const reload = async ({ gm, settle }, isKilled) => (await gm.reload(isKilled), settle(2));
  const storedFor = ({ gm }) => gm.store.repository.staged('acts of wren') ?? '';
  const potions = { id: 'potions', name: 'Potion', count: 5 };
  const line = (count) => [{ list: 'items', id: 'potions', count }];
  const pack = ({ items }) => items.map(({ name, count }) => `${count} ${name}`);

  test.each([false, true])('a gift is undone, and redone after another (killed: %s)', async (isKilled) => {
    const table = await party({ items: [{ id: 'rope', name: 'Rope' }, potions, { id: 'map', name: 'Map' }] });
    const { wren, bram, after, give, spend, purses } = table;
    await give(50, line(5));
    await spend(bram, 1);
    await after(() => edit(table.gm.store, 'wren', 'edit', (each) => ({ ...each, items: each.items.slice(1) })));
    await reload(table, isKilled);
    await after(() => undo(wren.store));
    expect([purses(), pack(wren.sheet()), pack(bram.sheet())]).toEqual([[100, 9], ['5 Potion', '1 Map'], []]);
    await reload(table, isKilled);
    await after(() => redo(wren.store));
    expect([purses(), pack(wren.sheet()), pack(bram.sheet())]).toEqual([[50, 59], ['1 Map'], ['5 Potion']]);
  });

  test('what was taken from the stash goes back', async () => {
    const table = await party();
    const { gm, wren, bram, after, purses } = table;
    const coins = (gold) => ({ gold, silver: 0, things: [] });
    await after(() => perform(bram.store, { kind: 'stash', way: 'in', actor: 'bram', ...coins(10) }));
    await after(() => perform(wren.store, { kind: 'stash', way: 'out', actor: 'wren', ...coins(4) }));
    const inStash = () => gm.store.repository.parties.latest(gm.host.partyId).stash.gold;
    expect([purses(), inStash()]).toEqual([[104, 0], 6]);
    await reload(table);
    await after(() => undo(wren.store));
    expect([purses(), inStash()]).toEqual([[100, 0], 10]);
  });

  test('a hit and the end of the turn are undone, and redone', async () => {
    const table = await afterAHit();
    const { wren, after, foesHealth } = table;
    await after(() => wren.seat.session.endTurn());
    await reload(table);
    await after(() => (undo(wren.store), undo(wren.store)));
    expect([foesHealth(), table.encounter.acting]).toEqual([17, 'wren']);
    await reload(table);
    await after(() => (redo(wren.store), redo(wren.store)));
    expect([foesHealth(), table.encounter.acting]).toEqual([14, 'bram']);
  });

  test('a turn that has passed is still the GM’s alone to undo, and only once', async () => {
    const table = await afterAHit();
    const { wren, gm, after, foesHealth } = table;
    await after(() => perform(gm.store, { kind: 'nextTurn' }));
    await reload(table);
    await after(() => undo(wren.store));
    expect([foesHealth(), told(wren.store)]).toEqual([14, expect.stringMatching(/turn has passed/)]);
    const { id } = gm.host.seats[0].lastAct;
    await after(() => gm.host.session.undoFor(id));
    await reload(table);
    expect([foesHealth(), gm.host.seats[0].lastAct]).toEqual([17, undefined]);
  });

  test('coins that have been spent stay spent, and the player is not told whose', async () => {
    const table = await party();
    await table.give(50);
    await table.spend(table.bram, 55);
    await reload(table);
    await table.after(() => undo(table.wren.store));
    expect(table.purses()).toEqual([50, 5]);
    expect(told(table.wren.store)).toMatch(/cannot be undone\. Something has been built on it since\. The GM can/);
  });

  test('an undo that is asked for again, since its reply was lost, counts once', async () => {
    const table = await party();
    const { wren, network, after, give, purses, settle } = table;
    await give(20);
    await give(30);
    await after(() => undo(wren.store));
    const asked = network.sent.get('Wren').flatMap((text) => JSON.parse(text).requests);
    await reload(table, true);
    network.forgeNext('Wren', { requests: [asked.find(({ replay }) => replay)] });
    await settle(2);
    expect(purses()).toEqual([80, 30]);
  });

  test('the last ten acts are there, with nothing that they did not touch', async () => {
    const items = Array.from({ length: 100 }, (_, at) => ({ id: `i${at}`, name: 'Trinket', slots: 0 }));
    const { portrait } = JSON.parse(fixture('export-v2.json')).characters.find((each) => each.portrait);
    const table = await party({ items });
    const { gm, wren, after, give, purses } = table;
    await after(() => edit(gm.store, 'wren', 'edit', (each) => ({ ...each, notes: 'A traitor', portrait })));
    for (let gifts = 0; gifts < 11; gifts++) await give(1);
    expect(purses()).toEqual([89, 21]);
    expect(storedFor(table)).not.toMatch(/Trinket|data:image|traitor/);
    await reload(table);
    for (let gifts = 0; gifts < 11; gifts++) await after(() => undo(wren.store));
    expect([purses(), told(wren.store)]).toEqual([[99, 11], expect.stringMatching(/no longer has it/)]);
  });

  test('an act that is too large to store is not skipped for the one before it', async () => {
    const table = await party({ items: [{ ...potions, description: 'Red. '.repeat(3000) }] });
    const { gm, wren, after, give } = table;
    await give(1);
    await give(0, line(5));
    expect(storedFor(table).length).toBeLessThanOrEqual(20_000);
    await after(() => undo(wren.store));
    expect(pack(wren.sheet())).toEqual(['5 Potion']);
    await after(() => redo(wren.store));
    await reload(table);
    expect([pack(wren.sheet()), gm.host.seats[0].lastAct]).toEqual([[], undefined]);
  });

  test('a damaged act changes nothing', async () => {
    const table = await party({ items: [potions] });
    await table.give(50, line(2));
    table.gm.store.repository.stage('acts of wren', storedFor(table).replace('"items":[', '"items":[null,'));
    await table.settle();
    await reload(table);
    await table.after(() => undo(table.wren.store));
    expect([table.purses(), told(table.wren.store)]).toEqual([[50, 60], expect.stringMatching(/no longer has it/)]);
  });

  test('a gift is undone in another tab of the GM’s, and the first does not undo it again', async () => {
    const table = await party();
    const { gm, wren, after, give, purses, settle } = table;
    await give(20);
    await give(30);
    const { id } = gm.host.seats[0].lastAct;
    const other = await gm.secondTab();
    await settle(2);
    await after(() => undo(wren.store));
    expect(purses()).toEqual([80, 30]);
    other.table.getState().host.session.end();
    await after(() => gm.host.session.takeOver());
    await after(() => gm.host.session.undoFor(id));
    expect([purses(), gm.sheet('wren').gold]).toEqual([[80, 30], 80]);
  });

  test('nothing is kept once the table is closed', async () => {
    const table = await party();
    await table.give(50);
    expect(storedFor(table)).toMatch(/give to Bram/);
    table.gm.host.session.close();
    expect(storedFor(table)).toBe('');
  });
});
