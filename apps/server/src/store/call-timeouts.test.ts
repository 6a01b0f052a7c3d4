import { expect, test } from 'vitest';
import { CallTimeouts } from './call-timeouts.ts';
import { StoreUnavailable } from './store.ts';

test('work that never settles fails on stopping, whether it began before or after', async () => {
  const timeouts = new CallTimeouts();
  const never = new Promise(() => undefined);
  const before = timeouts.limit(never);
  timeouts.stop();
  await expect(before).rejects.toThrow(StoreUnavailable);
  await expect(timeouts.limit(never)).rejects.toThrow(StoreUnavailable);
});
