import { expect, test } from 'vitest';
import { intentFor, isHealingFor, isOfferedOn, nextIn } from '../../src/features/table/order';
import { ATTACK, SPELL } from '../../src/play/aim';
import { perform } from '../../src/store/play/commands';
import { enterThrow, roll, rollFromPack } from '../../src/store/play/rolling';
import { shownOffers } from '../../src/store/play/scene';
import { pickOpponent } from '../../src/store/play/next-roll';
import { redo, undo } from '../../src/store/records/undo';
import { changeSettings } from '../../src/store/screen/settings';
import { code, rollsOf, shown, told } from '../play';
import { evening, goblin, hero } from './evening';

// A seated player's turn. At level 1 with scores of 0 each side rolls one d6, and bare hands deal 1d4 here.

async function skirmish(fields, foe = goblin()) {
  const table = await evening(hero('Wren', fields), hero('Bram', { characteristics: { speed: 4, endurance: 3 } }));
  await table.fight([foe, 3]);
  const [wren, bram] = table.players;
  const idOf = (name) => [...wren.seat.standIns.values()].find((each) => each.name === name).id;
  const after = async (act) => (act(), table.network.pass());
  const applyAndEnd = (player = wren) => {
    const { from, targets } = shownOffers(player.store).next;
    const command = { kind: 'deliver', actor: from.actor.id, cause: from.id, endsTurn: true };
    return after(() => perform(player.store, { ...command, targets: targets.map(({ id }) => id) }));
  };
  const foesHealth = () => [1, 2, 3].map((number) => table.fighter(`Goblin ${number}`).sheet.health.current);
  return Object.assign(table, { wren, bram, idOf, after, applyAndEnd, foesHealth });
}

test('a hit rolls its damage under the attack, and one more step applies it and ends the turn', async () => {
  const table = await skirmish();
  const { wren, gm, idOf, after } = table;
  wren.dice(5, 3);
  gm.dice(4);
  await after(() => roll(wren.store, 'wren', ATTACK, [idOf('Goblin 2')]));
  expect([shown(wren.store).roll.code, shownOffers(wren.store).next.amountFor()]).toEqual(['physicalAttack', 3]);
  await table.applyAndEnd();
  expect([table.foesHealth(), table.encounter.acting]).toEqual([[17, 14, 17], 'bram']);
});

test('a hit is back on the stage after a reload, and after an Undo of Apply, but not in the next round', async () => {
  const table = await skirmish();
  const { wren, gm, idOf, after } = table;
  wren.dice(5, 3);
  gm.dice(4);
  await after(() => roll(wren.store, 'wren', ATTACK, [idOf('Goblin 2')]));
  await wren.reload();
  await table.settle();
  await table.applyAndEnd();
  await after(() => undo(wren.store));
  expect([table.foesHealth(), table.encounter.acting]).toEqual([[17, 17, 17], 'wren']);
  await table.applyAndEnd();
  expect(table.foesHealth()).toEqual([17, 14, 17]);
  for (let turn = 0; turn < 4; turn++) await after(() => perform(gm.store, { kind: 'nextTurn' }));
  expect([wren.seat.turn.isOwn, shown(wren.store)]).toEqual([true, undefined]);
});

test('healing that has been paid for is back on the stage after a reload', async () => {
  const table = await skirmish({ archetype: 'mage', akasha: 2, health: { current: 10, max: 20 } });
  const { wren, after } = table;
  wren.dice(5);
  await after(() => roll(wren.store, 'wren', intentFor(SPELL, [wren.seat.view.people[0]], 1), ['wren']));
  await wren.reload();
  await table.settle();
  await table.applyAndEnd();
  expect(wren.sheet().health.current).toBe(15);
});

test('a miss rolls no damage, and a tie rolls it once karma has won it', async () => {
  const { wren, gm, idOf, after } = await skirmish();
  wren.dice(4, 2);
  gm.dice(4);
  await after(() => roll(wren.store, 'wren', ATTACK, [idOf('Goblin 1')]));
  expect(rollsOf(wren.store, 'wren')).toHaveLength(1);
  await after(() => perform(wren.store, { kind: 'winTie', cause: shown(wren.store).id }));
  expect([shownOffers(wren.store).next.amountFor(), wren.sheet().karma]).toEqual([2, 2]);
});

test('with real dice it is the same, plus the faces', async () => {
  const table = await skirmish();
  const { wren, gm, idOf, after } = table;
  changeSettings(wren.store, { realDice: true });
  gm.dice(1);
  roll(wren.store, 'wren', ATTACK, [idOf('Goblin 1')]);
  await after(() => enterThrow(wren.store, '6'));
  await after(() => enterThrow(wren.store, '4'));
  await table.applyAndEnd();
  expect(table.foesHealth()).toEqual([13, 17, 17]);
});

test('a player cannot end another’s turn by applying their own damage', async () => {
  const table = await skirmish();
  const { wren, gm, idOf, after } = table;
  wren.dice(5, 3);
  gm.dice(4);
  await after(() => roll(wren.store, 'wren', ATTACK, [idOf('Goblin 1')]));
  await after(() => perform(gm.store, { kind: 'nextTurn' }));
  await table.applyAndEnd();
  expect([told(wren.store), table.encounter.acting, table.foesHealth()[0]]).toEqual([
    'It is not your turn.',
    'bram',
    17,
  ]);
});

test('a spell on three foes is rolled once, paid for three times, and wounds those who fail to resist', async () => {
  const table = await skirmish({ archetype: 'mage', akasha: 7 });
  const { wren, gm, idOf, after } = table;
  wren.dice(4, 2, 3);
  gm.dice(3, 5, 3);
  await after(() =>
    roll(
      wren.store,
      'wren',
      { ...SPELL, akasha: 2 },
      [1, 2, 3].map((at) => idOf(`Goblin ${at}`)),
    ),
  );
  await table.applyAndEnd();
  expect([table.foesHealth(), wren.sheet().akasha.current]).toEqual([[12, 17, 12], 1]);
});

test('healing goes to an ally and the caster together, and the order says how long a fallen ally has', async () => {
  const table = await skirmish({ archetype: 'mage', akasha: 2, health: { current: 10, max: 20 } });
  const { wren, bram, gm, idOf, after } = table;
  await after(() => perform(gm.store, { kind: 'deliver', targets: ['bram'], amount: 20 }));
  const allies = wren.seat.view.people.slice(0, 2);
  expect(allies[1]).toMatchObject({ state: 'bleeding', turnsLeft: 3 });
  wren.dice(5);
  await after(() => roll(wren.store, 'wren', intentFor(SPELL, allies, 1), ['wren', idOf('Bram')]));
  await table.applyAndEnd();
  expect([wren.sheet().health.current, bram.sheet().health.current, wren.sheet().akasha.current]).toEqual([15, 5, 0]);
});

test('stabilizing an ally takes the turn, and one Undo gives back both', async () => {
  const table = await skirmish({ akasha: 2 });
  const { wren, bram, gm, idOf, after } = table;
  await after(() => perform(gm.store, { kind: 'deliver', targets: ['bram'], amount: 20 }));
  await after(() => perform(wren.store, { kind: 'stabilize', actor: 'wren', targets: [idOf('Bram')], endsTurn: true }));
  expect([bram.sheet().fate, table.encounter.acting]).toEqual(['stabilized', table.fighter('Goblin 1').id]);
  await after(() => undo(wren.store));
  expect([bram.sheet().fate, wren.sheet().akasha.current, table.encounter.acting]).toEqual([null, 2, 'wren']);
});

test('the card asks for a target while there is none, and a felled foe stops being it', async () => {
  const table = await skirmish({}, goblin({ health: 2 }));
  const { wren, gm, idOf, after } = table;
  await after(() => roll(wren.store, 'wren', code('physicalAttack')));
  expect([wren.store.rolling.getState().aiming.isAsking, rollsOf(wren.store, 'wren')]).toEqual([true, []]);
  pickOpponent(wren.store, wren.seat.standIns.get(idOf('Goblin 1')));
  wren.dice(5, 3);
  gm.dice(4);
  await after(() => roll(wren.store, 'wren', code('physicalAttack')));
  await table.applyAndEnd();
  expect([table.foesHealth(), wren.store.nextRoll.getState().opponentText]).toEqual([[0, 2, 2], '']);
});

test.each(['between fights', 'in a fight'])(
  '%s, a potion from the pack heals its owner in one step, once',
  async (when) => {
    const actions = [{ name: 'Drink', then: 'healing', amount: '1d8', item: 'Potion' }];
    const { gm, players, settle, fight } = await evening(
      hero('Wren', { health: '5/20', items: [{ name: 'Potion', count: 2 }], actions }),
    );
    if (when === 'in a fight') await fight(goblin());
    const [wren] = players;
    wren.dice(6);
    rollFromPack(wren.store, 'wren', wren.sheet().actions[0]);
    await settle(2);
    const drunk = { health: { current: 11 }, items: [{ count: 1 }] };
    expect([wren.sheet(), gm.sheet('wren')]).toMatchObject([drunk, drunk]);
    undo(wren.store);
    await settle(2);
    expect(wren.sheet()).toMatchObject({ health: { current: 5 }, items: [{ count: 2 }] });
    redo(wren.store);
    await settle(2);
    expect(wren.sheet()).toMatchObject(drunk);
  },
);

const person = (id, role, state = 'standing') => ({ id, face: { role }, state, isDown: state !== 'standing' });

test('who is next skips the fallen but not the bleeding, and is unknown before an order that is yet to be rolled', () => {
  const people = [
    person('a', 'foe', 'down'),
    person('b', 'hero', 'bleeding'),
    { ...person('c', 'foe'), isActing: true },
  ];
  expect(nextIn({ people, rules: 'level', houseRules: {} }).id).toBe('b');
  expect(nextIn({ people, rules: 'level', houseRules: { turnOrder: 'perception' } })).toBeUndefined();
});

test('a weapon is offered on standing foes, and a spell on either side but not on both', () => {
  const people = [person('ally', 'hero', 'bleeding'), person('foe', 'foe'), person('felled', 'foe', 'down')];
  const offered = (deed, ticked) => people.filter((each) => isOfferedOn(deed, each, ticked)).map(({ id }) => id);
  expect([offered(ATTACK, []), offered(SPELL, []), offered(SPELL, [people[1]])]).toEqual([
    ['foe'],
    ['ally', 'foe'],
    ['foe'],
  ]);
});

test('a fallen ally is offered healing by a mage who has Akasha left, and a foe never', () => {
  const [ally, foe] = [person('ally', 'hero', 'bleeding'), person('foe', 'foe')];
  const mage = (akasha) => hero('Wren', { archetype: 'mage', akasha });
  const offers = [
    isHealingFor(SPELL, ally, mage(1)),
    isHealingFor(SPELL, ally, mage(0)),
    isHealingFor(SPELL, foe, mage(1)),
  ];
  expect(offers).toEqual([true, false, false]);
});
