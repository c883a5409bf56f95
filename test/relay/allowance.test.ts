import { expect, onTestFinished, test, vi } from 'vitest';
import { Allowance } from '../../src/relay/allowance';

test('points add up for each id, until the period ends or the clock is set back', () => {
  onTestFinished(() => void vi.useRealTimers());
  const allowance = new Allowance({ points: 5, duration: 10 });
  const useAt = (ms, id, points) => (vi.setSystemTime(1_000_000 + ms), allowance.use(id, points));
  expect([useAt(0, 'a', 2), useAt(1, 'b', 1), useAt(9999, 'a', 4)]).toEqual([2, 1, 6]);
  expect([useAt(10_000, 'a', 1), useAt(19_999, 'a', 1), useAt(5000, 'a', 1)]).toEqual([1, 2, 1]);
});
