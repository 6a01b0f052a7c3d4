/** The main recipe: the real Caddy, and the commands and settings of the units, with only their ports and paths swapped. */
import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../scripts/free-port.ts';
import { findOnPath } from '../../scripts/programs.ts';
import { ROOT } from '../../scripts/root.ts';
import { skipCaddy, startCaddy } from '../support/caddy.ts';
import { startPushService } from '../support/push-service.ts';
import { must, VISIT } from '../support/push-table.ts';
import { recipe } from '../support/recipes.ts';
import { taproomPath } from '../support/server.ts';
import { startService } from '../support/service.ts';

/** What systemd would run for a unit. */
function commandOf(unit, swaps, settings) {
  const file = recipe(unit, swaps);
  const value = (name) => new RegExp(`^${name}=(.*)$`, 'm').exec(file)[1];
  const words = value('ExecStart')
    .replace(/([$%])\1/g, '$1')
    .match(/'[^']*'|\S+/g);
  const [command, ...args] = words.map((word) => word.replaceAll("'", ''));
  const own = value('Environment')
    .split(' ')
    .map((setting) => setting.split('='));
  return { command, args, env: { ...Object.fromEntries(own), ...settings } };
}

function browserOn(url, ca) {
  const token = randomUUID();
  async function fetchPath(path, body) {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const asking = request(url + path, { ca, family: 4, headers, method: body ? 'POST' : 'GET' });
    const [response] = await once(asking.end(JSON.stringify(body)), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  async function enter(code, name) {
    const socket = io(url, {
      ca,
      transports: ['websocket'],
      forceNew: true,
      extraHeaders: { origin: url },
      auth: { token, protocol: 1 },
    });
    onTestFinished(() => void socket.disconnect());
    expect(await socket.emitWithAck('join', { code, name })).toMatchObject({ ok: true });
    return { socket, send: (command) => socket.emitWithAck('command', { id: randomUUID(), ...command }) };
  }
  return { fetchPath, enter };
}

test.skipIf(skipCaddy)('a game, its link, a push and a backup work behind Caddy', { timeout: 60_000 }, async () => {
  const [port, securePort] = [await freePort(), await freePort()];
  const url = `https://localhost:${securePort}`;
  const folder = mkdtempSync(join(tmpdir(), 'taproom-recipe-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ['bin', 'taproom-backups']) mkdirSync(join(folder, name));
  symlinkSync(taproomPath, join(folder, 'bin/taproom'));
  const push = await startPushService();
  onTestFinished(() => push.stop());
  const settings = { PATH: `${folder}/bin:${process.env.PATH}`, PUBLIC_URL: url, PUSH_ORIGINS: push.origin };
  const paths = { '/var/lib': folder };
  const unit = commandOf('taproom.service', { ...paths, 'PORT=3000': `PORT=${port}` }, settings);
  const server = await startService({ ...unit, isReady: (output) => output.includes('Taproom is open') });
  onTestFinished(() => server.kill());
  const caddy = await startCaddy(securePort, port);
  onTestFinished(() => caddy.stop());

  const [annsPhone, bosPhone] = [browserOn(url, caddy.ca), browserOn(url, caddy.ca)];
  const { fetchPath } = annsPhone;
  // Caddy says that it has its certificate just before it serves it.
  await expect.poll(async () => (await fetchPath('/readyz')).status).toBe(200);
  const options = { order: 'seats', throws: 'board' };
  const { code } = JSON.parse((await fetchPath('/api/rooms', { game: 'darts', options })).body);
  const page = await fetchPath(`/r/${code}`);
  expect(page.body).toContain(`content="${url}/r/${code}`);
  expect(page.headers).toHaveProperty('strict-transport-security');
  for (const path of ['/metrics', '/METRICS/']) expect((await fetchPath(path)).status).toBe(404);

  const [ann, bo] = [await annsPhone.enter(code, 'Ann'), await bosPhone.enter(code, 'Bo')];
  const inbox = push.subscribe(JSON.parse((await fetchPath('/api/site')).body).pushKey);
  for (const player of [ann, bo]) await must(player, { type: 'sit' });
  await must(bo, { type: 'subscribe', subscription: inbox.subscription });
  for (const command of [{ type: 'set-pace', pace: 'days' }, { type: 'start' }]) await must(ann, command);
  bo.socket.disconnect();
  await must(ann, VISIT);
  await expect.poll(() => inbox.pushes.map(({ payload }) => payload.url)).toEqual([`${url}/r/${code}`]);
  expect(push.faults).toEqual([]);

  const backup = commandOf('taproom-backup.service', paths, settings);
  execFileSync(backup.command, backup.args, { env: backup.env });
  const files = readdirSync(join(folder, 'taproom-backups'));
  expect(files).toEqual([expect.stringMatching(/^day-[1-7]\.jsonl$/)]);

  await server.kill('SIGTERM');
  expect((await fetchPath(`/r/${code}`)).status).toBe(502);
  await expect.poll(() => caddy.output()).toContain('"status":502');
  expect(caddy.output()).not.toContain(code);
  expect(server.output()).not.toContain('"level":40');

  rmSync(unit.env.DATA_DIR, { recursive: true });
  execFileSync('taproom', ['import', join(folder, 'taproom-backups', files[0])], { env: unit.env });
  await server.restart();
  const { players } = JSON.parse((await fetchPath(`/api/rooms/${code}`)).body);
  expect(players.map(({ score }) => score)).toEqual([475, 501]);
});

test.skipIf(!findOnPath('systemd-analyze'))('systemd finds no fault in the units', () => {
  const units = ['taproom.service', 'taproom-backup.service', 'taproom-backup.timer'];
  const { status, stderr } = spawnSync('systemd-analyze', [
    'verify',
    ...units.map((unit) => join(ROOT, 'deploy', unit)),
  ]);
  expect([status, String(stderr).match(/^.*taproom.*$/gm)]).toEqual([0, null]);
});
