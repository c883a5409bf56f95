import { expect, vi } from 'vitest';
import { sheetOf } from '../../src/play/encounter/encounter';
import { seededRandom } from '../../src/rules/dice/dice';
import { decode } from '../../src/save/import/bundle';
import { planImport } from '../../src/save/import/import-plan';
import { NO_UNMARKED } from '../../src/save/records/unmarked';
import { perform } from '../../src/store/play/commands';
import { showEncounter } from '../../src/store/screen/screen';
import { host, join } from '../../src/store/table/host-or-join';
import { BEAT_MS } from '../../src/table/seat/player-end';
import { character, valueOf } from '../characters';
import { closeTab, seat } from '../play';
import { played } from '../table/evening';
import { fakeNetwork } from '../table/network';
import { BY_A_GM, BY_A_PLAYER, handOutTwice, ON_A_HERO, takeBack } from './acts';
import { device } from './device';
import { expectHero, expectRelics, expectStash, MINIONS, MOST, newTally, START } from './tally';

// One campaign: a GM with two laptops and three players, of whom Wren has a phone too. Each hero's id is their name.

const HEROES = ['Wren', 'Bram', 'Cara'];
const [EVENINGS, STEPS_AN_EVENING, STEPS_A_WEEK] = [3, 22, 8];
const WEEK_MS = 7 * 24 * 3600_000;
const RELAY = 'http://relay.test/';

const newHero = (id) =>
  character({
    ...{ id, name: id, gold: START.gold, silver: START.silver },
    health: { current: START.health, max: MOST },
    akasha: START.akasha,
    minions: MINIONS.map((kind) => ({ id: kind, name: kind, cost: 3, health: MOST })),
    items: [
      { id: 'potions', name: 'Potion', count: START.potions },
      { id: 'arrows', name: 'Arrow', count: START.arrows },
    ],
  });

const CAMPAIGN = JSON.stringify({
  characters: [
    { id: 'lurker', name: 'SECRET Lurker', role: 'foe', health: { current: 1, max: START.health } },
    { id: 'thief', name: 'Thief', role: 'foe', health: 5 },
  ],
  parties: [
    {
      id: 'party',
      name: 'The Lanterns',
      heroes: HEROES,
      stash: { silver: START.silver, items: [{ id: 'potions', name: 'Potion', count: START.potions }] },
    },
  ],
  encounters: [
    { id: 'fight', party: 'party', combatants: [...HEROES, { character: 'lurker', hidden: true }] },
    { id: 'raid', party: 'party' },
    { id: 'lair', party: 'party', combatants: [...HEROES, 'thief'] },
  ],
});

const NOBODY = { characters: [], parties: [], encounters: [], reserved: [], unmarkedOf: () => NO_UNMARKED };

async function newWorld(seed, seen) {
  const next = seededRandom(seed);
  const random = (below) => next() % below;
  const world = {
    ...{
      seen,
      random,
      network: fakeNetwork(),
      tally: newTally(HEROES),
      dropped: new Map(),
      called: new Set(),
      mail: [],
    },
    clock: { time: Date.UTC(2026, 11, 26, 20) },
    newId: () => next().toString(16).padStart(8, '0') + next().toString(16).padStart(8, '0'),
    pick: (list) => list[random(list.length || 1)],
    /** Who is at the table, once there is one. */
    gm: undefined,
    seated: [],
    evening: 0,
    devices: () => [...world.gms, ...[...world.players.values()].flat()],
    async beat() {
      world.clock.time += BEAT_MS;
      vi.advanceTimersByTime(BEAT_MS);
      await world.network.pass();
    },
    /** Mends every line, and lets all that is due arrive. The GM admits whoever asks. */
    async settle() {
      world.network.mend();
      await world.network.pass();
      for (let beats = 0; beats < 8 && (beats < 1 || !isQuiet(world)); beats++) {
        for (const { id } of world.gm.host?.joinRequests ?? []) admit(world, id);
        await world.beat();
      }
    },
  };
  world.gms = [await device('GM A', world), await device('GM B', world)];
  world.players = new Map();
  for (const id of HEROES) {
    const laptop = await device(id, world);
    seat(laptop.store, newHero(id));
    world.players.set(id, [laptop]);
    await world.gms[0].receive(await laptop.link(id));
  }
  await world.gms[0].receive(CAMPAIGN);
  showEncounter(world.gms[0].store, 'fight');
  perform(world.gms[0].store, { kind: 'start' });
  world.foeId = world.gms[0].store.repository.encounters.latest('fight').combatants.at(-1).id;
  await world.gms[1].receive(await world.gms[0].backup());
  world.oldBackups = [await world.players.get('Wren')[0].backup()];
  await restoreBackup(world);
  return world;
}

function admit(world, id) {
  world.gm.host.session.admit(id);
  world.gm.undoable = [];
}

const isInStep = (world, [id, player]) =>
  player.seat?.status === 'connected' &&
  JSON.parse(player.store.repository.staged(`seat of ${id}`)).state.requests.length === 0 &&
  JSON.stringify(played(player.sheet(id)).items) === JSON.stringify(played(world.gm.sheet(id)).items) &&
  ['gold', 'silver', 'concept'].every((key) => player.sheet(id)[key] === world.gm.sheet(id)[key]) &&
  ['health', 'akasha'].every((key) => player.sheet(id)[key].current === world.gm.sheet(id)[key].current);

const isQuiet = (world) => world.seated.every((pair) => isInStep(world, pair));

/** An old backup of Wren's goes into a new browser, which she uses from then on as her second device. */
async function restoreBackup(world) {
  const own = world.players.get('Wren');
  const phone = await device(`Wren's phone ${own.length}`, world);
  await phone.receive(world.pick(world.oldBackups));
  own.splice(1, 0, phone);
  world.seen.restored++;
}

/** After every step: whatever has changed can be exported and read again, and nothing secret has left its owner. */
async function checkSafety(world) {
  for (const each of world.devices()) {
    const { characters, parties, encounters } = each.store.saved.getState();
    const records = [characters, parties, encounters];
    if (each.checked?.every((map, at) => map === records[at])) continue;
    each.checked = records;
    const [text, told] = [await each.backup(), each.told.pop()];
    expect(told).toMatch(/^Exported/);
    valueOf(planImport(valueOf(decode(text)), NOBODY, new Map(), world.newId));
    const owner = HEROES.find((id) => each.name.startsWith(id));
    const leak = (owner ? new RegExp(`SECRET|PRIVATE-(?!${owner})`) : /PRIVATE/).exec(text);
    expect(leak?.[0], `the backup of ${each.name}`).toBeUndefined();
  }
  world.network.frames.length = 0;
  for (const [name, texts] of [...world.network.recorded, ...world.network.sent]) {
    const secret = name.startsWith('Wren') ? /SECRET|PRIVATE-(Bram|Cara)/ : /SECRET|PRIVATE/;
    for (const text of texts.splice(0)) if (secret.test(text)) expect.unreachable(`A secret was sent: ${text}`);
  }
}

function act(world, [hero, device]) {
  const acts = world.gms.includes(device) ? BY_A_GM : BY_A_PLAYER;
  return world.pick(Object.values(acts))(world, device, hero ?? world.pick(HEROES));
}

const atTheTable = (world) => world.pick([[undefined, world.gm], [undefined, world.gm], ...world.seated]);

function anywhere(world) {
  const hero = world.pick([...HEROES, 'Wren', undefined, undefined]);
  return [hero, world.pick(hero ? world.players.get(hero).slice(0, 2) : world.gms)];
}

/** Neither store takes a change. Only the other end has it, when the page is reloaded and plays on at once. */
async function loseBothStores(world) {
  const [hero = world.pick(HEROES), each] = atTheTable(world);
  await world.settle();
  await each.freeStorage();
  each.fillStorage(true);
  ON_A_HERO.coins(world, each, hero);
  await world.settle();
  await each.reload();
  await each.freeStorage();
  ON_A_HERO.coins(world, each, hero);
  world.seen.storesLost++;
}

/** A link or a backup goes to whoever may have it. It arrives at some later step, and perhaps more than once. */
async function post(world) {
  const [hero, from] = anywhere(world);
  const about = hero ?? world.pick(HEROES);
  const own = (hero ? world.players.get(hero).slice(0, 2) : world.gms).filter((each) => each !== from);
  if (own.length > 0 && world.random(2)) {
    const text = await from.backup();
    if (hero === 'Wren') world.oldBackups.push(text);
    return world.mail.push([own[0], text]);
  }
  world.mail.push([world.pick(hero ? world.gms : world.players.get(about).slice(0, 2)), await from.link(about)]);
}

async function deliver(world) {
  const letter = world.pick(world.mail);
  if (!letter) return;
  if (world.random(3)) world.mail.splice(world.mail.indexOf(letter), 1);
  await letter[0].receive(letter[1]);
  world.seen.letters++;
}

const IN_AN_EVENING = [
  [10, (world) => act(world, atTheTable(world))],
  [2, (world) => takeBack(world, atTheTable(world)[1])],
  [5, (world) => world.network.pass(1 + world.random(8))],
  [3, (world) => world.network[world.pick(['lose', 'delay', 'repeat'])](world.random(9))],
  [1, (world) => world.beat()],
  [1, (world) => world.network.cut(atTheTable(world)[1].name)],
  [1, (world) => world.network.mend()],
  [1, (world) => atTheTable(world)[1].reload()],
  [1, (world) => (world.random(2) ? atTheTable(world)[1].fillStorage(false) : loseBothStores(world))],
  [1, (world) => (world.random(2) ? post(world) : deliver(world))],
];

const IN_A_WEEK = [
  [6, (world) => act(world, anywhere(world))],
  [1, (world) => takeBack(world, anywhere(world)[1])],
  [3, post],
  [3, deliver],
  [1, (world) => (world.random(3) ? anywhere(world)[1].reload() : restoreBackup(world))],
];

async function takeSteps(world, weighted, count) {
  const steps = weighted.flatMap(([weight, step]) => Array(weight).fill(step));
  for (let taken = 0; taken < count; taken++) {
    await world.pick(steps)(world);
    await checkSafety(world);
  }
}

async function openTable(world, gm, seated) {
  Object.assign(world, { gm, seated, evening: world.evening + 1 });
  showEncounter(gm.store, 'fight');
  await host(gm.store, gm.around, 'party', RELAY);
  await world.network.pass();
  for (const [heroId, player] of seated) {
    const isSameTable = player.lastGm === gm && world.random(2);
    await join(
      player.store,
      player.around,
      { role: 'player', heroId },
      isSameTable ? undefined : { relay: RELAY, code: gm.host.code },
    );
    player.lastGm = gm;
  }
  await world.settle();
}

/** The table closes with whatever is still on its way, unless it is made to `finish` first. */
async function closeTable(world, finish) {
  if (finish) {
    await world.settle();
    for (const [id, player] of world.seated) {
      expect(player.seat.status, player.name).toBe('connected');
      expect(played(player.sheet(id)), `${player.name} at the table`).toEqual(played(world.gm.sheet(id)));
    }
  } else world.seen.unfinished++;
  world.network.cut();
  world.gm.host.session.close();
  for (const [, player] of world.seated) player.seat.session.leave();
  await world.network.pass();
  world.clock.time += WEEK_MS;
  for (const each of world.devices()) await each.freeStorage();
}

/** Passes everything round by files and links, and holds every device to the tally. */
async function checkTally(world) {
  const [first, second] = world.gms;
  await first.receive(await second.backup());
  // A hero's link can show the GM that a thing is in two places, and the other hero then has to hear of it.
  for (const [id, devices] of world.players) for (const each of devices) await first.receive(await each.link(id));
  for (const [id, [laptop, ...others]] of world.players) {
    for (const other of others) await laptop.receive(await other.backup());
    await first.receive(await laptop.link(id));
    await laptop.receive(await first.link(id));
    for (const other of others) await other.receive(await laptop.backup());
    for (const each of [laptop, ...others]) expectHero(each, id, world.tally, true);
  }
  await second.receive(await first.backup());
  for (const gm of world.gms) {
    const { characters, parties, encounters } = gm.store.repository;
    const fight = encounters.latest('fight');
    for (const id of HEROES) expectHero(gm, id, world.tally, false);
    expect([characters.records.size, parties.records.size, encounters.records.size]).toEqual([5, 1, 3]);
    expectStash(gm, world.tally);
    expectRelics(gm, world.tally);
    expect(parties.latest('party').notes.split('\n')).toEqual(expect.arrayContaining([...world.tally.partyNotes]));
    expect(sheetOf(fight, fight.combatants.at(-1), characters.records).health.current).toBe(world.tally.foeHealth);
  }
}

/** With all devices in step, a player and a GM each spend Akasha and then take the same night's rest, apart. */
function restOnBothSides(world) {
  const hero = world.pick(HEROES);
  for (const each of [world.pick(world.players.get(hero)), world.pick(world.gms)]) {
    ON_A_HERO.spend(world, each, hero);
    perform(each.store, { kind: 'newDay', actor: hero });
    each.undoable = [];
    Object.assign(world.tally.heroes.get(hero), { akasha: START.akasha, health: MOST });
  }
  const { minions } = world.tally.heroes.get(hero);
  for (const kind of minions.keys()) minions.set(kind, 0);
  // A wound on every device keeps later healing clear of the maximum.
  for (const each of [...world.players.get(hero), ...world.gms]) {
    perform(each.store, { kind: 'shift', actor: hero, vital: 'health', by: -100 });
    each.undoable = [];
    world.tally.heroes.get(hero).health -= 100;
  }
  world.seen.rests++;
}

/** Plays the history that a seed gives. It throws where the product is wrong, and counts in `seen` what it has tried. */
export async function playHistory(seed, seen) {
  const world = await newWorld(seed, seen);
  const company = () => [
    world.pick(world.gms),
    HEROES.map((id) => [id, world.pick(world.players.get(id).slice(0, 2))]),
  ];
  let [next, hasRested] = [company(), false];
  for (let evening = 1; evening <= EVENINGS; evening++) {
    await openTable(world, ...next);
    await takeSteps(world, IN_AN_EVENING, STEPS_AN_EVENING);
    // A gift that waits for its answer is asked for again only at the same table, from the same device.
    const meetsAgain = evening < EVENINGS && world.random(2);
    await closeTable(world, !meetsAgain);
    await takeSteps(world, IN_A_WEEK, STEPS_A_WEEK);
    if (meetsAgain) continue;
    next = company();
    if (world.random(2)) await handOutTwice(world);
    if (evening < EVENINGS && (hasRested || world.random(3))) continue;
    await checkTally(world);
    if (evening < EVENINGS) {
      restOnBothSides(world);
      hasRested = true;
    }
  }
  for (const each of world.devices()) closeTab(each.store);
}
