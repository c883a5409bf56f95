// Tables at play, each sending the frames of a recorded fight: a click every 2 s, and each seat's beat.
import { setTimeout as sleep } from 'node:timers/promises';
import { GM } from './dial.js';

const CLICK_MS = 2000;
/** Socket.IO's client waits this long on average before it reconnects. */
const RECONNECT_MS = 1000;
/** A frame that has been on its way for this long is taken for lost. */
const OVERDUE_MS = 1000;

/** A frame starts with `data` and its tunnel's name, in whose place each sending gets a serial number. */
const [NAME_START, NAME_END] = [5, 13];
const withSerial = (text, serial) => `data ${serial.toString(16).padStart(8, '0')}${text.slice(NAME_END)}`;
const serialOf = (text) => parseInt(text.slice(NAME_START, NAME_END), 16);

/** A GM or a seat. */
class End {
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

  /** A frame that comes to the wrong end, under the wrong name or cut short stays in flight, and so counts as lost. */
  onText(sender, text) {
    const { load, table } = this;
    const sending = load.inFlight.get(serialOf(text));
    if (!sending) return void load.repeats++;
    const { message, sentAt } = sending;
    if (message.to !== this || message.from.id !== sender || message.frame.text.length !== text.length) return;
    load.inFlight.delete(serialOf(text));
    load.delays.push(performance.now() - sentAt);
    if (table.unconfirmed.delete(message)) for (const answer of message.frame.answers) load.post(table, answer);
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

  /** `traffic` is what `record.ts` wrote. With `resends`, each beat sends again what is overdue, as sheets do. */
  constructor(traffic, dial, { resends = false } = {}) {
    Object.assign(this, { traffic, dial, resends });
  }

  get ends() {
    return this.tables.flatMap(({ gm, seats }) => [gm, ...seats]);
  }

  async seat(count) {
    for (let number = 0; number < count; number++) {
      // Each table starts at another point of the fight.
      const table = { number, clicks: number, unconfirmed: new Set() };
      table.gm = new End(this, table, GM);
      table.seats = this.traffic.beats.map((_, at) => new End(this, table, `seat${at}`));
      this.tables.push(table);
      await table.gm.connect();
      await Promise.all(table.seats.map((seat) => seat.connect()));
    }
  }

  post(table, frame) {
    const seat = table.seats[frame.seat];
    const message = frame.isUp ? { frame, from: seat, to: table.gm } : { frame, from: table.gm, to: seat };
    table.unconfirmed.add(message);
    this.#send(message);
  }

  #send(message) {
    const { frame, from, to } = message;
    message.sentAt = performance.now();
    if (!from.isOpen) return;
    const serial = this.sent++;
    this.inFlight.set(serial, { message, sentAt: message.sentAt });
    this.bytes += frame.text.length;
    from.line.send(to.id, withSerial(frame.text, serial));
  }

  #beat(table, beat) {
    for (const message of this.resends ? table.unconfirmed : []) {
      if (message.frame.seat === beat.seat && performance.now() - message.sentAt > OVERDUE_MS) this.#send(message);
    }
    this.post(table, beat);
  }

  #click(table) {
    const { clicks } = this.traffic;
    for (const frame of clicks[table.clicks++ % clicks.length]) this.post(table, frame);
  }

  /** Each timer starts at a random point of its period. */
  async #every(period, act, until) {
    for (let at = performance.now() + Math.random() * period; at < until; at += period) {
      await sleep(Math.max(0, at - performance.now()));
      act();
    }
  }

  async play(ms, { clicks = true } = {}) {
    const until = performance.now() + ms;
    const { beats, beatMs } = this.traffic;
    const timers = this.tables.flatMap((table) => [
      clicks && this.#every(CLICK_MS, () => this.#click(table), until),
      ...beats.map((beat) => this.#every(beatMs, () => this.#beat(table, beat), until)),
    ]);
    await Promise.all([...timers, sleep(ms)]);
  }

  /** Waits up to 5 s for every frame, and the answers to it, to arrive. */
  async settle() {
    const isBusy = ({ unconfirmed }) => unconfirmed.size > 0;
    for (let waits = 0; waits < 50 && this.tables.some(isBusy); waits++) await sleep(100);
  }

  close() {
    this.isOver = true;
    for (const { line } of this.ends) line?.socket.terminate();
  }
}
