import { startTable } from '../../relay/processes/start.js';
import { floorClick, timeRoll } from '../measures.js';
import { compare, report } from '../report.js';
import { card, HERO, openWith, oppose, party, slowly, throttled } from '../stage.js';

const click = (page, name) => page.getByRole('button', { name }).first().click();

/** Ten dice of the hero's own, since a foe's are kept from the player. */
const VETERAN = {
  ...HERO,
  level: 10,
  characteristics: { ...HERO.characteristics, speed: 9 },
  effects: [{ name: 'Fury', bonus: '10d6', lasting: false }],
};
const OGRE = { name: 'Ogre', role: 'foe', level: 1, health: 900 };

/** Runs in the page. Tells the window of each message from the relay that is longer than a heartbeat's 520 letters. */
function announceLongMessages() {
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', ({ data }) => {
        if (data.length > 700) dispatchEvent(new Event('longmessage'));
      });
    }
  };
}

/** A GM with a long log, in a fight of twenty, and one of the heroes' players. */
async function seatedTable() {
  const relay = await startTable();
  const url = `http://127.0.0.1:${relay.port}/`;
  const heroes = [VETERAN, ...party(4).slice(1)];
  const ids = heroes.map(({ id }) => id);
  const gm = await openWith(url, { characters: heroes }, 5000, {
    characters: [OGRE],
    parties: [{ name: 'Lanterns', heroes: ids }],
    encounters: [{ name: 'Ambush', party: 'Lanterns', combatants: [...ids, { character: 'Ogre', count: 16 }] }],
  });
  const player = await openWith(url, { characters: [VETERAN] });
  const received = { bytes: 0 };
  player.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => (received.bytes += Buffer.byteLength(payload))),
  );

  await gm.evaluate(announceLongMessages);
  await click(gm, 'More');
  await click(gm, 'Host a table');
  await click(player, 'More');
  await click(player, 'Join a table');
  await player
    .getByLabel('Invitation', { exact: true })
    .fill(await gm.getByLabel('Invitation', { exact: true }).inputValue());
  await click(player, /^Join$/);
  for (const name of [/^Admit/, 'Done', 'Start']) await click(gm, name);
  await click(player, /^Ogre 1/);
  return { gm, player, received, stop: () => relay.stop() };
}

/** From the player's click until both screens have drawn the verdict. The two pages read one machine's clock. */
async function timeSharedVerdict({ gm, player }) {
  await player.evaluate(() =>
    addEventListener('click', ({ timeStamp }) => (window.clickedAt = performance.timeOrigin + timeStamp), {
      once: true,
      capture: true,
    }),
  );
  await gm.evaluate(() => {
    const result = document.querySelector('[aria-label=Result]');
    const earlier = result.firstElementChild;
    window.judged = new Promise((resolve) =>
      new MutationObserver((_, observer) => {
        if (result.firstElementChild === earlier || !result.querySelector('.verdict')) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.timeOrigin + performance.now())));
      }).observe(result, { subtree: true, childList: true }),
    );
  });
  const { verdict } = await timeRoll(player);
  return Math.max(verdict, (await gm.evaluate(() => window.judged)) - (await player.evaluate(() => window.clickedAt)));
}

/** The kB that the player is sent for an attack, its damage, applying it and ending the turn, heartbeats included. */
async function weighTurn({ player, received }) {
  const before = received.bytes;
  await card(player, 'Physical Attack').click();
  await click(player, 'Apply, end turn');
  await player.getByText('Your turn').waitFor({ state: 'hidden' });
  await player.waitForTimeout(500);
  return (received.bytes - before) / 1000;
}

/** On the GM's screen, from the arrival of the player's roll until its dice move. */
async function timeArrival({ gm, player }) {
  await gm.waitForTimeout(700);
  await gm.evaluate(() => {
    const result = document.querySelector('[aria-label=Result]');
    const earlier = result.firstElementChild;
    window.arrived = window.timeFrom('longmessage', () => result.firstElementChild !== earlier);
  });
  await timeRoll(player);
  return gm.evaluate(() => window.arrived);
}

export async function seat({ url }, floor) {
  const table = await seatedTable();
  const alone = await openWith(url, { characters: [VETERAN, OGRE] });
  await oppose(alone, 'Ogre');
  const rollWith = (hasFury) => async () => {
    await table.player.getByLabel('Fury +10d6').setChecked(hasFury, { force: true });
    return (await slowly(table.player, timeRoll)()).moving;
  };
  return {
    measures: {
      alone: async () => (await timeRoll(alone)).verdict,
      bare: await floorClick(floor),
      shared: () => timeSharedVerdict(table),
      twenty: rollWith(true),
      ten: rollWith(false),
      arrival: () => throttled(table.gm, 4, () => timeArrival(table)),
    },
    async tell({ alone: own, shared, bare, ten, twenty, arrival }) {
      compare('Seated, click to moving dice, 10, to the floor', ten, bare, 3.5);
      compare('Seated, click to moving dice, 20, to the floor', twenty, bare, 4.5);
      compare('Another player’s roll arriving, 20 combatants, to the floor', arrival, bare, 4);
      compare('A seated click to the verdict on both screens, to alone', shared, own, 1.2);
      report('Sent to a player for their turn, with 5,000 log entries', await weighTurn(table), 'kB', 10);
    },
    stop: table.stop,
  };
}
