import type { IncomingMessage } from 'node:http';
import type { Limits } from './limits';
import type { Io, Line } from './members';

/** The WebSocket under a Socket.IO connection. */
type Connection = Line['conn'];

/** How Socket.IO's packets begin. */
const CONNECT = '0';
const EVENT = '2';

/** One handshake and then plain events. Anything else is a goodbye, or would go uncounted by the limits on both. */
function allowOnlyTheWire(connection: Connection): void {
  let expected = CONNECT;
  connection.on('packet', ({ type, data }: { type: string; data?: unknown }) => {
    if (type !== 'message') return;
    // Events that came just before it are still on their way.
    if (typeof data !== 'string' || data[0] !== expected) setImmediate(() => connection.close(true));
    expected = EVENT;
  });
}

function limitBacklog(connection: Connection, most: number): void {
  let waiting = 0;
  connection.on('flush', () => (waiting = 0));
  connection.on('packetCreate', ({ data = '' }: { data?: string }) => {
    waiting += data.length;
    if (waiting > most) connection.close(true);
  });
}

/** Watches every WebSocket from before its handshake. Gives the number that an address has open. */
export function watchLines(
  io: Io,
  limits: Limits,
  addressOf: (request: IncomingMessage) => string,
): (address: string) => number {
  const open = new Map<string, number>();
  const countOf = (address: string): number => open.get(address) ?? 0;
  io.engine.on('connection', (connection: Connection) => {
    const address = addressOf(connection.request);
    // Up to twice the limit, a connection lives long enough to be told why it is refused.
    if (countOf(address) >= 2 * limits.connectionsPerAddress) return connection.close(true);
    open.set(address, countOf(address) + 1);
    connection.once('close', () => {
      if (countOf(address) > 1) open.set(address, countOf(address) - 1);
      else open.delete(address);
    });
    allowOnlyTheWire(connection);
    limitBacklog(connection, limits.backlogBytes);
  });
  return countOf;
}
