import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import { paceHangUp } from './hang-ups.ts';

test('a crowd that hangs up at once is heard over many turns, each socket once and in order', async () => {
  const heard: string[] = [];
  const expected: string[] = [];
  for (let socket = 0; socket < 50; socket++) {
    const connection = new EventEmitter();
    connection.on('end', () => heard.push(`end ${socket}`));
    connection.on('close', (hadError) => {
      for (const until = performance.now() + 0.2; performance.now() < until; );
      heard.push(`close ${socket} ${hadError}`);
    });
    paceHangUp(connection);
    connection.emit('end');
    connection.emit('close', false);
    expected.push(`end ${socket}`, `close ${socket} false`);
  }
  expect(heard.length).toBeLessThan(expected.length / 2);
  await expect.poll(() => heard).toEqual(expected);
});
