import { EventEmitter, on } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Link } from './link.ts';
import { startScriptedServer } from './testing/scripted-server.ts';

const LONGEST_WAIT_MS = 1500;

async function linked(script = {}) {
  const server = await startScriptedServer();
  Object.assign(server.script, script);
  const fetching = vi.spyOn(globalThis, 'fetch');
  const reports = new EventEmitter();
  const queue = on(reports, 'report');
  const link = new Link(server.url, 'the-token', {
    onUp: () => reports.emit('report', 'up'),
    onDown: (isBlocked) => reports.emit('report', isBlocked ? 'blocked' : 'down'),
    onRefused: ({ code }) => reports.emit('report', code),
  });
  onTestFinished(() => {
    link.close();
    vi.restoreAllMocks();
  });
  const report = async () => (await queue.next()).value[0];
  function retry() {
    vi.advanceTimersByTime(LONGEST_WAIT_MS);
    return report();
  }
  return { server, link, fetching, report, retry };
}

test('comes back after a drop, but opens no socket until the server answers over HTTP', async () => {
  const { server, report, retry } = await linked();
  expect(await report()).toBe('up');
  server.script.httpStatus = 502;
  server.io.disconnectSockets(true);
  expect([await report(), await retry(), await retry()]).toEqual(['down', 'down', 'down']);
  server.script.httpStatus = 200;
  expect(await retry()).toBe('up');
  expect(server.heard).toEqual(['socket', 'http', 'http', 'http', 'socket']);
  expect((await server.io.fetchSockets())[0].handshake.auth).toEqual({ token: 'the-token', protocol: 1 });
});

test.each([
  [0, [75, 150, 300, 600, 750, 750, 75]],
  [1, [150, 300, 600, 1200, 1500, 1500, 150]],
])('waits twice as long each time, up to a limit, and afresh once it is up (jitter %d)', async (jitter, waits) => {
  const { server, link, fetching, report } = await linked();
  await report();
  vi.spyOn(Math, 'random').mockReturnValue(jitter);
  link.restart();
  await report();
  for (const [attempt, wait] of waits.entries()) {
    server.script.httpStatus = attempt === 5 ? 200 : 502;
    vi.advanceTimersByTime(wait - 1);
    expect(fetching).toHaveBeenCalledTimes(attempt);
    vi.advanceTimersByTime(1);
    expect(fetching).toHaveBeenCalledTimes(attempt + 1);
    if ((await report()) !== 'up') continue;
    link.restart();
    await report();
  }
});

test('blames the network only after two sockets in a row have failed while HTTP works', async () => {
  const { server, report, retry } = await linked({ blocksSockets: true });
  expect([await report(), await retry()]).toEqual(['down', 'blocked']);
  server.script.httpStatus = 502;
  expect(await retry()).toBe('down');
  Object.assign(server.script, { httpStatus: 200, blocksSockets: false });
  expect(await retry()).toBe('up');
});

test('tries again after a temporary refusal, and never after a final one', async () => {
  const { server, fetching, report, retry } = await linked({ refusal: { code: 'unavailable', message: 'Later.' } });
  expect([await report(), await retry()]).toEqual(['down', 'down']);
  server.script.refusal = { code: 'unauthorized', message: 'No.' };
  expect(await retry()).toBe('unauthorized');
  fetching.mockClear();
  vi.advanceTimersByTime(60_000);
  expect(fetching).not.toHaveBeenCalled();
});

test('drops what was sent while it was down', async () => {
  const { server, link, report, retry } = await linked({ blocksSockets: true });
  link.socket.emit('command', { id: 'stale' });
  await report();
  server.script.blocksSockets = false;
  await retry();
  link.socket.emit('command', { id: 'fresh' });
  expect((await server.next('command')).payload.id).toBe('fresh');
});

test('stays down once it is closed', async () => {
  const { link, fetching, report } = await linked({ blocksSockets: true });
  await report();
  link.close();
  vi.advanceTimersByTime(60_000);
  expect(fetching).not.toHaveBeenCalled();
});
