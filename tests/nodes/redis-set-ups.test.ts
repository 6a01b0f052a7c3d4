import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { describe, expect, onTestFinished, test } from 'vitest';
import { send } from '../../apps/server/src/store/testing/send.ts';
import { findOnPath } from '../../scripts/programs.ts';
import { ROOT } from '../../scripts/root.ts';
import { dart, get, rawSocket, startedGame } from '../support/clients.ts';
import { startCuttingLink } from '../support/cutting-link.ts';
import { failOver, skipRedis, startRedis, startReplica } from '../support/redis.ts';
import { logged, refusalToStart, startServer, taproomPath } from '../support/server.ts';

const skipTls = findOnPath('openssl') === null && process.env.CI !== 'true';
const ONE_LINE = /^error: [^\n]+\n$/;

async function running(starting) {
  const service = await starting;
  onTestFinished(() => service.stop());
  return service;
}

const serve = (url, env = {}) => running(startServer({ env: { REDIS_URL: url, ...env } }));

async function userWith(redis, rules) {
  await send(redis.url, 'ACL', 'SETUSER', 'taproom', 'reset', 'on', '>hunter2', ...rules.split(/\s+/));
  return `redis://taproom:hunter2@127.0.0.1:${redis.port}`;
}

describe.skipIf(skipRedis)('a server on Redis', { timeout: 60_000 }, () => {
  test('carries on after a failover, whether or not REDIS_URL follows the primary', async () => {
    const first = await running(startRedis());
    const second = await running(startReplica(first));
    const name = await startCuttingLink(first.port);
    onTestFinished(() => name.close());
    const nodes = await Promise.all([serve(`redis://127.0.0.1:${name.port}`), serve(first.url)]);
    const { ann, bo } = await startedGame(nodes.map(({ url }) => url));
    await ann.send(dart('T20'));

    await failOver(first, second);
    name.redirect(second.port);
    for (const target of ['T20', 'T20']) await ann.send(dart(target));
    await bo.send(dart('S1'));
    await expect.poll(() => ann.snapshot().room.match.standing.scores).toEqual([321, 500]);
    for (const { url } of nodes) await expect.poll(async () => (await get(`${url}/readyz`)).status).toBe(200);
  });

  test.skipIf(skipTls)('names its host to a rediss:// gateway that routes by it', async () => {
    const redis = await running(startRedis());
    const folder = mkdtempSync(join(tmpdir(), 'taproom-tls-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert';
    execFileSync('openssl', [...request.split(' '), '-subj', '/CN=localhost'], { cwd: folder, stdio: 'ignore' });
    const [key, cert] = ['key', 'cert'].map((file) => readFileSync(join(folder, file)));
    const gateway = createServer({ key, cert }, (client) => {
      if (client.servername !== 'localhost') return void client.destroy();
      const server = connect(redis.port, '127.0.0.1').on('error', () => client.destroy());
      client.on('error', () => server.destroy());
      client.pipe(server).pipe(client);
    });
    await once(gateway.listen(0, 'localhost'), 'listening');
    onTestFinished(() => void gateway.close());

    const { url } = await serve(`rediss://localhost:${gateway.address().port}`, {
      NODE_EXTRA_CA_CERTS: join(folder, 'cert'),
    });
    expect(await (await startedGame([url])).ann.send(dart('T20'))).toMatchObject({ ok: true });
  });

  test('stops with one line if it lacks a permission or scripting, or is given a replica', async () => {
    const redis = await running(startRedis());
    const replica = await running(startReplica(redis));
    const refusals = [await refusalToStart({ REDIS_URL: replica.url })];
    for (const rules of ['~taproom:* +@all', '~* &* +@all -@scripting', '~* &* +@all -xadd'])
      refusals.push(await refusalToStart({ REDIS_URL: await userWith(redis, rules) }));
    expect(refusals).toEqual([
      expect.stringContaining(`is a read-only replica of 127.0.0.1:${redis.port}`),
      expect.stringContaining('does not allow SSUBSCRIBE on the channels &taproom:*'),
      expect.stringContaining('does not allow Lua scripts'),
      expect.stringContaining('does not allow XADD on the keys ~taproom:*'),
    ]);
    for (const refusal of refusals) expect(refusal).toMatch(ONE_LINE);
    expect(refusals.join()).not.toContain('hunter2');
  });

  test('needs no more than the permissions in the manual, for play and for backups', async () => {
    const redis = await running(startRedis());
    const [, rules] = /ACL SETUSER taproom on >PASSWORD ([^`]+)\n```/.exec(
      readFileSync(join(ROOT, 'docs/stores.md'), 'utf8'),
    );
    const url = await userWith(redis, rules);
    const nodes = await Promise.all([serve(url), serve(url)]);
    const { ann, bo } = await startedGame(
      nodes.map(({ url }) => url),
      { order: 'seats', throws: 'perfect', start: 101 },
    );
    for (const target of ['T17', 'bull']) await ann.send(dart(target));
    await bo.until(({ room }) => room.scoreboard.some(({ wins }) => wins === 1));
    const taproom = (REDIS_URL, args, input) =>
      execFileSync(process.execPath, [taproomPath, ...args], { env: { REDIS_URL }, input, encoding: 'utf8' });
    expect(taproom(`${url}/1`, ['import', '-'], taproom(url, ['export', '-']))).toContain('1 room and 1 saved game');
    // The client tries to tell Redis its name and version, and needs no answer.
    expect((await send(redis.url, 'ACL', 'LOG')).filter(({ object }) => !object.startsWith('client'))).toEqual([]);
  });

  test('that reads but will not write lets nobody look live, and says why once', async () => {
    const redis = await running(startRedis());
    const node = await serve(redis.url);
    const { ann, code } = await startedGame([node.url]);
    const outsider = rawSocket(node.url);
    const refusals = [
      ['NOREPLICAS', 'CONFIG SET min-replicas-to-write 1', 'CONFIG SET min-replicas-to-write 0'],
      ['OOM', 'CONFIG SET maxmemory 1', 'CONFIG SET maxmemory 0'],
      ['does not allow XADD', 'ACL SETUSER default -xadd', 'ACL SETUSER default +xadd'],
    ];
    for (const [cause, begin, end] of refusals) {
      await send(redis.url, ...begin.split(' '));
      const sending = ann.send(dart('S1'));
      await ann.until(({ status }) => status === 'stalled');
      const statuses = new Set();
      const stop = ann.subscribe(() => statuses.add(ann.snapshot().status));
      await expect.poll(() => node.output()).toContain(cause);
      await expect.poll(async () => (await get(`${node.url}/readyz`)).status).toBe(503);
      for (let joins = 0; joins < 3; joins++)
        expect(await outsider.ask('join', { code, name: 'Cy' })).toMatchObject({ error: { code: 'unavailable' } });
      stop();
      expect(statuses).not.toContain('live');
      await send(redis.url, ...end.split(' '));
      expect(await sending).toMatchObject({ ok: true });
      expect(logged(node, 'the store refused').filter(({ reason }) => reason.includes(cause))).toHaveLength(1);
    }
    expect(node.output()).not.toContain(code);
  });
});
