import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { playHistory } from './history';

// `HISTORIES=10000 npm run test:simulation` plays more of them, and `FIRST_SEED` says where to begin.
const HISTORIES = Number(process.env.HISTORIES ?? 2);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);

/** Enough histories for every kind of step to have come up. */
const MANY = 25;

/** A test for each odd seed, or each even one, so that two workers share them. */
export function testHistories(parity) {
  beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] }));
  afterEach(() => void vi.useRealTimers());

  const seen = {
    gifts: 0,
    stashed: 0,
    bladesMoved: 0,
    handedTwice: 0,
    summoned: 0,
    minionsHit: 0,
    dismissed: 0,
    undone: 0,
    letters: 0,
    restored: 0,
    storesLost: 0,
    unfinished: 0,
    rests: 0,
  };
  const seeds = Array.from({ length: HISTORIES }, (_, at) => FIRST_SEED + at).filter((seed) => seed % 2 === parity);
  test.each(seeds)('every change counts once in history %i', (seed) => playHistory(seed, seen));

  test('those histories did something', () => {
    const untried = Object.keys(seen).filter((kind) => seen[kind] === 0);
    expect(untried.length, `${untried}`).toBeLessThan(seeds.length < MANY ? Object.keys(seen).length : 1);
  });
}
