/** Protocol 1 as text on a bare WebSocket. The release passes this too, when TAPROOM_DIST names its build. */
import { on } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startedGame } from '../support/clients.ts';
import { startServer } from '../support/server.ts';

test('a bare client gets one text frame for each message, in the same words and order as ever', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const { code, token } = await startedGame([server.url]);
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/socket.io/?EIO=4&transport=websocket`);
  onTestFinished(() => socket.terminate());
  const frames = on(socket, 'message');
  async function next(): Promise<string> {
    const [data, isBinary] = (await frames.next()).value;
    expect(isBinary).toBe(false);
    if (String(data) === '2') socket.send('3');
    return /^(2|42\["presence")/.test(data) ? next() : String(data);
  }
  const dart = (id: string) =>
    JSON.stringify(['command', { id, type: 'move', move: { type: 'throw', target: 'T20' } }]);
  const treble = (seq: number) =>
    `42["events",{"seq":${seq},"events":[{"type":"dart","seat":0,"aim":[0,103],"at":[0,103],"hit":"T20"}]}]`;

  expect(await next()).toMatch(/^0\{"sid":/);
  socket.send(`40${JSON.stringify({ token, protocol: 1 })}`);
  expect(await next()).toMatch(/^40\{"sid":/);
  socket.send(`420["join",{"code":"${code}"}]`);
  socket.send(`421${dart('first')}`);
  expect(await next()).toMatch(/^430\[\{"ok":true,"seq":4,"view":\{.*\}\]$/);
  expect([await next(), await next()]).toEqual([treble(5), '431[{"ok":true,"seq":5}]']);

  // Sent again, with no wish for an answer, with no payload, and with an attachment.
  socket.send(`422${dart('first')}`);
  expect(await next()).toBe('432[{"ok":true,"seq":5}]');
  socket.send(`42${dart('second')}`);
  expect(await next()).toBe(treble(6));
  socket.send('423["pulse"]');
  expect(await next()).toMatch(/^433\[\{"ok":true,"time":\d+,"now":\d+,"seq":6,"storing":true\}\]$/);
  socket.send('451-4["nonsense",{"_placeholder":true,"num":0}]');
  socket.send(Buffer.from('bytes'));
  expect(await next()).toBe('434[{"ok":false,"error":{"code":"invalid","message":"There is no such message."}}]');
});
