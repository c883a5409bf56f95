// Tables at play. Every 2 s a seat sends a command and the GM answers every seat; every 2.5 s each seat pings the GM.
import { setTimeout as sleep } from 'node:timers/promises';
import { GM } from './dial.js';

export const SEATS = 6;
const ACT_MS = 2000;
/** As often as a player's sheet does. */
export const PING_MS = 2500;
/** Socket.IO's client waits this long on average before it reconnects. */
const RECONNECT_MS = 1000;

/** JSON, as real texts are, so that the relay has quotes to escape. */
const filler = (bytes) => '{"name":"Goblin","hp":12},'.repeat(bytes).slice(0, bytes);
const BODIES = { command: filler(300), view: filler(1500), ping: filler(100), pong: filler(100) };

/**
 * A GM or a seat. Commands and views are numbered for each peer, taken in order, and kept until a text from that peer
 * confirms them. A ping or its answer sends again those that are overdue.
 */
class End {
  #links = new Map();

  constructor(load, table, name) {
    Object.assign(this, { load, table, name });
  }

  connect() {
    const { load } = this;
    return new Promise((opened, failed) => {
      this.onRefusal = (frame) => failed(new Error(`Refused: ${frame}`));
      this.onOpen = (id) => {
        Object.assign(this, { id, isOpen: true, openedAt: performance.now(), onRefusal: () => load.refusals++ });
        opened();
      };
      this.line = load.dial(this);
      this.line.socket.on('error', () => {});
      this.line.socket.on('close', async () => {
        this.isOpen = false;
        failed(new Error('A line was closed before it was welcomed.'));
        if (load.isOver) return;
        load.drops++;
        await sleep(RECONNECT_MS * (0.5 + Math.random()));
        if (!load.isOver) this.connect().catch(() => {});
      });
    });
  }

  linkTo(peer) {
    if (!this.#links.has(peer)) this.#links.set(peer, { posted: 0, unconfirmed: [], taken: [] });
    return this.#links.get(peer);
  }

  send(peer, kind, number = 0) {
    if (!this.isOpen) return;
    const serial = this.load.sent++;
    this.load.inFlight.set(serial, performance.now());
    this.load.bytes += BODIES[kind].length;
    this.line.send(peer, `${kind} ${serial} ${number} ${this.linkTo(peer).taken.length} ${BODIES[kind]}`);
  }

  post(peer, kind) {
    const link = this.linkTo(peer);
    link.unconfirmed.push({ kind, number: ++link.posted, at: performance.now() });
    this.send(peer, kind, link.posted);
  }

  ping(peer, kind) {
    const { unconfirmed } = this.linkTo(peer);
    if (this.load.resends && performance.now() - unconfirmed[0]?.at > ACT_MS / 2) {
      for (const message of unconfirmed) this.send(peer, message.kind, message.number);
    }
    this.send(peer, kind);
  }

  onText(peer, text) {
    const { load } = this;
    const [kind, ...numbers] = text.split(' ', 4);
    const [serial, number, confirmed] = numbers.map(Number);
    const sentAt = load.inFlight.get(serial);
    if (load.inFlight.delete(serial)) load.delays.push(performance.now() - sentAt);
    else load.repeats++;

    const link = this.linkTo(peer);
    link.unconfirmed = link.unconfirmed.filter((message) => message.number > confirmed);
    if (kind === 'ping') this.ping(peer, 'pong');
    if (number !== link.taken.length + 1) return;
    link.taken.push(number);
    if (kind === 'command') for (const seat of this.table.seats) this.post(seat.id, 'view');
  }
}

export class Load {
  tables = [];
  inFlight = new Map();
  delays = [];
  sent = 0;
  bytes = 0;
  repeats = 0;
  refusals = 0;
  drops = 0;

  constructor(dial, { resends = false } = {}) {
    Object.assign(this, { dial, resends });
  }

  get ends() {
    return this.tables.flatMap(({ gm, seats }) => [gm, ...seats]);
  }

  async seat(count) {
    for (let number = 0; number < count; number++) {
      const table = { number, turn: 0 };
      table.gm = new End(this, table, GM);
      table.seats = Array.from({ length: SEATS }, (_, at) => new End(this, table, `seat${at}`));
      this.tables.push(table);
      await table.gm.connect();
      await Promise.all(table.seats.map((seat) => seat.connect()));
    }
  }

  /** Each timer starts at a random point of its period. */
  async #every(period, act, until) {
    for (let at = performance.now() + Math.random() * period; at < until; at += period) {
      await sleep(Math.max(0, at - performance.now()));
      act();
    }
  }

  async play(ms, { acts = true } = {}) {
    const until = performance.now() + ms;
    const timers = this.tables.flatMap((table) => {
      const { gm, seats } = table;
      const act = () => acts && seats[table.turn++ % SEATS].post(gm.id, 'command');
      return [
        this.#every(ACT_MS, act, until),
        ...seats.map((seat) => this.#every(PING_MS, () => seat.ping(gm.id, 'ping'), until)),
      ];
    });
    await Promise.all([...timers, sleep(ms)]);
  }

  /** How many of a table's commands and views their receivers have not taken. */
  missingAt({ gm, seats }) {
    const gap = (from, to) => from.linkTo(to.id).posted - to.linkTo(from.id).taken.length;
    return seats.reduce((total, seat) => total + gap(seat, gm) + gap(gm, seat), 0);
  }

  close() {
    this.isOver = true;
    for (const { line } of this.ends) line?.socket.terminate();
  }
}
