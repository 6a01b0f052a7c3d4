import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Pacer } from './pacing.ts';

/** A pacer whose clock only its jobs move, by a millisecond a step. */
function pacerWithLog() {
  const done: string[] = [];
  const pacer = new Pacer(() => done.length);
  function* steps(name, count) {
    for (let step = 1; step < count; step++) {
      done.push(name);
      yield;
    }
    done.push(name);
    return name;
  }
  return { done, pacer, run: (owner, name, count) => pacer.run(owner, steps(name, count)) };
}

test('a short job is done at once, and a long one gives way to the event loop', async () => {
  const { done, run } = pacerWithLog();
  void run('room', 'short', 1);
  expect(done).toEqual(['short']);
  const long = run('room', 'long', 200);
  expect(done).toEqual(['short', 'long']);
  await setImmediate();
  expect(done.length).toBeLessThan(200);
  expect(await long).toBe('long');
  expect(done).toHaveLength(201);
});

test("owners take turns however many jobs each has, and one owner's jobs keep their order", async () => {
  const { done, run } = pacerWithLog();
  await Promise.all([run('loud', 'a', 4), run('loud', 'b', 2), run('loud', 'c', 2), run('quiet', 'Q', 3)]);
  expect(done.join('')).toBe('aaaQaQbQbcc');
});

test('a job that throws fails alone', async () => {
  const { pacer, run } = pacerWithLog();
  function* failing() {
    yield;
    throw new Error('broken');
  }
  const outcomes = await Promise.allSettled([pacer.run('room', failing()), run('room', 'next', 3)]);
  expect(outcomes).toMatchObject([{ reason: { message: 'broken' } }, { value: 'next' }]);
});
