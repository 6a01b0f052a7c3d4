import { Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { MAX_BACKLOG_BYTES } from '../limits.ts';
import { flushOutboxes, Outbox } from './outbox.ts';

function connect({ reads = true } = {}) {
  const writes: string[] = [];
  const connection = new Writable({
    write(bytes, _encoding, done) {
      writes.push(String(bytes));
      if (reads) done();
    },
  });
  const onBacklog = vi.fn();
  return { writes, connection, onBacklog, outbox: new Outbox(connection, onBacklog) };
}

const bytes = (text: string) => Buffer.from(text);

test('what is sent in one tick is one write, even across awaits', async () => {
  const { outbox, writes } = connect();
  await Promise.resolve();
  outbox.send(bytes('entry '));
  await Promise.resolve();
  outbox.send(bytes('answer'));
  await nextTurn();
  outbox.send(bytes('later'));
  await nextTurn();
  expect(writes).toEqual(['entry answer', 'later']);
});

test('a large message keeps its place', async () => {
  const { outbox, writes } = connect();
  for (const frame of [bytes('a'), [bytes('b'), bytes('c')], bytes('d')]) outbox.send(frame);
  await outbox.largeTaken;
  await nextTurn();
  expect(writes.join('')).toBe('abcd');
});

test('closing sends what is held, and nothing after', async () => {
  const { outbox, writes } = connect();
  outbox.send(bytes('last'));
  outbox.close();
  outbox.send(bytes('too late'));
  await nextTurn();
  expect(writes).toEqual(['last']);
});

test('a client that stops reading is dropped once, for its backlog and not for one large message', () => {
  const { outbox, connection, onBacklog } = connect({ reads: false });
  const send = (frame) => {
    outbox.send(frame);
    flushOutboxes();
  };
  send([Buffer.alloc(4 * MAX_BACKLOG_BYTES)]);
  send(Buffer.alloc(MAX_BACKLOG_BYTES));
  send(bytes('the straw'));
  expect(connection.destroyed).toBe(false);
  send(bytes('one more'));
  send(bytes('and another'));
  expect([connection.destroyed, outbox.isOpen, onBacklog.mock.calls.length]).toEqual([true, false, 1]);
});
