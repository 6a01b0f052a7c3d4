import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from '../../scripts/root.ts';
import { dart, joinRoom } from '../support/clients.ts';
import { openRoom, PERFECT } from '../support/rooms.ts';
import { startServer, type TestServer, taproomPath } from '../support/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'taproom-package-'));
const [source, home] = [join(folder, 'source'), join(folder, 'home')];
const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
let server: TestServer;

// pnpm sets NODE_PATH, which would lend the package the checkout's modules.
const run = (command: string, cwd = home) =>
  execSync(command, { cwd, env: { ...process.env, NODE_PATH: '' }, encoding: 'utf8', stdio: 'pipe' });

beforeAll(async () => {
  cpSync(dirname(taproomPath), join(source, 'dist'), { recursive: true });
  for (const file of ['package.json', 'scripts/prepare.js']) cpSync(join(ROOT, file), join(source, file));
  const [{ filename }] = JSON.parse(run('npm pack --ignore-scripts --json', source));
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{}');
  run(`npm install --prefer-offline --no-audit --no-fund ../source/${filename}`);
  rmSync(source, { recursive: true });
  const program = join(home, 'node_modules/taproom', manifest.bin.taproom);
  server = await startServer({ program, env: { NODE_PATH: '' } });
}, 120_000);

afterAll(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true });
});

async function againstBot(game: string, options: object, move: object) {
  const { code, token } = await openRoom(server.url, options, game);
  const ann = await joinRoom(server.url, code, 'Ann', token);
  for (const command of [{ type: 'sit' }, { type: 'add-bot' }, { type: 'start' }, move]) {
    expect(await ann.send(command)).toMatchObject({ ok: true });
  }
  return ann;
}

test('the installed command gives its help and its version', () => {
  const command = join('node_modules', '.bin', 'taproom');
  expect(run(`${command} --help`)).toMatch(/^Usage: taproom/);
  expect(run(`${command} --version`).trim()).toBe(manifest.version);
});

test('it serves the page, what the page links to, the lexicon and a link preview', async () => {
  const page = await (await fetch(server.url)).text();
  const paths = [...page.matchAll(/(?:src|href)="(\/.+?)"/g)].map(([, path]) => path);
  expect(paths).toContainEqual(expect.stringMatching(/\.js$/));
  const { code } = await openRoom(server.url);
  for (const path of [...paths, '/api/resources/words', '/api/resources/words/es', `/r/${code}/preview.png`]) {
    expect((await fetch(server.url + path)).status, path).toBe(200);
  }
});

test('a bot answers a visit at darts', async () => {
  const ann = await againstBot('darts', PERFECT, dart('T20'));
  for (const target of ['T20', 'T20']) await ann.send(dart(target));
  await expect.poll(() => ann.snapshot().room.match.standing.scores[1]).toBeLessThan(501);
  expect(ann.snapshot().room.match.standing.scores[0]).toBe(321);
});

test('a bot answers a pass in Words', async () => {
  const ann = await againstBot('words', { order: 'seats' }, { type: 'move', move: { type: 'pass' } });
  // A rack can hold no word, and then the bot changes it.
  await expect
    .poll(async () => {
      const { turn, scores } = ann.snapshot().room.match.standing;
      if (turn === 0 && scores[1] === 0) await ann.send({ type: 'move', move: { type: 'pass' } });
      return scores[1];
    })
    .toBeGreaterThan(0);
});

test('a player and a bot both eat in the maze', async () => {
  const ann = await againstBot('maze', { mode: 'race' }, { type: 'move', move: { type: 'steer', direction: 'left' } });
  await expect.poll(() => Math.min(...ann.snapshot().room.match.standing.scores)).toBeGreaterThan(0);
});
