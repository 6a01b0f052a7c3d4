import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Queue } from './queue.ts';

test('the first task starts at once, and the rest in order, however those before them end', async () => {
  const queue = new Queue();
  const started: string[] = [];
  const run = (name: string, task: () => unknown) => queue.run(() => started.push(name) && task());
  const fail = () => {
    throw new Error('No.');
  };
  const outcomes = Promise.allSettled([
    run('throws', fail),
    run('waits', () => nextTurn(1)),
    run('rejects', () => nextTurn().then(fail)),
    run('throws later', fail),
    run('returns', () => 2),
  ]);
  expect([[...started], queue.length]).toEqual([['throws'], 5]);
  expect((await outcomes).map(({ value, reason }) => value ?? reason.message)).toEqual(['No.', 1, 'No.', 'No.', 2]);
  expect([started, queue.length]).toEqual([['throws', 'waits', 'rejects', 'throws later', 'returns'], 0]);
});
