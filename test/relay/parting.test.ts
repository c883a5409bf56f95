import { expect, test } from 'vitest';
import { gmAt, newRelay, seatAt, until } from './clients';

test('what a GM says in the moment of leaving reaches every seat', async () => {
  const relay = await newRelay();
  const gm = await gmAt(relay);
  const seats = [await seatAt(relay), await seatAt(relay), await seatAt(relay)];
  for (const { id } of seats) gm.socket.emit('down', id, 'closed');
  gm.socket.disconnect();
  await until(() => expect(seats.map((seat) => seat.all('down'))).toEqual(seats.map(() => [['closed']])));
});
