import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { taproomPath } from '../support/server.ts';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'taproom-console-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

function taproom(args, lines = [], DATA_DIR = folder) {
  const input = lines.map((line) => `${line}\r\n`).join('');
  const { status, stdout, stderr } = spawnSync(process.execPath, [taproomPath, ...args], {
    input,
    env: { DATA_DIR },
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([0, '']);
  return stdout;
}

const TWO_BOTS = ['1', '2', 'Ann', 'y', 'Bo', 'yes'];
const dartLines = (output) => output.split('\n').filter((line) => line.includes(' hits '));

test('a game is replayed, saved, and opens again in a later run and in `taproom replay`', () => {
  const output = taproom(['darts'], [...TWO_BOTS, '2', 'save', 'quit']);
  const thrown = dartLines(output);
  const game = thrown.slice(0, thrown.length / 2);
  expect(thrown).toEqual([...game, ...game]);
  expect(dartLines(taproom(['darts'], ['4', '5']))).toEqual(game);

  const { players } = JSON.parse(taproom(['replay', /Saved to (.*)/.exec(output)[1], '--json']));
  expect(players.find(({ score }) => score === 0).name).toBe(/(\w+) wins\./.exec(output)[1]);
});

test('bad input asks again, and the end of input exits cleanly mid-game', () => {
  const output = taproom(
    ['darts'],
    ['9', '2', '4', '1', 'lots', '1', 'Zoë', 'maybe', 'n', 'T25', '21', 'miss', 'miss', 'miss', '20 D'],
  );
  for (const said of [
    'a number from 1 to 5',
    'No game has been played yet',
    'No game has been saved yet',
    'a number from 1 to 8',
    'Type y or n',
    '25 and 50 take no multiplier',
    'The board has no 21',
    'Zoë scores 0, and has 501 left.',
    'Zoë aims at D20, hits',
  ]) {
    expect(output).toContain(said);
  }
});

test('a save that fails says why, and keeps the game', () => {
  writeFileSync(join(folder, 'file'), '');
  const output = taproom(['darts'], [...TWO_BOTS, '3', '2'], join(folder, 'file'));
  expect(output).toMatch(/ENOTDIR[\s\S]* wins\./);
});
