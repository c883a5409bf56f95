import { describe, expect, test } from 'vitest';
import { strikeOf, weaponIdOf, wear, wield } from '../../src/rules/character/gear';
import { exportAll } from '../../src/store/files/exporting';
import { perform } from '../../src/store/play/commands';
import { edit } from '../../src/store/records/edits';
import { undo } from '../../src/store/records/undo';
import { host, join } from '../../src/store/table/host-or-join';
import { exported, importText, linesOf, told } from '../play';
import { evening, hero, laptop } from './evening';

const saber = { list: 'weapons', id: 'saber', count: 1 };
const names = ({ weapons }) => weapons.map(({ name }) => name);

function move(player, way, things, gold = 0) {
  return perform(player.store, { kind: 'stash', way, actor: player.sheet().id, gold, silver: 0, things });
}

/** Wren has put her saber in the stash. */
async function withSaberStashed() {
  const table = await evening(
    hero('Wren', { gold: 9, weapons: [{ id: 'saber', name: 'Saber', damage: '1d8' }] }),
    hero('Bram'),
    hero('Cara'),
  );
  const [wren, bram, cara] = table.players;
  move(wren, 'in', [saber], 4);
  await table.settle();
  const [{ list, id }] = bram.seat.view.stash.things;
  return { table, wren, bram, cara, stashed: [{ list, id, count: 1 }] };
}

test('every seat sees what a player puts in the stash, and who did it', async () => {
  const { wren, bram } = await withSaberStashed();
  expect(wren.sheet()).toMatchObject({ gold: 5, weapons: [] });
  expect(bram.seat.view.stash).toMatchObject({ gold: 4, things: [{ name: 'Saber', detail: 'medium · 1d8 damage' }] });
  expect(bram.seat.view.news.lines.map(({ text }) => text)).toEqual(['Wren puts 4 gold and Saber in the stash.']);
  expect(linesOf(wren.store).join()).toContain('Put 4 gold and Saber in the stash.');
});

test('of two who take the last one at once, one gets it and the other is told', async () => {
  const { table, bram, cara, stashed } = await withSaberStashed();
  for (const player of [bram, cara]) move(player, 'out', stashed);
  await table.settle();
  expect([names(bram.sheet()), names(cara.sheet())]).toEqual([['Saber'], []]);
  expect(told(cara.store)).toMatch(/no longer in the stash/);
  expect(cara.seat.view.stash).toMatchObject({ gold: 4, things: [] });
});

test('putting in cannot be undone once someone else has the thing', async () => {
  const { table, wren, bram, stashed } = await withSaberStashed();
  move(bram, 'out', stashed);
  await table.settle();
  undo(wren.store);
  await table.settle();
  expect(told(wren.store)).toMatch(/cannot be undone/);
  expect([names(wren.sheet()), names(bram.sheet())]).toEqual([[], ['Saber']]);
});

test.each([
  ['a weapon', 'weapons', wield, (sheet) => strikeOf(sheet).name, 'Mace'],
  [
    'an item to swing',
    'items',
    (sheet, id) => wield(sheet, weaponIdOf({ id })),
    (sheet) => strikeOf(sheet).name,
    'Mace',
  ],
  ['an armor', 'spareArmor', wear, (sheet) => sheet.armor?.name, 'Leather'],
])(
  'a hero who has taken up %s has their own again when the GM undoes its gift',
  async (_, list, takeUp, inUse, own) => {
    const table = await evening(
      hero('Wren', { [list]: [{ id: 'gift', name: 'Gift' }] }),
      hero('Bram', { weapons: [{ name: 'Mace', inHand: true }], armor: { name: 'Leather' } }),
    );
    const [wren, bram] = table.players;
    const things = [{ list, id: 'gift', count: 1 }];
    const [actor, taker] = [wren.sheet().id, bram.sheet().id];
    perform(table.gm.store, { kind: 'give', actor, targets: [taker], gold: 0, silver: 0, things });
    await table.settle();
    edit(bram.store, taker, 'take up', (sheet) => takeUp(sheet, sheet[list].at(-1).id));
    await table.settle();
    expect(inUse(bram.sheet())).toBe('Gift');
    undo(table.gm.store);
    await table.settle();
    expect(inUse(bram.sheet())).toBe(own);
    expect(wren.sheet()[list]).toMatchObject([{ name: 'Gift' }]);
  },
);

test('a player who is cut off is refused, and keeps their coins', async () => {
  const { table, wren } = await withSaberStashed();
  table.network.cut('Wren');
  await table.settle(8);
  expect(move(wren, 'in', [], 5)).toBeUndefined();
  expect(told(wren.store)).toMatch(/cut off/);
  expect(wren.sheet().gold).toBe(5);
});

test('a thing that a hero brings from the GM’s other laptop leaves this one’s stash, and the GM is told', async () => {
  const { table, bram, stashed } = await withSaberStashed();
  const other = await laptop(table.network, 'Other GM', 'http://relay.test/');
  await importText(other.store, await exported(() => exportAll(table.gm.store)));
  move(bram, 'out', stashed);
  await table.settle();
  const { partyId } = table.gm.host;
  table.gm.host.session.close();
  bram.seat.session.leave();
  await host(other.store, other.around, partyId, 'http://relay.test/');
  await table.settle();
  const { relay, code, tableKey, pass } = other.host;
  await join(bram.store, bram.around, { role: 'player', heroId: 'bram' }, { relay, code, tableKey, pass });
  await table.settle();
  other.host.session.admit(other.host.joinRequests[0].id);
  await table.settle();
  const words = 'Saber was in two places. Bram keeps it, and the stash no longer has it.';
  expect([names(bram.sheet()), bram.seat.view.stash.things]).toEqual([['Saber'], []]);
  expect(other.store.notices.getState().problem).toBe(words);
  expect(linesOf(other.store, partyId)).toContain(words);
});

describe.each([
  ['in live play', () => {}],
  ['at Resume', (wren) => wren.reload()],
  [
    'at Admit',
    async (wren, table) => {
      const phone = await laptop(table.network, 'Phone');
      await importText(phone.store, await exported(() => exportAll(wren.store)));
      await wren.shut();
      await join(phone.store, phone.around, { role: 'player', heroId: 'wren' }, table.link);
      await table.settle();
      await table.admit();
    },
  ],
])('a gift of what the player has spent meanwhile is taken back %s', (_, meet) => {
  const rope = { id: 'rope', name: 'Rope', count: 3 };
  test.each([
    ['coins', { gold: 8, things: [] }, { gold: 5 }, '3 gold', { gold: 5 }],
    [
      'a whole line',
      { gold: 0, things: [{ list: 'items', id: 'rope', count: 3 }] },
      { count: 1 },
      '2 × Rope',
      { items: [{ count: 1 }] },
    ],
  ])('%s', async (_, gift, { gold = 10, count = 3 }, back, left) => {
    const table = await evening(hero('Wren', { gold: 10, items: [rope] }), hero('Bram'));
    const [wren, bram] = table.players;
    table.network.cut('Wren');
    edit(wren.store, 'wren', 'gear', (each) => ({ ...each, gold, items: [{ ...each.items[0], count }] }));
    perform(table.gm.store, { kind: 'give', actor: 'wren', targets: ['bram'], silver: 0, ...gift });
    await table.settle();
    await meet(wren, table);
    table.network.mend();
    await table.settle(4);
    expect(table.gm.store.notices.getState().problem).toContain(`more than Wren had, so Bram gives back ${back}.`);
    expect(bram.sheet()).toMatchObject(left);
    expect(table.gm.sheet('wren').gold).toBe(gift.gold ? 0 : 10);
  });
});

test('an overdraft is settled even if the seat hears of the gift before the GM hears of the spending', async () => {
  const table = await evening(hero('Wren', { gold: 10 }), hero('Bram'));
  const [wren, bram] = table.players;
  edit(wren.store, 'wren', 'gold', (each) => ({ ...each, gold: 5 }));
  await table.network.pass(0);
  table.network.lose(0);
  perform(table.gm.store, { kind: 'give', actor: 'wren', targets: ['bram'], gold: 8, silver: 0, things: [] });
  await table.settle(4);
  expect([wren.sheet().gold, bram.sheet().gold]).toEqual([0, 5]);
});
