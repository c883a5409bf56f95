/** Each relay counts for itself, except for a table's seats, which are counted across all relays. */
export const LIMITS = {
  tables: 1000,
  seatsPerTable: 16,
  connections: 8000,
  /** A whole games club may share one address. */
  connectionsPerAddress: 250,
  handshakesPerAddress: { points: 600, duration: 60 },
  wrongCodesPerAddress: { points: 30, duration: 600 },
  /** A GM learns whether a code is taken, so trying new ones is guessing too. */
  newCodesPerAddress: { points: 60, duration: 600 },
  seatMessages: { points: 1000, duration: 10 },
  /** More than all seats together, so that answering them cannot put the GM past it. */
  gmMessages: { points: 20_000, duration: 10 },
  /** A longer text counts as several messages. */
  bytesPerMessage: 4000,
  /** What may wait for a connection that does not read. */
  backlogBytes: 16_000_000,
  handshakeMs: 10_000,
  /** A dead line is noticed within two of these. */
  heartbeatMs: 4000,
};

export type Limits = typeof LIMITS;
