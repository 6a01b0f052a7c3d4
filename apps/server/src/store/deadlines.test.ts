import { expect, test } from 'vitest';
import { Deadlines } from './deadlines.ts';
import { StoreUnavailable } from './store.ts';

test('work that never settles fails on stopping, whether it began before or after', async () => {
  const deadlines = new Deadlines();
  const never = new Promise(() => undefined);
  const before = deadlines.limit(never);
  deadlines.stop();
  await expect(before).rejects.toThrow(StoreUnavailable);
  await expect(deadlines.limit(never)).rejects.toThrow(StoreUnavailable);
});
