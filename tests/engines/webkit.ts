import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { freePort } from '../../scripts/free-port.ts';
import { type Driver, WINDOW } from './driver.ts';

/** WebKitGTK over plain WebDriver, on a display of its own. It is Safari's engine, but not an iPhone. */
export async function startWebKit(binary: string): Promise<Driver> {
  const port = await freePort();
  const command = ['-a', '-s', '-screen 0 1400x1000x24', 'dbus-run-session', '--', 'WebKitWebDriver'];
  // As a process group, so that the display, the bus and the browser end with it.
  const group = spawn('xvfb-run', [...command, '--host=127.0.0.1', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => group.exitCode === null && group.signalCode === null && process.kill(-group.pid, 'SIGTERM');
  process.once('exit', stop);

  async function call(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => call('GET', '/status')).toPass({ timeout: 30_000, intervals: [100] });
  const { sessionId } = await call('POST', '/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } } },
  });
  const session = `/session/${sessionId}`;
  const act = (source: object) => call('POST', `${session}/actions`, { actions: [source] });
  await call('POST', `${session}/window/rect`, WINDOW);
  return {
    open: (url) => call('POST', `${session}/url`, { url }),
    evaluate: (expression) => call('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act({
        type: 'pointer',
        id: 'mouse',
        actions: [{ type: 'pointerMove', x, y }, ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }))],
      }),
    type: (text) =>
      act({
        type: 'key',
        id: 'keyboard',
        actions: [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      }),
    screenshot: async () => Buffer.from(await call('GET', `${session}/screenshot`), 'base64'),
    async close() {
      await call('DELETE', session).finally(() => stop() && once(group, 'exit'));
    },
  };
}
