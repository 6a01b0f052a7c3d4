import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { BotPool } from './bot-pool.ts';

/** A bot that thinks for as long as its level says. */
const WORKER = `module.exports = ({ level, deadline, dropped }) => {
  while (level === 'stuck');
  while (level === 'until dropped' && Atomics.load(dropped, 0) === 0);
  while (level === 'until the deadline' && process.hrtime.bigint() < deadline);
  return { type: level };
};`;

function poolWith(overrunMs) {
  const folder = mkdtempSync(join(tmpdir(), 'taproom-bots-'));
  writeFileSync(join(folder, 'bot-worker.js'), WORKER);
  const pool = new BotPool({}, pathToFileURL(`${folder}/`), overrunMs);
  onTestFinished(() => pool.close().then(() => rmSync(folder, { recursive: true })));
  return pool;
}

test('a thread that is thinking sees its deadline, and that it has been dropped', async () => {
  const [pool, drop] = [poolWith(), new AbortController()];
  const timed = pool.choose({ level: 'until the deadline' });
  const unwanted = pool.choose({ level: 'until dropped' }, drop.signal);
  expect(await timed).toEqual({ outcome: 'moved', move: { type: 'until the deadline' } });
  drop.abort();
  expect(await unwanted).toEqual({ outcome: 'dropped' });
});

test('a bot that never answers is given up on', async () => {
  expect(await poolWith(200).choose({ level: 'stuck' })).toEqual({ outcome: 'overran' });
});
