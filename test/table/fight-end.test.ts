import { expect, test } from 'vitest';
import { playersViewOf } from '../../src/play/encounter/players-view';
import { fightersOf } from '../../src/play/encounter/turns';
import { accountsOf, describeOutcome, reportOf } from '../../src/play/party/report';
import { perform } from '../../src/store/play/commands';
import { roll } from '../../src/store/play/rolling';
import { setHidden } from '../../src/store/records/encounters';
import { undo } from '../../src/store/records/undo';
import { code, logOf, told } from '../play';
import { evening, goblin, hero } from './evening';

/** Wren acts last. */
async function fight(...foes) {
  const table = await evening(hero('Wren', { characteristics: { speed: -1 } }));
  await table.fight(...foes);
  const { store } = table.gm;
  const { characters, logCache } = store.repository;
  const entries = () => logOf(store, table.encounter.id);
  const report = () => reportOf(table.encounter, characters.records, entries());
  const idOf = (name) => table.fighter(name).id;
  return Object.assign(table, {
    outcome: () => describeOutcome(report()),
    screen: () => playersViewOf(table.encounter, characters.records, logCache.log, entries()),
    fell: (name, more) =>
      perform(store, { kind: 'deliver', actor: 'wren', targets: [idOf(name)], amount: 99, ...more }),
    remove: (name) => perform(store, { kind: 'remove', targets: [idOf(name)] }),
    playUntil(round, acting) {
      while (table.encounter.round < round || (acting && table.encounter.acting !== acting))
        perform(store, { kind: 'nextTurn' });
    },
    /** Ends the fight, and gives the paragraph in the player's own journal. */
    async end(loot) {
      const accounts = accountsOf(table.encounter, fightersOf(table.encounter, characters.records), report());
      perform(store, { kind: 'endFight', targets: [], gold: 0, silver: 0, items: [], ...loot, ...accounts });
      await table.settle();
      return table.players[0].sheet().journal[0]?.text;
    },
  });
}

const spider = goblin({ id: 'spider', name: 'Spider' });

test('a fight is won in the round of its last fall, though that blow began the next', async () => {
  const table = await fight(goblin());
  table.playUntil(4, 'wren');
  table.fell('Goblin', { endsTurn: true });
  expect([table.encounter.round, table.outcome()]).toEqual([5, 'Won after 4 rounds']);
});

test('a fight that is broken off does not count a round in which nobody has acted', async () => {
  const table = await fight(goblin());
  expect(table.outcome()).toBe('Ended after 1 round');
  table.playUntil(3);
  expect(table.outcome()).toBe('Ended after 2 rounds');
  table.playUntil(3, 'wren');
  expect(table.outcome()).toBe('Ended after 3 rounds');
});

test('the round in which the last foe in sight fell counts for the GM too, though a hidden one stands', async () => {
  const table = await fight(goblin(), [spider, 1, true]);
  table.playUntil(2);
  table.fell('Goblin');
  expect(table.outcome()).toBe('Ended after 2 rounds');
  expect(await table.end()).toContain('Won after 2 rounds');
});

test('foes who are removed or hidden after falling still fell, and the fight is still won', async () => {
  const table = await fight([goblin(), 3]);
  for (const name of ['Goblin 1', 'Goblin 2', 'Goblin 3']) table.fell(name);
  table.remove('Goblin 1');
  table.remove('Goblin 2');
  setHidden(table.gm.store, table.encounter.id, [table.fighter('Goblin 3')], true);
  expect(table.outcome()).toBe('Won after 1 round');
  expect(await table.end()).toMatch(/Won after 1 round\. Fell: (Goblin \d(, | and )?){3}\./);
});

test('a fight whose only foe leaves on its feet is not won', async () => {
  const table = await fight(goblin());
  table.remove('Goblin');
  expect(table.outcome()).toBe('Ended after 1 round');
});

test.each([false, true])('the players win against those whom they see (the hidden foe fell: %s)', async (fell) => {
  const table = await fight(goblin(), [spider, 1, true]);
  table.fell('Goblin');
  if (fell) table.fell('Spider');
  expect(table.outcome()).toBe(`${fell ? 'Won' : 'Ended'} after 1 round`);
  expect(await table.end()).toContain('Won after 1 round. Fell: Goblin. Wren');
});

test('the players’ screens say how the fight ended, and show no foe made whole, until play goes on', async () => {
  const table = await fight(goblin());
  const { gm, players, settle } = table;
  table.fell('Goblin');
  await table.end();
  const ending = { rounds: 1, victor: 'hero', fallen: ['Goblin'] };
  expect([table.screen().ending, players[0].seat.view.ending]).toEqual([ending, ending]);
  expect(table.screen().fighters.map(({ face }) => face.name)).toEqual(['Wren']);

  undo(gm.store);
  await settle();
  expect([table.screen().ending, players[0].seat.view.ending]).toEqual([undefined, undefined]);
  await table.end();
  roll(players[0].store, 'wren', code('stealth'));
  await settle();
  expect(players[0].seat.view).toMatchObject({ latest: expect.stringMatching(/^Wren: Stealth/) });
  expect(players[0].seat.view.ending).toBeUndefined();
  perform(gm.store, { kind: 'start' });
  expect([table.screen().ending, table.screen().fighters.length]).toEqual([undefined, 2]);
});

/** Wren fells a goblin of 17 Health and takes 3 wounds. */
async function wonFight() {
  const table = await fight(goblin());
  perform(table.gm.store, { kind: 'deliver', targets: ['wren'], amount: 3 });
  table.fell('Goblin');
  await table.settle();
  return table;
}

const LOOT = { targets: ['wren'], gold: 12, items: [{ name: 'Rope', count: 1, to: 'wren' }] };

test('a player gets the end as a card, which is spoken once and stays until it is dismissed', async () => {
  const table = await wonFight();
  const [wren] = table.players;
  const spokenBefore = wren.seat.spoken.number;
  await table.end(LOOT);
  const { end, spoken } = wren.seat;
  expect(end).toMatchObject({
    ending: { victor: 'hero', rounds: 1, fallen: ['Goblin'] },
    share: { dealt: 17, taken: 3, loot: expect.stringMatching(/12 gold.*Rope/) },
  });
  expect([spoken.number, told(wren.store)]).toEqual([spokenBefore + 1, undefined]);
  expect(spoken.text).toMatch(/^Won after 1 round\. You dealt 17 wounds and took 3\. Your loot: 12 gold/);
  await wren.reload();
  await table.settle(2);
  expect(wren.seat.end).toEqual(end);
  wren.seat.session.dismissEnd();
  await wren.reload();
  await table.settle(2);
  expect(wren.seat.end).toBeUndefined();
});

test('a player who was away gets the card on their return, and the GM’s Undo takes it back', async () => {
  const table = await wonFight();
  const [wren] = table.players;
  await wren.shut();
  await table.end(LOOT);
  await wren.reload();
  await table.settle(2);
  expect(wren.seat.end.share).toMatchObject({ dealt: 17, taken: 3 });
  undo(table.gm.store);
  await table.settle();
  expect(wren.seat.end).toBeUndefined();
});

test('the next fight puts the card away, and the last one’s sentences stay', async () => {
  const table = await wonFight();
  const [wren] = table.players;
  await table.end();
  await table.fight(spider);
  expect(wren.seat.end).toBeUndefined();
  expect(wren.seat.news.map(({ text }) => text)).toEqual([
    expect.stringMatching(/begins\.$/),
    'Wren takes 3 wounds.',
    'Wren hits Goblin: 99 wounds. Goblin falls.',
    expect.stringMatching(/ends after 1 round\. The heroes have won\.$/),
    expect.stringMatching(/begins\.$/),
  ]);
});
