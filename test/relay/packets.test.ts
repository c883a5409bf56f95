import fc from 'fast-check';
import * as standard from 'socket.io-parser';
import { expect, test } from 'vitest';
import { PARSER } from '../../src/relay/packets';
import { gmAt, newRelay, seatAt } from './clients';

const event = (...data) => ({ type: standard.PacketType.EVENT, nsp: '/', data });
const written = (packet, { Encoder } = PARSER) => new Encoder().encode(packet)[0];

function read(text, { Decoder } = PARSER) {
  let packet;
  new Decoder().on('decoded', (decoded) => (packet = decoded)).add(text);
  return packet;
}

test('a text travels as it is, after its seat if it has one', () => {
  expect([written(event('down', 'ab12', '"x" y')), written(event('up', 'ab12 y'))]).toEqual([
    '2down ab12 "x" y',
    '2up  ab12 y',
  ]);
});

test('no text is read as anything but itself', () => {
  const text = fc.string({ unit: fc.constantFrom(' ', '\n', '"', '\\', ',', ']', '2', 'up', 'ab12', '🎲') });
  const seat = fc.constantFrom([], ['ab12'], ['no seat']);
  fc.assert(
    fc.property(fc.constantFrom('up', 'down', 'left'), seat, text, (name, seats, last) => {
      expect(read(written(event(name, ...seats, last)))).toEqual(event(name, ...seats, last));
    }),
  );
});

test('a sheet of release 3, with Socket.IO’s own parser, is told that it is older', async () => {
  const relay = await newRelay();
  await gmAt(relay);
  expect((await seatAt(relay, { wire: 1 }, { parser: standard })).refusal).toBe('sheet older');
});

test('a relay of release 3 can read a greeting, and be heard refusing it', () => {
  const greeting = { type: standard.PacketType.CONNECT, nsp: '/', data: { wire: 2 } };
  const refusal = { type: standard.PacketType.CONNECT_ERROR, nsp: '/', data: { data: { reason: 'relay older' } } };
  expect([read(written(greeting), standard), read(written(refusal, standard))]).toEqual([greeting, refusal]);
});
