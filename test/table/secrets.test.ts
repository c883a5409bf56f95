import { describe, expect, test } from 'vitest';
import { actingIn, fightersOf, roundOf } from '../../src/play/encounter/turns';
import { reportOf } from '../../src/play/party/report';
import { judge } from '../../src/rules/checks/judge';
import { exportAll, exportOne } from '../../src/store/files/exporting';
import { perform } from '../../src/store/play/commands';
import { requestRoll, roll, rollForThem } from '../../src/store/play/rolling';
import { edit, editEncounter } from '../../src/store/records/edits';
import { joinEncounter, moveCombatant, setHidden } from '../../src/store/records/encounters';
import { leaveParty } from '../../src/store/records/parties';
import { redo, undo } from '../../src/store/records/undo';
import { dieCoded } from '../characters';
import { accept, code, exported, importText, linesOf, logOf, profile, rollsOf, shown, told } from '../play';
import { evening, goblin, hero } from './evening';

const spider = (speed = 0) => goblin({ id: 'spider', name: 'Spider', characteristics: { speed, agility: 27 } });

async function ambush(...foes) {
  const table = await evening(hero('Wren', { akasha: 5 }), hero('Bram', { characteristics: { speed: 2 } }));
  await table.fight(...foes);
  const [wren, bram] = table.players;
  const fighters = () => fightersOf(table.encounter, table.gm.store.repository.characters.records);
  return Object.assign(table, {
    wren,
    bram,
    idOf: (name) => table.fighter(name).id,
    hide: (name, hidden = true) => setHidden(table.gm.store, table.encounter.id, [table.fighter(name)], hidden),
    /** The round, and who is acting, for the GM and for the players. */
    turns: () => [
      `${roundOf(table.encounter)} ${actingIn(table.encounter, fighters()).sheet.name}`,
      `${wren.seat.view.fight.round} ${wren.seat.view.people.find(({ isActing }) => isActing)?.face.name}`,
    ],
    orderByPerception: () =>
      editEncounter(table.gm.store, table.encounter.id, 'rules', (each) => ({
        ...each,
        houseRules: { turnOrder: 'perception' },
      })),
    async replay(undoOrRedo, { store }) {
      undoOrRedo(store);
      await table.network.pass();
    },
    async next(player) {
      if (player) player.seat.session.endTurn();
      else perform(table.gm.store, { kind: 'nextTurn' });
      await table.network.pass();
    },
  });
}

/** The GM rolls Wren's attack and its damage, and applies it. */
async function hit(table, name) {
  table.gm.dice(6, 1, 3);
  requestRoll(table.gm.store, {
    kind: 'roll',
    actor: 'wren',
    targets: [table.idOf(name)],
    intent: code('physicalAttack'),
    modifier: 40,
  });
  accept(table.gm.store);
  await table.network.pass();
}

const fileOf = ({ gm }, id) => exported(() => exportOne(gm.store, gm.sheet(id)));

describe('a hero who hits a hidden foe', () => {
  test('has neither its name nor its dice in any log or file of theirs, even after it is revealed', async () => {
    const table = await ambush([spider(), 1, true]);
    table.gm.host.session.setOpensRolls(true);
    await hit(table, 'Spider');
    for (const store of [table.gm.store, table.wren.store])
      expect(linesOf(store, 'wren').at(-1)).toBe('Deal 3 damage to someone.');
    undo(table.gm.store);
    table.hide('Spider', false);
    await table.settle();
    expect(linesOf(table.wren.store).at(-1)).toBe('Undone: deal 3 damage to someone.');
    const { log } = JSON.parse(await fileOf(table, 'wren'));
    for (const entries of [log, logOf(table.wren.store)]) {
      expect(JSON.stringify(entries)).not.toMatch(/spider|"bonus":27/i);
      expect(entries.find(({ roll }) => roll).roll.against.kind).toBe('secret');
    }
    expect(linesOf(table.gm.store, table.encounter.id).join()).toContain('Wren deals 3 damage to Spider');
  });

  test('is whole in the GM’s backup, whichever file is imported first', async () => {
    const table = await ambush([spider(), 1, true]);
    await hit(table, 'Spider');
    const files = [await fileOf(table, 'wren'), await exported(() => exportAll(table.gm.store))];
    for (const order of [files, files.toReversed()]) {
      const store = await profile().open();
      for (const file of order) await importText(store, file);
      const again = JSON.parse(await exported(() => exportAll(store)));
      expect(again.log.filter(({ targets }) => targets.some(({ name }) => name === 'Spider'))).toHaveLength(3);
    }
  });
});

test('a copy goes by the players’ number in a hero’s log and file, and in a refusal by none', async () => {
  const table = await ambush([goblin(), 1, true], [goblin(), 2]);
  await hit(table, 'Goblin 3');
  const texts = [
    await fileOf(table, 'wren'),
    ...[table.gm, table.wren].map(({ store }) => linesOf(store, 'wren').join()),
  ];
  for (const text of texts) expect([text.includes('Goblin 2'), text.includes('Goblin 3')]).toEqual([true, false]);

  const target = [...table.wren.seat.standIns.values()].find(({ name }) => name === 'Goblin 2').id;
  perform(table.wren.store, { kind: 'stabilize', actor: 'wren', targets: [target] });
  await table.network.pass();
  expect(told(table.wren.store)).toBe('That foe is not bleeding out.');
});

test('a hidden foe’s hit is a wound from nobody, and its condition keeps its name', async () => {
  const table = await ambush([spider(), 1, true]);
  const actor = table.idOf('Spider');
  const effect = { name: 'Spiderweb', bonus: '0', codes: [], turns: 2 };
  perform(table.gm.store, { kind: 'deliver', actor, targets: ['wren'], amount: 3 });
  perform(table.gm.store, { kind: 'deliver', actor, targets: ['wren', 'bram'], amount: 1 });
  perform(table.gm.store, { kind: 'deliver', actor, targets: ['wren'], payload: { kind: 'effect', effect } });
  await table.network.pass();
  expect(linesOf(table.wren.store).slice(-3)).toEqual([
    'Take 3 damage. Health 20 → 17.',
    'Wren and Bram take 1 damage. Wren: Health 17 → 16.',
    expect.stringMatching(/^Gain Spiderweb/),
  ]);
});

test('the undoing of a hit is told in full, whatever is in a name, and without the foe’s total', async () => {
  const table = await ambush(goblin({ name: 'Dr. Rat' }));
  await hit(table, 'Dr. Rat');
  undo(table.gm.store);
  perform(table.gm.store, { kind: 'adjust', cause: rollsOf(table.gm.store, 'wren')[0].id, by: -50 });
  undo(table.gm.store);
  await table.settle();
  expect(linesOf(table.wren.store).filter((line) => line.startsWith('Undone'))).toEqual([
    'Undone: deal 3 damage to Dr. Rat.',
    'Undone: adjust Physical Attack by -50.',
  ]);
});

describe('a hidden foe’s turn', () => {
  test('stays open for the GM while the heroes play on', async () => {
    const table = await ambush([spider(9), 1, true]);
    expect(table.turns()).toEqual(['1 Spider', '1 Wren']);
    await table.next(table.wren);
    await table.gm.reload();
    await table.settle();
    expect(table.turns()).toEqual(['1 Spider', '1 Bram']);
    await table.next();
    expect(table.turns()).toEqual(['1 Bram', '1 Bram']);
  });

  test('counts down its own conditions when the GM ends it, and nobody else’s', async () => {
    const table = await ambush([spider(3), 1, true]);
    const payload = { kind: 'effect', effect: { name: 'Slowed', bonus: '0', codes: [], turns: 2 } };
    perform(table.gm.store, { kind: 'deliver', targets: [table.idOf('Spider'), 'bram'], payload });
    const left = () => ['Spider', 'Bram'].map((name) => table.fighter(name).sheet.effects[0].turns);
    await table.next(table.wren);
    await table.next();
    expect(left()).toEqual([1, 2]);
    await table.next(table.bram);
    expect(left()).toEqual([1, 1]);
  });

  test('at the end of a round leaves the players with the true first of the next, under Perception too', async () => {
    const table = await ambush([goblin(), 1, true]);
    table.orderByPerception();
    await table.next(table.wren);
    table.gm.dice(1, 6, 1);
    await table.next(table.bram);
    expect(table.turns()).toEqual(['1 Goblin', '2 Bram']);
    await table.next();
    expect(table.turns()).toEqual(['2 Bram', '2 Bram']);
  });

  test('is seen from the moment that it is revealed', async () => {
    const table = await ambush([spider(9), 1, true]);
    table.hide('Spider', false);
    await table.network.pass();
    expect(table.turns()).toEqual(['1 Spider', '1 Spider']);
    await table.next(table.wren);
    expect(told(table.wren.store)).toBe('It is not your turn.');
    await table.next();
    expect(table.turns()).toEqual(['1 Wren', '1 Wren']);
  });

  test('does not put one who is revealed after it out of turn', async () => {
    const table = await ambush([spider(9), 1, true], [goblin({ characteristics: { speed: 8 } }), 1, true]);
    table.hide('Goblin', false);
    const { store } = table.gm;
    roll(store, table.idOf('Goblin'), code('physicalAttack'), ['wren']);
    rollForThem(store);
    expect(rollsOf(store, 'wren')[0]).toMatchObject({ actor: { name: 'Goblin' } });
    expect(rollsOf(store, 'wren')[0].irregular).toBeUndefined();
  });

  test('can begin in sight', async () => {
    const table = await ambush(spider(9));
    table.hide('Spider');
    await table.network.pass();
    await table.next(table.wren);
    expect(table.turns()).toEqual(['1 Spider', '1 Bram']);
  });

  test('goes with it when it is removed', async () => {
    const table = await ambush([spider(9), 1, true]);
    perform(table.gm.store, { kind: 'remove', targets: [table.idOf('Spider')] });
    expect(table.turns()).toEqual(['1 Wren', '1 Wren']);
  });

  test('that begins in sight and is the round’s last gives the players the next round, until it is undone', async () => {
    const table = await ambush(spider());
    await table.next(table.wren);
    await table.next(table.bram);
    table.hide('Spider');
    await table.network.pass();
    expect(table.turns()).toEqual(['1 Spider', '2 Wren']);
    await table.replay(undo, table.gm);
    expect(table.turns()).toEqual(['1 Spider', '1 Spider']);
    await table.replay(redo, table.gm);
    await table.next();
    expect(table.turns()).toEqual(['2 Wren', '2 Wren']);
  });

  test('is kept open when the GM undoes its revealing', async () => {
    const table = await ambush([spider(), 1, true]);
    table.hide('Spider', false);
    await table.next(table.wren);
    await table.next(table.bram);
    await table.replay(undo, table.gm);
    expect(table.turns()).toEqual(['1 Spider', '2 Wren']);
  });

  test('is played twice running by the last of one round who is first in the next', async () => {
    const table = await ambush([goblin(), 1, true]);
    table.orderByPerception();
    await table.next(table.wren);
    table.gm.dice(2, 1, 6);
    await table.next(table.bram);
    await table.next();
    expect(table.turns()).toEqual(['2 Goblin', '2 Wren']);
  });
});

describe('a player’s undo of End turn', () => {
  const slowed = { kind: 'effect', effect: { name: 'Slowed', bonus: '0', codes: [], turns: 3 } };

  test('leaves a hidden turn that was played as it is, and does not give it again', async () => {
    const table = await ambush([spider(3), 1, true]);
    perform(table.gm.store, { kind: 'deliver', targets: [table.idOf('Spider')], payload: slowed });
    await table.next(table.wren);
    roll(table.gm.store, table.idOf('Spider'), code('stealth'));
    await table.next();
    await table.replay(undo, table.wren);
    expect([told(table.wren.store), table.turns()]).toEqual(['Undone: end turn', ['1 Wren', '1 Wren']]);
    await table.next(table.wren);
    expect([table.turns(), table.fighter('Spider').sheet.effects[0].turns]).toEqual([['1 Bram', '1 Bram'], 2]);
  });

  test('gives a hidden turn that was not yet played when its place comes again', async () => {
    const table = await ambush([spider(3), 1, true]);
    await table.next(table.wren);
    await table.replay(undo, table.wren);
    expect(table.turns()).toEqual(['1 Wren', '1 Wren']);
    await table.next(table.wren);
    expect(table.turns()).toEqual(['1 Spider', '1 Bram']);
  });

  test.each([true, false])('remembers a turn played in the round that it takes back (hidden: %s)', async (hidden) => {
    const table = await ambush([spider(9), 1, true]);
    for (const player of [undefined, table.wren, table.bram, undefined]) await table.next(player);
    await table.replay(undo, table.bram);
    expect(table.turns()).toEqual(['1 Bram', '1 Bram']);
    table.hide('Spider', hidden);
    await table.next(table.bram);
    expect(table.turns()).toEqual(['2 Wren', '2 Wren']);
    await table.next(table.wren);
    await table.next(table.bram);
    expect(table.turns()[0]).toBe('3 Spider');
  });

  test('is taken after the hidden have come and gone, with their Perception rolled', async () => {
    const table = await ambush([goblin(), 1, true]);
    table.orderByPerception();
    await table.next(table.wren);
    table.gm.dice(1, 6, 3);
    await table.next(table.bram);
    perform(table.gm.store, { kind: 'remove', targets: [table.idOf('Goblin')] });
    joinEncounter(table.gm.store, table.encounter.id, [{ character: spider(9), count: 1, hidden: true }]);
    await table.replay(undo, table.bram);
    expect(table.turns()).toEqual(['1 Bram', '1 Bram']);
  });

  test('brings back the old round’s order, though someone hidden was moved in the new one', async () => {
    const table = await ambush([goblin(), 1, true]);
    table.gm.dice(6, 1, 3);
    table.orderByPerception();
    for (const player of [table.wren, table.bram]) await table.next(player);
    await table.next(table.wren);
    table.gm.dice(1, 6, 3);
    await table.next(table.bram);
    moveCombatant(table.gm.store, table.encounter.id, table.fighter('Goblin'), 0);
    await table.replay(undo, table.bram);
    expect(table.wren.seat.view.people.map(({ face }) => face.name)).toEqual(['Wren', 'Bram']);
  });
});

test('players get the fallen in the order of their falls, whether those are hidden since or gone', async () => {
  const table = await ambush([goblin(), 2]);
  for (const name of ['Goblin 2', 'Goblin 1'])
    perform(table.gm.store, { kind: 'deliver', targets: [table.idOf(name)], amount: 17 });
  table.hide('Goblin 1');
  const { encounter, gm } = table;
  const { ending } = reportOf(encounter, gm.store.repository.characters.records, logOf(gm.store, encounter.id));
  expect(ending.fallen).toEqual(['Goblin 2', 'Goblin 1']);
});

test('a hero who gets quicker moves up, wherever the GM has put someone hidden, who stays there', async () => {
  const table = await ambush([spider(), 1, true]);
  const { store } = table.gm;
  const order = ({ repository: { encounters, characters } }) =>
    fightersOf([...encounters.records.values()][0], characters.records).map(({ sheet }) => sheet.name);
  moveCombatant(store, table.encounter.id, table.fighter('Spider'), 1);
  expect(order(store)).toEqual(['Wren', 'Spider', 'Bram']);
  edit(store, 'bram', 'edit', (each) => ({ ...each, characteristics: { ...each.characteristics, speed: 30 } }));
  await table.network.pass();
  expect(table.wren.seat.view.people.map(({ face }) => face.name)).toEqual(['Bram', 'Wren']);
  const restored = await profile().open();
  await importText(restored, await exported(() => exportAll(store)));
  for (const each of [store, restored]) expect(order(each)).toEqual(['Bram', 'Wren', 'Spider']);
});

test('a newcomer’s place does not depend on where the GM has put someone hidden', async () => {
  const table = await ambush([spider(), 1, true]);
  moveCombatant(table.gm.store, table.encounter.id, table.fighter('Spider'), 0);
  joinEncounter(table.gm.store, table.encounter.id, [
    { character: goblin({ characteristics: { speed: 3 } }), count: 1 },
  ]);
  await table.network.pass();
  expect(table.wren.seat.view.people.map(({ face }) => face.name)).toEqual(['Wren', 'Goblin', 'Bram']);
});

test.each([
  ['merely had its turn passed', false, ['Goblin 1', 'Goblin 2']],
  ['has rolled in sight', true, ['Goblin 1', 'Goblin 3']],
])('the numbers that players see once a copy hides that %s', async (_, rolls, names) => {
  const table = await ambush([goblin(), 3]);
  if (rolls) roll(table.gm.store, table.idOf('Goblin 2'), code('stealth'));
  for (let turn = 0; turn < 6; turn++) await table.next();
  table.hide('Goblin 2');
  await table.network.pass();
  expect(table.wren.seat.view.people.slice(2).map(({ face }) => face.name)).toEqual(names);
});

test('Roll for the GM only is still on after a reload', async () => {
  const table = await evening(hero('Wren'), hero('Bram'));
  const [wren, bram] = table.players;
  wren.seat.session.setForGmOnly(true);
  await wren.reload();
  await table.settle();
  roll(wren.store, 'wren', code('stealth'));
  await table.network.pass();
  expect([wren.seat.isForGmOnly, rollsOf(table.gm.store, 'wren').length, bram.seat.view.latest]).toEqual([
    true,
    1,
    undefined,
  ]);
});

describe('a target that the GM keeps', () => {
  const lift = { kind: 'characteristic', characteristic: 'strength' };

  test('stays kept in a karma reroll', async () => {
    const { gm, network, players } = await evening(dieCoded({ id: 'wren', name: 'Wren', karma: 3 }));
    const [wren] = players;
    requestRoll(gm.store, {
      kind: 'groupCheck',
      targets: ['wren'],
      intent: lift,
      against: { kind: 'total', total: 77 },
    });
    rollForThem(gm.store);
    await network.pass();
    requestRoll(wren.store, { kind: 'roll', actor: 'wren', cause: shown(wren.store).id, intent: { kind: 'reroll' } });
    await network.pass();
    expect(rollsOf(wren.store).map(({ roll }) => roll.against.kind)).toEqual(['secret', 'secret']);
  });

  test.each([
    ['GM', 'secret'],
    ['player', 'total'],
  ])('is not one that the %s typed for the player’s own roll', async (who, kind) => {
    const { gm, network, players } = await evening(hero('Wren'));
    const [wren] = players;
    roll(wren.store, 'wren', code('stealth'));
    await network.pass();
    const { id } = shown(wren.store);
    perform((who === 'GM' ? gm : wren).store, { kind: 'answer', cause: id, word: { kind: 'total', total: 77 } });
    await network.pass();
    expect([shown(wren.store).roll.against.kind, judge(shown(wren.store).roll).outcome]).toEqual([kind, 'failure']);
  });
});

test('a player whose hero is taken out of the party sees no more of it', async () => {
  const table = await ambush(goblin());
  leaveParty(table.gm.store, table.gm.host.partyId, table.gm.sheet('bram'));
  await table.settle();
  await table.bram.reload();
  await table.settle();
  expect(table.bram.seat.view).toMatchObject({ people: [], verdicts: [] });
  expect(table.bram.seat.view.fight).toBeUndefined();
  expect(table.wren.seat.view.people).not.toEqual([]);
});
