import { RateLimiterMemory } from 'rate-limiter-flexible';
import { MAX_TEXT_BYTES, type MessageRefusal } from '../table/wire';
import { isId } from './handshake';
import type { Limits } from './limits';
import { roomOf, type Io, type Line, type Member, type Members } from './members';

/** Passes texts between a GM and the table's seats, unread. Gives the function that starts listening to a connection. */
export function createForwarder(io: Io, members: Members, limits: Limits): (line: Line) => void {
  const rates = { gm: new RateLimiterMemory(limits.gmMessages), seat: new RateLimiterMemory(limits.seatMessages) };

  /** Redis is troubled only for someone who is not here. */
  const reach = (table: string, id: string): Pick<Line, 'emit'> => members.at(table, id) ?? io.to(roomOf(table, id));

  function dismiss(table: string, seat: string): void {
    const line = members.at(table, seat);
    if (line) line.disconnect(true);
    else io.in(roomOf(table, seat)).disconnectSockets(true);
  }

  function pass({ role, id, table }: Member, [event, first, second]: unknown[]): MessageRefusal | undefined {
    const isForSeat = role === 'gm' && isId(first) && first !== table;
    if (role === 'seat' && event === 'up' && typeof first === 'string') reach(table, table).emit('up', id, first);
    else if (isForSeat && event === 'down' && typeof second === 'string') reach(table, first).emit('down', second);
    else if (isForSeat && event === 'dismiss') dismiss(table, first);
    else return 'malformed';
  }

  return (line) => {
    const { role, id } = line.data;
    const rate = rates[role];
    let frameLength = 0;
    line.conn.on('data', (frame: string) => (frameLength += frame.length));
    line.onAny(async (...message: unknown[]) => {
      const cost = Math.max(1, Math.ceil(frameLength / limits.bytesPerMessage));
      frameLength = 0;
      const { consumedPoints } = await rate.penalty(id, cost);
      // A GM who closes the table says so and hangs up in one breath. A seat's text must not follow the news that it left.
      if (!line.connected && role === 'seat') return;
      if (consumedPoints > rate.points) {
        line.emit('refused', 'too fast');
        if (consumedPoints > 2 * rate.points) line.conn.close();
        return;
      }
      const isTooLarge = message.some((part) => typeof part === 'string' && Buffer.byteLength(part) > MAX_TEXT_BYTES);
      const refusal = isTooLarge ? 'too large' : pass(line.data, message);
      if (refusal) line.emit('refused', refusal);
    });
  };
}
