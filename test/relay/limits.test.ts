import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MAX_TEXT_BYTES } from '../../src/table/channel/wire';
import { exchange, from, gmAt, healthOf, newRelay, OTHER_CODE, rawSocket, seatAt, until } from './clients';

const allow = (points) => ({ points, duration: 600 });

async function newTable(limits = {}) {
  const relay = await newRelay({ limits, trustProxy: true });
  return { relay, gm: await gmAt(relay), seat: await seatAt(relay), bystander: await seatAt(relay) };
}

describe('messages', () => {
  test('the largest text passes', async () => {
    const { gm, seat } = await newTable();
    const text = '"'.repeat(MAX_TEXT_BYTES);
    seat.socket.emit('up', text);
    gm.socket.emit('down', seat.id, text);
    await exchange(gm, seat);
    expect([gm.all('up')[0][1] === text, seat.all('down')[0][0] === text]).toEqual([true, true]);
  });

  test('a larger one is refused by its bytes, and the connection stays', async () => {
    const { gm, seat } = await newTable();
    const text = `${'é'.repeat(MAX_TEXT_BYTES / 2)}!`;
    seat.socket.emit('up', text);
    gm.socket.emit('down', seat.id, text);
    await exchange(gm, seat);
    expect([seat.all('refused'), gm.all('refused')]).toEqual([[['too large']], [['too large']]]);
    expect(gm.all('up').length + seat.all('down').length).toBe(0);
  });

  test('what is not a text, or not for a seat, is refused', async () => {
    const { gm, seat } = await newTable();
    seat.socket.emit('up').emit('up', { text: 'x' }).emit('up', 7).emit('error', 'x').emit(5);
    gm.socket.emit('up', 'x').emit('down', 'x').emit('down', [seat.id], 'x').emit('down', seat.id, null);
    gm.socket.emit('dismiss').emit('dismiss', gm.id);
    await exchange(gm, seat);
    expect(seat.all('refused').flat()).toEqual(Array(5).fill('malformed'));
    expect(gm.all('refused').flat()).toEqual(Array(6).fill('malformed'));
    expect([gm.all('up'), seat.all('down')]).toEqual([[], []]);
  });

  test.each([
    ['an oversized frame', `42["up","${'x'.repeat(3 * MAX_TEXT_BYTES)}"]`],
    ['broken JSON', '42["up",'],
    ['no packet', 'hello'],
    ['a reserved event', '42["disconnect"]'],
    ['bytes', Buffer.from([1, 2, 3])],
    ['a promise of attachments', '451-["up",{"_placeholder":true,"num":0}]'],
    ['an acknowledgement', '431[]'],
    ['another namespace', '40/admin,'],
  ])('%s closes only its sender’s connection', async (_, frame) => {
    const { relay, gm, bystander } = await newTable({ heartbeatMs: 600_000 });
    const { socket, closed } = await rawSocket(relay, {});
    socket.send(frame);
    await closed;
    await exchange(gm, bystander);
    expect(gm.all('up')).toEqual([]);
  });

  test('a seat past its rate loses the excess, and its connection at twice the rate', async () => {
    const { relay, gm, seat, bystander } = await newTable({ seatMessages: allow(3) });
    for (const text of 'abcde') seat.socket.emit('up', text);
    await until(() => expect(seat.all('refused').flat()).toEqual(['too fast', 'too fast']));
    expect(seat.socket.connected).toBe(true);

    const again = await seatAt(relay, seat.auth);
    for (const text of 'fg') again.socket.emit('up', text);
    await until(() => expect(again.socket.connected).toBe(false));
    await exchange(gm, bystander);
    expect(gm.all('up').map(([, text]) => text)).toEqual(['a', 'b', 'c']);
  });

  test('a long text counts as several, and the allowance returns', async () => {
    const { gm, seat } = await newTable({ gmMessages: allow(4), bytesPerMessage: 1000, heartbeatMs: 600_000 });
    gm.socket.emit('down', seat.id, 'x'.repeat(3500)).emit('down', seat.id, 'y');
    await until(() => expect(gm.all('refused')).toEqual([['too fast']]));
    vi.setSystemTime(Date.now() + 601_000);
    onTestFinished(() => void vi.useRealTimers());
    await exchange(gm, seat);
    expect(seat.all('down')).toEqual([['x'.repeat(3500)]]);
  });

  test('a seat that does not read is dropped before its backlog grows', async () => {
    const { relay, gm, bystander } = await newTable({ backlogBytes: 600_000, heartbeatMs: 600_000 });
    const stalled = await rawSocket(relay, {});
    stalled.socket.pause();
    for (let sent = 0; sent < 100 && gm.all('left').length === 0; sent++) {
      gm.socket.emit('down', stalled.id, 'x'.repeat(500_000));
      await exchange(gm, bystander);
    }
    expect(gm.all('left')).toEqual([[stalled.id]]);
    stalled.socket.terminate();
  });

  test('a full table on one address, in a burst of play, meets no limit', async () => {
    const relay = await newRelay();
    const gm = await gmAt(relay);
    const seats = await Promise.all(Array.from({ length: 16 }, () => seatAt(relay)));
    gm.socket.on('up', (_, text) => text === 'act' && seats.forEach(({ id }) => gm.socket.emit('down', id, 'view')));
    for (const seat of seats) for (let count = 0; count < 5; count++) seat.socket.emit('up', 'act');
    await until(() => expect(seats.map((seat) => seat.all('down').length)).toEqual(Array(16).fill(80)));
  });
});

describe('connections', () => {
  test('a full table takes back its own, and another when one has left', async () => {
    const { relay, gm, seat, bystander } = await newTable({ seatsPerTable: 2 });
    expect((await seatAt(relay)).refusal).toBe('table full');
    expect((await seatAt(relay, { table: gm.id })).refusal).toBe('table full');
    expect((await seatAt(relay, seat.auth)).id).toBe(seat.id);
    bystander.socket.disconnect();
    await until(() => expect(gm.all('left')).toHaveLength(1));
    const rush = await Promise.all([1, 2, 3].map(() => seatAt(relay)));
    expect(rush.filter(({ welcome }) => welcome)).toHaveLength(1);
  });

  test.each([{ tables: 1 }, { connections: 3 }])('a relay full by %j takes back its own', async (limits) => {
    const { relay, gm } = await newTable(limits);
    expect((await gmAt(relay, { code: OTHER_CODE })).refusal).toBe('relay full');
    const again = await gmAt(relay, gm.auth);
    expect(again.id).toBe(gm.id);
    again.socket.disconnect();
    await until(async () => expect(await healthOf(relay)).toMatchObject({ tables: 0 }));
    expect((await gmAt(relay)).refusal).toBeUndefined();
  });

  test('an address may hold only so many, counting those that never shake hands', async () => {
    const { relay } = await newTable({ connectionsPerAddress: 4, heartbeatMs: 600_000, handshakeMs: 600_000 });
    const idle = [await rawSocket(relay)];
    expect((await seatAt(relay)).refusal).toBe('too many connections');
    expect((await seatAt(relay, {}, from('192.0.2.1'))).refusal).toBeUndefined();

    for (let count = 0; count < 5; count++) idle.push(await rawSocket(relay));
    await idle.at(-1).closed;
    for (const { socket } of idle) socket.terminate();
    await until(async () => expect((await seatAt(relay)).refusal).toBeUndefined());
  });

  test('a connection that never shakes hands is closed', async () => {
    const { closed, frames } = await rawSocket(await newRelay({ limits: { handshakeMs: 20, heartbeatMs: 600_000 } }));
    await closed;
    expect(frames.join()).not.toContain('welcome');
  });

  test('an address may shake hands only so often', async () => {
    const { relay, seat } = await newTable({ handshakesPerAddress: allow(3) });
    expect((await seatAt(relay, seat.auth)).refusal).toBe('too many connections');
    expect((await seatAt(relay, seat.auth, from('192.0.2.1'))).id).toBe(seat.id);
  });
});

describe('guessing codes', () => {
  test('locks the address out of all codes, but not out of its table', async () => {
    const { relay, gm, seat } = await newTable({ wrongCodesPerAddress: allow(2) });
    const guesses = await Promise.all([1, 2, 3, 4].map(() => seatAt(relay, { code: OTHER_CODE })));
    expect(guesses.filter(({ refusal }) => refusal === 'wrong code')).toHaveLength(2);
    expect((await seatAt(relay)).refusal).toBe('too many wrong codes');
    expect((await seatAt(relay, {}, from('192.0.2.1'))).refusal).toBeUndefined();
    expect((await seatAt(relay, { ...seat.auth, table: gm.id })).id).toBe(seat.id);
    expect((await gmAt(relay, gm.auth)).id).toBe(gm.id);
  });

  test('is limited for GMs too, who can still come back with their own', async () => {
    const { relay, gm } = await newTable({ newCodesPerAddress: allow(2) });
    expect((await gmAt(relay, { code: OTHER_CODE })).refusal).toBeUndefined();
    expect((await gmAt(relay, { code: 'AAAAAA' })).refusal).toBe('too many wrong codes');
    expect((await gmAt(relay, gm.auth)).id).toBe(gm.id);
  });

  test('gains nothing by a forged header, unless a proxy is trusted', async () => {
    const relay = await newRelay({ limits: { wrongCodesPerAddress: allow(1) } });
    expect((await seatAt(relay, {}, from('192.0.2.1'))).refusal).toBe('wrong code');
    expect((await seatAt(relay, {}, from('192.0.2.2'))).refusal).toBe('too many wrong codes');
  });
});
