import { pino } from 'pino';
import { expect, test, vi } from 'vitest';
import { StoreUnavailable } from '../store/store.ts';
import { systemTimers } from '../timers.ts';
import { ShardClock } from './shard-clock.ts';

test('rooms that all ask at once share one heartbeat, and the next to ask gets a new one', async () => {
  const heartbeat = vi.fn(async () => ({ now: 0, downtime: 0 })).mockRejectedValueOnce(new StoreUnavailable('slow'));
  const clock = new ShardClock(
    { description: '', tags: [], heartbeat },
    systemTimers,
    pino({ enabled: false }),
    () => {},
  );
  const askAll = async () => new Set(await Promise.all(Array.from({ length: 200 }, () => clock.beat())));
  expect([await askAll(), await askAll()]).toEqual([new Set([false]), new Set([true])]);
  expect(heartbeat).toHaveBeenCalledTimes(2);
});
