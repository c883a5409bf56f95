import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playersViewOf } from '../../src/play/encounter/players-view';
import { withHidden as withHiding } from '../../src/play/encounter/public-names';
import { actingIn, fightersOf, roundOf } from '../../src/play/encounter/turns';
import { eveningOf } from '../../src/play/log/calendar';
import { newsOf } from '../../src/play/log/news';
import { accountsOf, reportOf } from '../../src/play/party/report';
import { exportOne } from '../../src/store/files/exporting';
import { perform } from '../../src/store/play/commands';
import { typeOpponent } from '../../src/store/play/next-roll';
import { requestRoll, roll, rollForThem } from '../../src/store/play/rolling';
import { shownOffers } from '../../src/store/play/scene';
import { editEncounter } from '../../src/store/records/edits';
import { createEncounter, joinEncounter, moveCombatant, setHidden } from '../../src/store/records/encounters';
import { addRecords } from '../../src/store/records/roster';
import { redo, undo } from '../../src/store/records/undo';
import { seeded } from '../characters';
import { accept, code, exported, linesOf, logOf, told as toastOf } from '../play';
import { evening, goblin, hero } from './evening';

// The same fight is played twice, once with foes who stay hidden and touch nobody. Players can tell no difference.
// Both have the same goblins, whom the GM hides and reveals at any moment.

const ID_KEYS = /^(id|cause|abridges|acting|encounter|party|who|turn|hero)$/;
const CLOCK_KEYS = /^(at|order|since|revision|digest)$/;

/** Leaves out the clock, and numbers the ids as they come, since those are drawn at random. */
function comparable(value) {
  const ids = new Map();
  const numbered = (id) => ids.get(id) ?? (ids.set(id, ids.size), ids.size - 1);
  const replace = (key, each) => {
    if (CLOCK_KEYS.test(key)) return undefined;
    if ((key === 'who' || key === 'covers') && Array.isArray(each)) return each.map(numbered);
    return ID_KEYS.test(key) && key !== 'who' && typeof each === 'string' ? numbered(each) : each;
  };
  return JSON.parse(JSON.stringify(value, replace));
}

async function play({ turnOrder, hiding, lurks, moves }, withHidden) {
  const table = await evening(hero('Wren'), hero('Bram', { characteristics: { speed: 2 } }));
  const { gm, players, network } = table;
  const { characters, logCache } = gm.store.repository;
  const seen = goblin({ health: 4, characteristics: { speed: 3 } });
  const hidden = hiding.map((speed, at) =>
    speed === 'kin' ? seen : goblin({ id: `spider${at}`, name: 'Spider', characteristics: { speed } }),
  );
  const lurker = goblin({ id: 'lurker', name: 'Lurker', characteristics: { speed: lurks } });
  const latecomer = goblin({ id: 'bat', name: 'Bat', characteristics: { speed: 4 } });
  addRecords(gm.store, 'add', [...new Set([seen, lurker, latecomer, ...hidden])]);
  createEncounter(gm.store);
  editEncounter(gm.store, table.encounter.id, 'rules', (each) => ({ ...each, houseRules: { turnOrder } }));
  joinEncounter(gm.store, table.encounter.id, [
    ...(withHidden ? hidden.map((character) => ({ character, count: 1, hidden: true })) : []),
    { character: seen, count: 2 },
    { character: lurker, count: 1, hidden: true },
  ]);
  /** The foes who are in both fights. */
  const shared = new Set(table.encounter.combatants.slice(-3).map(({ id }) => id));

  const fighters = () => fightersOf(table.encounter, characters.records);
  const entries = () => logOf(gm.store, table.encounter.id);
  const screen = () => playersViewOf(table.encounter, characters.records, logCache.log, entries());
  function sentences() {
    const [tonight, heroes] = [eveningOf(gm.store.world.now()), ['wren', 'bram']];
    const { happenings } = newsOf({ log: logCache.log, logs: [entries()], fight: table.encounter, heroes, tonight });
    return happenings.map(({ text }) => text);
  }
  const goblins = () =>
    screen()
      .fighters.filter(({ face }) => face.role === 'foe')
      .toSorted((a, b) => a.face.name.localeCompare(b.face.name));
  const acting = () => screen().fighters.find(({ isActing }) => isActing);

  const fighter = (id) => fighters().find((each) => each.id === id);
  const extras = () => fighters().filter(({ id, hidden }) => hidden && !shared.has(id));
  /** The foe that is acting or, failing one, any in sight. */
  const foeToHide = (pick) => (goblins().find(({ isActing }) => isActing) ?? goblins()[pick % goblins().length])?.id;

  const played = [];
  function playHiddenTurns() {
    for (let each; (each = actingIn(table.encounter, fighters()))?.hidden;) {
      expect(played).not.toContain(`${roundOf(table.encounter)} ${each.id}`);
      played.push(`${roundOf(table.encounter)} ${each.id}`);
      roll(gm.store, each.id, code('stealth'));
      perform(gm.store, { kind: 'shift', actor: each.id, vital: 'health', by: -1 });
      perform(gm.store, { kind: 'nextTurn' });
    }
  }

  let lastToEnd;
  const MOVES = {
    async endTurn() {
      const player = players.find((each) => each.sheet().id === acting().id);
      lastToEnd = player ?? lastToEnd;
      if (player) player.seat.session.endTurn();
      else perform(gm.store, { kind: 'nextTurn', actor: acting().id });
    },
    async attack(pick) {
      const [player, foe] = [players[pick % 2], goblins()[(pick >> 1) % goblins().length]];
      if (!foe) return;
      typeOpponent(player.store, foe.face.name);
      player.store.rolling.setState({ waiting: undefined });
      requestRoll(player.store, {
        kind: 'roll',
        actor: player.sheet().id,
        intent: code('physicalAttack'),
        isAdvised: true,
      });
    },
    async foeAttacks(pick) {
      const foe = goblins()[(pick >> 1) % goblins().length];
      if (!foe) return;
      const targets = [players[pick % 2].sheet().id];
      requestRoll(gm.store, { kind: 'roll', actor: foe.id, targets, intent: code('physicalAttack'), isAdvised: true });
      rollForThem(gm.store);
      if (shownOffers(gm.store)?.next?.kind === 'deliver') accept(gm.store);
    },
    async wound(pick) {
      const foe = goblins()[(pick >> 1) % goblins().length];
      if (foe) perform(gm.store, { kind: 'deliver', actor: 'wren', targets: [foe.id], amount: 2 + 2 * (pick % 2) });
    },
    async remove(pick) {
      const foe = goblins()[(pick >> 1) % goblins().length];
      if (foe?.isDown || goblins().length > 1) perform(gm.store, { kind: 'remove', targets: [foe.id] });
    },
    async hiddenTurns() {
      playHiddenTurns();
    },
    async hide(pick) {
      const id = foeToHide(pick);
      if (id) setHidden(gm.store, table.encounter.id, [fighter(id)], true);
    },
    /** A foe hides for good in one fight, and in the other is gone without a word. */
    async vanish(pick) {
      const id = foeToHide(pick);
      if (!shared.delete(id)) return;
      if (withHidden) return setHidden(gm.store, table.encounter.id, [fighter(id)], true);
      editEncounter(gm.store, table.encounter.id, 'hide', (each) => withHiding(each, [id], true, entries()));
      perform(gm.store, { kind: 'remove', targets: [id] });
    },
    async reveal(pick) {
      const waiting = [...shared].map(fighter).filter((each) => each?.hidden);
      if (waiting.length > 0) setHidden(gm.store, table.encounter.id, [waiting[pick % waiting.length]], false);
    },
    async extraJoins() {
      if (withHidden) joinEncounter(gm.store, table.encounter.id, [{ character: latecomer, count: 1, hidden: true }]);
    },
    async extraLeaves(pick) {
      const id = extras()[pick % extras().length]?.id;
      if (id) perform(gm.store, { kind: 'remove', targets: [id] });
    },
    async extraMoves(pick) {
      const extra = extras()[0];
      if (extra) moveCombatant(gm.store, table.encounter.id, extra, pick * 2);
    },
    async undo(pick) {
      undo((lastToEnd ?? players[pick % 2]).store);
    },
    async redo(pick) {
      redo((lastToEnd ?? players[pick % 2]).store);
    },
  };

  const told = [];
  async function step(faces, act, isAttack) {
    // The hidden roll Perception last, and all get the same, so that it does not matter how many of them there are.
    const inSight = faces.slice(0, screen().fighters.length - 1);
    const loaded = isAttack ? [...faces, ...faces] : [...inSight, ...Array(60).fill(2)];
    for (const each of [gm, ...players]) each.onlyDice(...loaded);
    await act();
    await network.pass();
    if (table.encounter.round > 0) expect(acting()).toBeDefined();
    told.push([
      screen(),
      sentences(),
      players.map(({ seat, store }) => [seat.view, seat.news, seat.spoken, linesOf(store), toastOf(store)]),
    ]);
  }
  await step([1, 2, 3, 4], () => perform(gm.store, { kind: 'start' }));
  for (const { move, pick, faces } of moves)
    for (const each of move.split(' ')) await step(faces, () => MOVES[each](pick), /attack/i.test(each));
  const accounts = accountsOf(table.encounter, fighters(), reportOf(table.encounter, characters.records, entries()));
  await step([1], () =>
    perform(gm.store, { kind: 'endFight', targets: [], gold: 0, silver: 0, items: [], ...accounts }),
  );

  const { log } = JSON.parse(await exported(() => exportOne(gm.store, gm.sheet('wren'))));
  const kept = players.map((each) => [logOf(each.store), each.sheet().journal.map(({ text }) => text)]);
  for (const each of [gm, ...players]) await each.shut();
  return comparable({ told, kept, log });
}

/** A turn is ended and taken back, with something unseen in between. */
const takingBack = fc
  .tuple(
    fc.constantFrom('hiddenTurns', 'hiddenTurns', 'extraJoins', 'extraLeaves', 'extraMoves'),
    fc.constantFrom('', ' redo', ' hiddenTurns redo', ' hide redo', ' undo'),
  )
  .map(([unseen, after]) => `endTurn ${unseen} undo${after}`);

const fights = fc.record({
  turnOrder: fc.constantFrom('speed', 'perception'),
  hiding: fc.array(fc.oneof(fc.constant('kin'), fc.constantFrom(0, 4, 9)), { minLength: 1, maxLength: 3 }),
  lurks: fc.constantFrom(0, 4, 9),
  moves: fc.array(
    fc.record({
      move: fc.oneof(
        { weight: 3, arbitrary: fc.constant('endTurn') },
        { weight: 2, arbitrary: fc.constantFrom('attack', 'foeAttacks', 'wound', 'wound', 'remove', 'hiddenTurns') },
        { weight: 2, arbitrary: fc.constantFrom('hide', 'reveal', 'endTurn hide', 'endTurn vanish', 'endTurn reveal') },
        { weight: 2, arbitrary: takingBack },
      ),
      pick: fc.nat(3),
      faces: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 6, maxLength: 6 }),
    }),
    { minLength: 8, maxLength: 24, size: 'max' },
  ),
});

test(
  'a hidden foe that touches nobody changes no screen, view, sentence, log, journal or file',
  { timeout: 300_000 },
  () =>
    fc.assert(
      fc.asyncProperty(fights, async (fight) => {
        const [withHidden, without] = [await play(fight, true), await play(fight, false)];
        for (const [at, each] of withHidden.told.entries()) expect(each, `step ${at}`).toEqual(without.told[at]);
        expect(withHidden).toEqual(without);
      }),
      { ...seeded(60), endOnFailure: true },
    ),
);
