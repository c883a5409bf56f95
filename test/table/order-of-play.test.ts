import { describe, expect, test } from 'vitest';
import { totalOf } from '../../src/rules/checks/check';
import { perform } from '../../src/store/play/commands';
import { typeOpponent } from '../../src/store/play/next-roll';
import { requestRoll, roll } from '../../src/store/play/rolling';
import { code, linesOf, shown } from '../play';
import { evening, goblin, hero } from './evening';

// At level 1 with scores of 0, every check is one d6. Wren acts first, then Bram, then the goblin.

async function skirmish() {
  const table = await evening(hero('Wren'), hero('Bram'));
  await table.fight(goblin());
  const [wren, bram] = table.players;
  function attack({ store, dice, seat }) {
    typeOpponent(store, 'Goblin');
    dice(3);
    roll(store, seat.heroId, code('physicalAttack'));
    return table.settle();
  }
  function insist({ store }) {
    requestRoll(store, { ...store.rolling.getState().waiting.command, isAdvised: true });
    return table.settle();
  }
  const gmLog = () => linesOf(table.gm.store, table.encounter.id).filter((line) => line.includes('→'));
  return Object.assign(table, { wren, bram, attack, insist, gmLog });
}

const advice = ({ store }) => store.rolling.getState().waiting?.caution?.text;
const modifier = ({ store }) => store.nextRoll.getState().modifierText;

describe('the GM’s Modifier', () => {
  test('adds to the player’s own in a seated hero’s turn, and is used up', async () => {
    const { gm, wren, attack } = await skirmish();
    gm.store.nextRoll.setState({ modifierText: '-2' });
    wren.store.nextRoll.setState({ modifierText: '5' });
    await attack(wren);
    expect([gm, wren].map(({ store }) => totalOf(shown(store).roll.own))).toEqual([6, 6]);
    expect(modifier(gm)).toBe('0');
  });

  test('is not taken by another player, and lapses with the turn', async () => {
    const { gm, wren, bram, settle } = await skirmish();
    gm.store.nextRoll.setState({ modifierText: '2' });
    bram.dice(3);
    roll(bram.store, 'bram', code('perception'));
    await settle();
    expect([totalOf(shown(bram.store).roll.own), modifier(gm)]).toEqual([3, '2']);
    wren.seat.session.endTurn();
    await settle();
    expect(modifier(gm)).toBe('0');
  });
});

describe('a player is advised first, and the GM’s log marks it', () => {
  test('out of turn', async () => {
    const { bram, attack, insist, gmLog } = await skirmish();
    await attack(bram);
    expect([advice(bram), gmLog()]).toEqual(['It is not Bram’s turn.', []]);
    await insist(bram);
    expect(gmLog()).toEqual([expect.stringContaining('out of turn')]);
  });

  test('twice in a turn, even after a reload, but not in the next round', async () => {
    const { gm, wren, attack, insist, gmLog, settle } = await skirmish();
    await attack(wren);
    await wren.reload();
    await settle();
    await attack(wren);
    expect(advice(wren)).toBe('Wren has already attacked in this turn.');
    await insist(wren);
    for (let turn = 0; turn < 3; turn++) perform(gm.store, { kind: 'nextTurn' });
    await settle();
    await attack(wren);
    expect(gmLog().map((line) => line.includes('another attack in the same turn'))).toEqual([false, true, false]);
  });

  test.each([
    ['physicalAttack', 'Wren has already attacked in this turn.'],
    ['stealth', undefined],
  ])('after the GM has rolled %s for them', async (rolled, expected) => {
    const { gm, wren, attack, fighter, settle } = await skirmish();
    roll(gm.store, 'wren', code(rolled), [fighter('Goblin').id]);
    await settle();
    await attack(wren);
    expect(advice(wren)).toBe(expected);
  });
});

test('an attack that the GM rolls for a player who has made theirs is marked', async () => {
  const { gm, wren, attack, fighter, gmLog } = await skirmish();
  await attack(wren);
  roll(gm.store, 'wren', code('physicalAttack'), [fighter('Goblin').id]);
  expect(gmLog().map((line) => line.includes('another attack in the same turn'))).toEqual([false, true]);
});

test('the GM’s own attack out of turn is marked, and not held up', async () => {
  const { gm, fighter, gmLog } = await skirmish();
  const { id } = fighter('Goblin');
  roll(gm.store, id, code('physicalAttack'), [id]);
  expect(gmLog()[0]).toContain('out of turn');
});

test.each([
  [0, 'Wren stabilizes Bram.'],
  [1, 'Wren stabilizes Bram, out of turn.'],
])('stabilizing after %i turns reads “%s” for the GM', async (turns, line) => {
  const table = await evening(hero('Wren', { akasha: 1 }), hero('Bram'));
  await table.fight(goblin());
  const { store } = table.gm;
  perform(store, { kind: 'deliver', targets: ['bram'], amount: 20 });
  for (let turn = 0; turn < turns; turn++) perform(store, { kind: 'nextTurn' });
  perform(store, { kind: 'stabilize', actor: 'wren', targets: ['bram'] });
  expect(linesOf(store, table.encounter.id).at(-1)).toContain(line);
});
