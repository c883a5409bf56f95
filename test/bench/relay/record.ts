// Plays a fight on real sheets, and writes down the encrypted frames that pass, for the load to send again.
import { mkdirSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ATTACK } from '../../../src/play/aim';
import { ambushers } from '../../../src/rules/examples/ambush';
import { exampleHeroes } from '../../../src/rules/examples/heroes';
import { perform } from '../../../src/store/play/commands';
import { roll } from '../../../src/store/play/rolling';
import { shownOffers } from '../../../src/store/play/scene';
import { BEAT_MS } from '../../../src/table/seat/player-end';
import { evening } from '../../table/evening';

const SEATS = 6;
const ROUNDS = 2;

test('records a fight', async () => {
  const examples = exampleHeroes('level');
  const heroes = Array.from({ length: SEATS }, (_, at) => ({
    ...examples[at % examples.length],
    id: `hero${at}`,
    name: `Hero ${at}`,
  }));
  const table = await evening(...heroes);
  const { network, gm, players } = table;
  await table.fight(...ambushers('level'));
  await table.settle(2);

  /** The frames that `act` sends, each with the `answers` that its arrival leads to. */
  async function framesOf(act) {
    const all = [];
    const sentBy = async (step) => {
      network.frames.length = 0;
      await step();
      await setImmediate();
      const sent = network.frames.map(({ event, name, frame }) => {
        const seat = heroes.findIndex((hero) => hero.name === name);
        return { isUp: event === 'up', seat, text: frame, answers: [] };
      });
      all.push(...sent);
      return sent;
    };
    const first = await sentBy(act);
    // They arrive in the order in which they were sent.
    for (const frame of all) frame.answers = await sentBy(() => network.pass(1));
    return first;
  }

  const clicks = [];
  const click = async (act) => clicks.push(await framesOf(act));
  while (table.encounter.round <= ROUNDS) {
    const { acting } = table.encounter;
    const player = players[heroes.findIndex(({ id }) => id === acting)];
    const { store } = player ?? gm;
    if (player) {
      const foes = [...player.seat.standIns.values()].filter(({ role }) => role === 'foe');
      const { id } = foes.findLast(({ name }) => table.fighter(name).sheet.health.current > 0) ?? foes[0];
      await click(() => roll(store, acting, ATTACK, [id]));
    } else {
      const at = clicks.length % SEATS;
      await click(() => roll(store, acting, ATTACK, [heroes[at].id]));
      await click(() => roll(players[at].store, heroes[at].id, players[at].seat.view.asked.intent));
    }
    const { from, targets: struck } = shownOffers(store)?.next ?? {};
    const apply = struck && { kind: 'deliver', actor: from.actor.id, cause: from.id, endsTurn: true };
    if (apply) await click(() => perform(store, { ...apply, targets: struck.map(({ id }) => id) }));
    if (table.encounter.acting === acting) await click(() => perform(gm.store, { kind: 'nextTurn' }));
  }
  const beats = await framesOf(table.beat);

  expect([beats.length, clicks.filter((frames) => frames.length === 0)]).toEqual([SEATS, []]);
  mkdirSync('test/.output', { recursive: true });
  writeFileSync('test/.output/relay-traffic.json', JSON.stringify({ beatMs: BEAT_MS, beats, clicks }));
});
