import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../../apps/server/src/settings.ts';
import { ROOT } from '../../scripts/root.ts';
import { skipNginx, startNginx } from '../support/nginx.ts';
import { openRoom } from '../support/rooms.ts';
import { logged, startServer } from '../support/server.ts';

async function behindNginx(env, edits) {
  const server = await startServer({ env });
  onTestFinished(() => server.stop());
  const proxy = await startNginx(server.port, server.port, edits);
  onTestFinished(() => proxy.stop());
  return { server, proxy, ...(await openRoom(proxy.url)) };
}

function handshake(url, origin) {
  const auth = { token: 'a'.repeat(22), protocol: 1 };
  const socket = io(url, {
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    extraHeaders: { origin },
    auth,
  });
  return new Promise((resolve) => {
    socket
      .on('connect', () => resolve('connected'))
      .on('connect_error', (error) => resolve(error.data?.code ?? 'failed'));
  }).finally(() => socket.disconnect());
}

describe.skipIf(skipNginx)('behind nginx', () => {
  test("with the tunnel's settings, a host that names port 443 is the site's own, and links say https", async () => {
    const [, trust] = /^TRUST_PROXY=(\S+) npx/m.exec(readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8'));
    const edits = { 'Host $http_host': 'Host pub.example:443', 'Proto $browser_scheme': 'Proto https' };
    const { server, proxy, code } = await behindNginx({ TRUST_PROXY: trust }, edits);
    const origins = ['https://pub.example', 'https://pub.example:8443', 'https://other.example'];
    expect(await Promise.all(origins.map((origin) => handshake(proxy.url, origin)))).toEqual([
      'connected',
      'forbidden',
      'forbidden',
    ]);
    expect(await (await fetch(`${proxy.url}/r/${code}`)).text()).toContain(`content="https://pub.example/r/${code}`);
    expect(logged(server, 'proxy')).toEqual([]);
  });

  test('dropped upgrades and a proxy that is not trusted are each logged once, and no log has a code', async () => {
    const { server, proxy, code } = await behindNginx({}, { 'proxy_set_header Upgrade $http_upgrade;': '' });
    for (let tries = 0; tries < 3; tries++) expect(await handshake(proxy.url, proxy.url)).toBe('failed');
    await server.kill('SIGTERM');
    expect(['without its upgrade', 'TRUST_PROXY'].map((words) => logged(server, words).length)).toEqual([1, 1]);

    expect((await fetch(`${proxy.url}/r/${code}`)).status).toBe(502);
    await expect.poll(() => proxy.logs()).toContain('status 502');
    expect((await proxy.logs()) + server.output()).not.toContain(code);
  });
});

test('Compose passes on every setting that a container does not fix', () => {
  const asked = new Set();
  readSettings(new Proxy({}, { get: (_, name) => void asked.add(name) }));
  const compose = readFileSync(join(ROOT, 'docker-compose.yml'), 'utf8');
  const missing = [...asked].filter((name) => !compose.includes(`\n    ${name}:`));
  expect(missing.sort()).toEqual(['DATA_DIR', 'HOST', 'PORT']);
});
