import { expect, test } from 'vitest';
import { StorageAllowance } from './storage-allowance.ts';

const HOUR = 3_600_000;

function allowance() {
  const clock = { now: 0, elapsed: () => clock.now };
  return { clock, storage: new StorageAllowance({ bytes: 1000, bytesPerDay: 2400 }, clock) };
}

test('an address past its allowance is told how long to wait, and no other is refused', () => {
  const { clock, storage } = allowance();
  storage.charge('a', 999);
  expect(storage.refusal('a')).toBeNull();
  storage.charge('a', 201);
  expect(storage.refusal('a').error).toMatchObject({ code: 'rate-limited', retryAfter: 2 * 3600 });
  expect(storage.refusal('b')).toBeNull();
  clock.now = 2 * HOUR - 1;
  expect(storage.refusal('a').error.retryAfter).toBe(1);
  clock.now = 2 * HOUR + 1;
  expect(storage.refusal('a')).toBeNull();
});

test('neither idle time nor refunds save up more than the allowance', () => {
  const { clock, storage } = allowance();
  storage.charge('a', 1);
  clock.now = 1000 * HOUR;
  storage.charge('a', -5000);
  storage.charge('a', 1001);
  expect(storage.refusal('a')).not.toBeNull();
});
