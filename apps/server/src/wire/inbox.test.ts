import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { takeEvents } from './inbox.ts';

function listen() {
  const [webSocket, socketIo, receive] = [new EventEmitter(), vi.fn(), vi.fn()];
  const stop = takeEvents(webSocket.on('message', socketIo), receive);
  const send = (packet: string, isBinary = false) => webSocket.emit('message', Buffer.from(packet), isBinary);
  return { socketIo, receive, stop, send };
}

test.each([
  ['420["pulse",{}]', ['pulse', {}, 0]],
  ['42731["command",{"text":"42[é]"},"more"]', ['command', { text: '42[é]' }, 731]],
  ['42["history"]', ['history', undefined, undefined]],
])('takes %s', (packet, message) => {
  const { socketIo, receive, send } = listen();
  send(packet);
  expect([receive.mock.calls, socketIo.mock.calls]).toEqual([[message], []]);
});

test.each([
  ['3', false],
  ['41', false],
  ['42/other,1["pulse",{}]', false],
  ['451-1["command",{"_placeholder":true,"num":0}]', false],
  ['421["pulse",', false],
  ['421[]', false],
  ['421[7]', false],
  ['4212345678901234567890["pulse"]', false],
  ['421["pulse",{}]', true],
])('leaves %s to Socket.IO (binary: %s)', (packet, isBinary) => {
  const { socketIo, receive, send } = listen();
  send(packet, isBinary);
  expect([receive.mock.calls, socketIo.mock.calls]).toEqual([[], [[Buffer.from(packet), isBinary]]]);
});

test('gives everything back once it is stopped', () => {
  const { socketIo, receive, stop, send } = listen();
  stop();
  send('420["pulse",{}]');
  expect([receive.mock.calls.length, socketIo.mock.calls.length]).toEqual([0, 1]);
});
