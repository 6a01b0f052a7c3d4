import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ServerClock } from './server-clock.ts';

const AHEAD = 1_000_000;

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

/** One request and its answer, which take so many ms each way. */
function exchange(clock, out, back, { ahead = AHEAD, downtime = 0 } = {}) {
  const sentAt = performance.now();
  vi.advanceTimersByTime(out + back);
  const time = sentAt + out + ahead;
  clock.record({ time, now: time - downtime }, sentAt);
}

const errorOf = (clock, ahead = AHEAD) => clock.time() - performance.now() - ahead;

test('is exact over an even link, and runs on between answers', () => {
  const clock = new ServerClock();
  exchange(clock, 40, 40);
  vi.advanceTimersByTime(5000);
  expect([errorOf(clock), clock.roundTrip()]).toEqual([0, 80]);
});

test('trusts the quickest of the last eight round trips', () => {
  const clock = new ServerClock();
  exchange(clock, 300, 20);
  expect(errorOf(clock)).toBe(140);
  exchange(clock, 10, 10);
  for (let slow = 0; slow < 7; slow++) exchange(clock, 100, 20);
  expect([errorOf(clock), clock.roundTrip()]).toEqual([0, 20]);
  exchange(clock, 100, 20);
  expect([errorOf(clock), clock.roundTrip()]).toEqual([40, 120]);
});

test('forgets quicker answers from before the device slept', () => {
  const clock = new ServerClock();
  exchange(clock, 5, 5);
  exchange(clock, 100, 100, { ahead: AHEAD + 60_000 });
  expect([errorOf(clock, AHEAD + 60_000), clock.roundTrip()]).toEqual([0, 200]);
});

test('takes downtime from the latest answer, however slow', () => {
  const clock = new ServerClock();
  exchange(clock, 5, 5, { downtime: 100 });
  exchange(clock, 200, 200, { downtime: 7000 });
  expect(clock.time() - clock.now()).toBe(7000);
});
