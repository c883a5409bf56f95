/** Counts what each member sends in a period. The limiter for handshakes would cost a promise for every message. */
export class Allowance {
  readonly points: number;
  readonly #periodMs: number;
  readonly #used = new Map<string, number>();
  #startedAt = 0;

  constructor({ points, duration }: { points: number; duration: number }) {
    this.points = points;
    this.#periodMs = duration * 1000;
  }

  /** Returns the points that this id has now used. */
  use(id: string, points: number): number {
    const now = Date.now();
    // A clock that was set back starts a new period too.
    if (now < this.#startedAt || now >= this.#startedAt + this.#periodMs) {
      this.#used.clear();
      this.#startedAt = now;
    }
    const used = (this.#used.get(id) ?? 0) + points;
    this.#used.set(id, used);
    return used;
  }
}
