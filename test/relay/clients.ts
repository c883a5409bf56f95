import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { io } from 'socket.io-client';
import { onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { startRelay } from '../../src/relay/relay';
import { PARSER } from '../../src/relay/packets';
import { RELAY_PATH } from '../../src/table/channel/wire';
import { identityOf } from '../../src/table/secure/identity';

const CODE = 'ACD346';
export const OTHER_CODE = 'XYZ779';

export const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 2 });

/** A relay on loopback, for the length of the test. */
export async function newRelay(options = {}) {
  const relay = await startRelay({ hosts: ['127.0.0.1'], port: 0, ...options });
  onTestFinished(() => relay.stop());
  return relay;
}

/** A greeting with a `seed` is signed for this connection by the keys that follow from it. Any other goes as it is. */
export function signed(auth, connectionId) {
  const { seed, ...rest } = auth ?? {};
  return seed ? { ...identityOf(rest.role, seed).credentialsFor(connectionId), ...rest } : rest;
}

/** Resolves once the relay has welcomed or refused it. `heard` then collects all that follows. */
export async function connect({ port }, auth, options = {}) {
  const socket = io(`http://${options.address ?? '127.0.0.1'}:${port}`, {
    path: `/${RELAY_PATH}`,
    transports: ['websocket'],
    parser: PARSER,
    forceNew: true,
    reconnection: false,
    auth: (give) => give(signed(auth, socket.io.engine.id)),
    ...options,
  });
  onTestFinished(() => void socket.disconnect());
  const heard = [];
  socket.onAny((...event) => heard.push(event));
  socket.on('disconnect', (reason) => heard.push(['disconnect', reason]));
  const answer = await new Promise((resolve) => {
    socket.once('welcome', (welcome) => resolve({ welcome }));
    socket.once('connect_error', (error) => resolve({ refusal: error.data?.reason ?? error.message }));
    socket.io.once('close', () => setImmediate(resolve, { refusal: 'connection closed' }));
  });
  const all = (name) => heard.filter(([event]) => event === name).map(([, ...parts]) => parts);
  return { ...answer, id: answer.welcome?.seat ?? answer.welcome?.table, auth, socket, heard, all };
}

export const gmAt = (relay, auth = {}, options = {}) =>
  connect(relay, { role: 'gm', seed: randomUUID(), code: CODE, ...auth }, options);

export const seatAt = (relay, auth = {}, options = {}) =>
  connect(relay, { role: 'seat', seed: randomUUID(), code: CODE, ...auth }, options);

export const from = (address) => ({ extraHeaders: { 'X-Forwarded-For': address } });

/** A text there and back. Whatever the relay had for either of them before has then arrived. */
export async function exchange(gm, seat) {
  const text = randomUUID();
  const hears = (socket, event) =>
    new Promise((heard) => socket.on(event, (...parts) => parts.at(-1) === text && heard(null)));
  await Promise.all([hears(gm.socket, 'up'), seat.socket.emit('up', text)]);
  await Promise.all([hears(seat.socket, 'down'), gm.socket.emit('down', seat.id, text)]);
  for (const { heard } of [gm, seat]) {
    const at = heard.findIndex((event) => event.at(-1) === text);
    heard.splice(at, 1);
  }
}

/** A bare WebSocket, for what Socket.IO's client would never send. It answers no heartbeat. */
export async function rawSocket({ port }, auth) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/${RELAY_PATH}?EIO=4&transport=websocket`);
  onTestFinished(() => socket.terminate());
  const frames = [];
  socket.on('message', (frame) => frames.push(`${frame}`));
  const closed = once(socket, 'close');
  await once(socket, 'open');
  if (!auth) return { socket, frames, closed };
  const { sid } = await until(() => JSON.parse(frames[0].slice(1)));
  socket.send(`40${JSON.stringify(signed({ role: 'seat', seed: randomUUID(), code: CODE, ...auth }, sid))}`);
  const welcome = await until(() => JSON.parse(frames.find((frame) => frame.includes('welcome')).slice(2))[1]);
  return { socket, frames, closed, id: welcome.seat };
}

export const healthOf = async ({ port }) => (await fetch(`http://127.0.0.1:${port}/health`)).json();
