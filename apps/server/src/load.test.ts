import { expect, onTestFinished, test, vi } from 'vitest';
import { EventLoopLoad } from './load.ts';

test('a node is busy by its last second alone, and is read at most once in a second', () => {
  let [now, active] = [0, 0];
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.spyOn(performance, 'eventLoopUtilization').mockImplementation((since = { now: 0, active: 0 }) => ({
    now,
    active,
    utilization: (active - since.active) / (now - since.now),
  }));
  onTestFinished(() => void vi.restoreAllMocks());
  const load = new EventLoopLoad();
  const after = (ms: number, activeMs: number) => {
    [now, active] = [now + ms, active + activeMs];
    return load.isBusy;
  };
  expect([after(60_000, 100), after(500, 500), after(500, 0), after(1000, 200)]).toEqual([false, false, true, false]);
});
