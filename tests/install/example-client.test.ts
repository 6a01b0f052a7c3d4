import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/root.ts';
import { get } from '../support/clients.ts';
import { fixture } from '../support/saved-games.ts';
import { startServer } from '../support/server.ts';

test("the protocol page's example client is the released one, and plays a leg to the end", async () => {
  const input = readFileSync(fixture('release-1/client.mjs'), 'utf8');
  expect(readFileSync(join(ROOT, 'docs/protocol.md'), 'utf8')).toContain(input);
  const server = await startServer();
  onTestFinished(() => server.stop());

  const options = { input, cwd: ROOT, encoding: 'utf8', timeout: 20_000 } as const;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-', server.url], options);

  const [, code] = printed.match(/^Watch at \S+\/r\/(\S+)$/m);
  const { body } = await get(`${server.url}/api/rooms/${code}`);
  expect(body).toMatchObject({ phase: 'finished', players: [{ name: 'Ann', score: 0 }] });
  expect(printed).toMatch(new RegExp(`^${body.seq} \\w+`, 'm'));
  expect(printed).toContain(`Replay at ${server.url}/g/${body.savedGame}\n`);
});
