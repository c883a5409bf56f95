import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createClient } from 'redis';
import { freePort, start, startRedis, startTable } from '../../relay/processes/start.js';
import { dialBare, dialRelay } from './dial.js';
import { Load } from './load.js';

const TABLES = Number(process.env.BENCH_TABLES ?? 1000);
/** Two relays, Redis and the clients share the machine, so they get fewer tables. */
const TABLES_ON_REDIS = Math.ceil(TABLES / 2);
const PLAY_MS = Number(process.env.BENCH_SECONDS ?? 20) * 1000;
const WARM_MS = 4000;
const BEHIND_MS = 10;

const PROBE = ['--import', new URL('probe.js', import.meta.url).href];
const stdio = ['ignore', 'pipe', 'pipe', 'ipc'];
const sum = (values) => values.reduce((total, value) => total + value, 0);

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

function recordTraffic() {
  execFileSync('npx', ['vitest', 'run', '--config', here('vitest.config.ts')]);
  return JSON.parse(readFileSync(here('../../.output/relay-traffic.json'), 'utf8'));
}

const newRelay = (...args) => startTable(['--trust-proxy', ...args], { nodeArgs: PROBE, stdio });

async function newBare() {
  const port = await freePort();
  const args = [...PROBE, fileURLToPath(new URL('bare.js', import.meta.url)), `${port}`];
  return { ...(await start(process.execPath, args, 'Listening', { stdio })), port };
}

async function usageOf({ child }) {
  child.send('usage');
  return (await once(child, 'message', { signal: AbortSignal.timeout(30_000) }))[0];
}

const cpuOf = async (server) => (await usageOf(server)).cpuMs;

/** Plays, and gives the share of one core that each of `meters` took meanwhile. */
async function coresDuring(load, ms, ...meters) {
  const read = () => Promise.all(meters.map((meter) => meter()));
  const [before, from] = [await read(), performance.now()];
  await load.play(ms);
  const [after, to] = [await read(), performance.now()];
  return after.map((cpuMs, at) => (cpuMs - before[at]) / (to - from));
}

const percent = (cores) => `${(100 * cores).toFixed(1)}%`;

async function steady(traffic, server, dial) {
  const load = new Load(traffic, (end) => dial(server.port, end));
  try {
    const idleMb = (await usageOf(server)).peakMb;
    await load.seat(TABLES);
    await load.play(WARM_MS);
    await load.settle();
    Object.assign(load, { delays: [], bytes: 0 });
    // A server that falls behind is charged for all of the work, however long it takes.
    const before = await cpuOf(server);
    await load.play(PLAY_MS);
    await load.settle();
    const cores = ((await cpuOf(server)) - before) / PLAY_MS;
    const delays = load.delays.toSorted((a, b) => a - b);
    return {
      cores,
      idleMb,
      peakMb: (await usageOf(server)).peakMb,
      median: delays[Math.floor(delays.length / 2)],
      slow: delays[Math.floor(delays.length * 0.99)],
      lost: load.inFlight.size,
      sent: load.sent,
      drops: load.drops,
      kbPerTable: load.bytes / PLAY_MS / TABLES,
    };
  } finally {
    load.close();
    await server.stop();
  }
}

async function oneRelay(traffic, report) {
  const bare = await steady(traffic, await newBare(), dialBare);
  const relay = await steady(traffic, await newRelay(), dialRelay);
  const { lost, sent, drops, kbPerTable } = relay;
  const amount = `of ${sent}, ${drops} connections dropped, ${kbPerTable.toFixed(1)} kB/s of text a table`;
  report(`One relay, ${TABLES} tables of ${traffic.beats.length} seats: messages lost`, lost, '', 0, amount);
  const medians = `median ${relay.median.toFixed(1)} ms; bare ws ${bare.slow.toFixed()} and ${bare.median.toFixed(1)} ms`;
  report('  forwarding at the 99th percentile', relay.slow, 'ms', 50, medians);
  report(
    '  peak memory',
    relay.peakMb,
    'MB',
    300,
    `${relay.idleMb.toFixed()} MB empty; bare ws ${bare.peakMb.toFixed()} MB`,
  );
  const shares = `${percent(relay.cores)} of a core against ${percent(bare.cores)}`;
  // A server that is kept waiting takes many frames at a time, which costs less and would flatter the ratio.
  const isFair = Math.max(relay.median, bare.median) < BEHIND_MS;
  const ratio = isFair ? relay.cores / bare.cores : NaN;
  report('  CPU, to a bare ws forwarder', ratio, 'x', 2, isFair ? shares : `${shares}, on too busy a machine`);
}

async function twoRelays(traffic, report) {
  const redis = await startRedis();
  const programs = [redis];
  const client = createClient({ url: redis.url });
  let relays = [];
  // As a load balancer would, with no regard for where the rest of the table is.
  const load = new Load(traffic, (end) => dialRelay(relays[Math.floor(Math.random() * relays.length)].port, end), {
    resends: true,
  });
  try {
    await client.connect();
    while (programs.length < 3) programs.push(await newRelay('--redis', redis.url));
    relays = programs.slice(1);
    const redisCpu = async () =>
      1000 * sum([...(await client.info('cpu')).matchAll(/used_cpu_(?:sys|user):(\S+)/g)].map(([, time]) => +time));
    await load.seat(TABLES_ON_REDIS);
    await load.play(WARM_MS);
    const meters = [redisCpu, ...relays.map((relay) => () => cpuOf(relay))];
    const [ofRedis, ...ofRelays] = await coresDuring(load, PLAY_MS / 2, ...meters);

    const playing = load.play(PLAY_MS);
    await sleep(PLAY_MS / 4);
    const killedAt = performance.now();
    await relays.pop().stop();
    await playing;
    const missing = () => sum(load.tables.map(({ unconfirmed }) => unconfirmed.size));
    await load.settle();
    for (let rounds = 0; rounds < 4 && missing() > 0; rounds++) {
      await load.play(traffic.beatMs, { clicks: false });
      await load.settle();
    }

    const isStuck = (table) => table.unconfirmed.size > 0 || [table.gm, ...table.seats].some((end) => !end.isOpen);
    const seconds = (Math.max(...load.ends.map(({ openedAt }) => openedAt)) - killedAt) / 1000;
    const back = `of ${TABLES_ON_REDIS}; ${load.drops} connections cut, the last back after ${seconds.toFixed(1)} s`;
    report('Two relays on Redis, one killed: tables not resumed', load.tables.filter(isStuck).length, '', 0, back);
    const resent = `${load.inFlight.size} of ${load.sent} messages did not arrive, ${load.refusals} were refused`;
    report('  messages lost, after sending again', missing(), '', 0, resent);
    const shares = `before the kill the relays took ${percent(sum(ofRelays))} of a core, Redis ${percent(ofRedis)}`;
    report('  messages that the relays doubled', load.repeats, '', 0, shares);
  } finally {
    load.close();
    if (client.isOpen) client.destroy();
    await Promise.all(programs.map((program) => program.stop()));
  }
}

export async function measureRelay(report) {
  const traffic = recordTraffic();
  await oneRelay(traffic, report);
  await twoRelays(traffic, report);
}
