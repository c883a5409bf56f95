import { MAX_TEXT_BYTES, type MessageRefusal } from '../table/channel/wire';
import { Allowance } from './allowance';
import { isId } from './handshake';
import type { Limits } from './limits';
import { roomOf, type Io, type Connection, type Member, type Members } from './members';

/** Returns the function that starts forwarding a connection's messages, unread, between a GM and the table's seats. */
export function createForwarder(io: Io, members: Members, limits: Limits): (connection: Connection) => void {
  const rates = { gm: new Allowance(limits.gmMessages), seat: new Allowance(limits.seatMessages) };

  /** A member of this relay is written to directly. Any other is reached through Redis. */
  const recipient = (table: string, id: string): Pick<Connection, 'emit'> =>
    members.at(table, id) ?? io.to(roomOf(table, id));

  function dismiss(table: string, seat: string): void {
    const connection = members.at(table, seat);
    if (connection) connection.disconnect(true);
    else io.in(roomOf(table, seat)).disconnectSockets(true);
  }

  /** Sends a message on, or returns why it was dropped. */
  function forward({ role, id, table }: Member, [event, first, second]: unknown[]): MessageRefusal | undefined {
    const isForSeat = role === 'gm' && isId(first) && first !== table;
    if (role === 'seat' && event === 'up' && typeof first === 'string') recipient(table, table).emit('up', id, first);
    else if (isForSeat && event === 'down' && typeof second === 'string') recipient(table, first).emit('down', second);
    else if (isForSeat && event === 'dismiss') dismiss(table, first);
    else return 'malformed';
  }

  return (connection) => {
    const { role, id } = connection.data;
    const rate = rates[role];
    let frameLength = 0;
    connection.conn.on('data', (frame: string) => (frameLength += frame.length));
    connection.onAny((...message: unknown[]) => {
      const cost = Math.max(1, Math.ceil(frameLength / limits.bytesPerMessage));
      frameLength = 0;
      const used = rate.use(id, cost);
      // Socket.IO hands a message over a tick late, when its sender may be gone. A seat's is then dropped, as it must not
      // arrive after `left`. A GM's is still sent, as it may be the one that closes the table.
      if (!connection.connected && role === 'seat') return;
      if (used > rate.points) {
        connection.emit('refused', 'too fast');
        if (used > 2 * rate.points) connection.conn.close();
        return;
      }
      const isTooLarge = message.some((part) => typeof part === 'string' && Buffer.byteLength(part) > MAX_TEXT_BYTES);
      const refusal = isTooLarge ? 'too large' : forward(connection.data, message);
      if (refusal) connection.emit('refused', refusal);
    });
  };
}
