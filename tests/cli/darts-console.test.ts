import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { darts } from '../../packages/rules/src/darts/x01/x01.ts';
import { writeSavedGame } from '../../packages/rules/src/saved-game.ts';
import { begin } from '../../packages/rules/src/testing/oche.ts';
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
    [
      '9',
      '2',
      '4',
      '1',
      'lots',
      '1',
      'Zoë',
      'maybe',
      'n',
      '?',
      'T25',
      '21',
      'miss',
      'miss',
      'miss',
      '20 D',
      'inner 14',
    ],
  );
  for (const said of [
    'a number from 1 to 5',
    'No game has been played yet',
    'No game has been saved yet',
    'a number from 1 to 8',
    'Type y or n',
    '25 and 50 take no multiplier',
    'The board has no 21',
    'The coach says: Aim at treble 20.',
    'Zoë scores 0, and has 501 left.',
    'Zoë aims at D20, hits',
    'Zoë aims at inner 14, hits',
  ]) {
    expect(output).toContain(said);
  }
});

test('a replay tells a dart before the double from one that counts, and lots from nearest the bull', () => {
  const { state, events } = begin(2, { in: 'double', rounds: 1, throws: 'perfect', order: 'bull' }).throw(
    'T20',
    'D10',
    'T20',
    '1',
    '1',
    '1',
  );
  const players = ['Ann', 'Bo'].map((name) => ({ name, bot: null, options: { skill: 'pub', start: null } }));
  const started = { id: crypto.randomUUID(), game: 'darts', rules: 1, options: state.options, players, time: 0 };
  mkdirSync(join(folder, 'darts'));
  writeFileSync(join(folder, 'darts', 'taproom-darts-1.json'), writeSavedGame(darts, started, events, 1));
  const output = taproom(['darts'], ['4']);
  for (const said of [
    'Ann wins the draw, and throws first.',
    'hits T20, which does not count before a double (501 left)',
    'hits T20\nAnn scores 80',
    'Out of rounds. Ann wins the draw, and takes the leg.',
  ]) {
    expect(output).toContain(said);
  }
});

test('a save that fails says why, and keeps the game', () => {
  writeFileSync(join(folder, 'file'), '');
  const output = taproom(['darts'], [...TWO_BOTS, '3', '2'], join(folder, 'file'));
  expect(output).toMatch(/ENOTDIR[\s\S]* wins\./);
});

test.each([
  ['cricket', /20O 19O 18O 17O 16O 15O bullO/],
  ['around-the-clock', /21 done/],
  ['shanghai', /(scored \w+|hit a Shanghai) on 1\./],
  ['killer', /Ann draws \d+\. Bo draws \d+\..*0 lives/s],
])('%s is played to its end, saved, and opens in a later run', (game, said) => {
  const output = taproom(['darts', '--game', game], [...TWO_BOTS, 'save']);
  expect(output).toMatch(said);
  expect(output).toMatch(/(Ann|Bo) wins\./);
  expect(dartLines(taproom(['darts'], ['4']))).toEqual(dartLines(output));
});

test('a person is told what they need, Cricket has a coach, and Killer is not for one', () => {
  const cricket = taproom(['darts', '--game', 'cricket'], ['1', '1', 'Ann', 'n', '?']);
  expect(cricket).toMatch(/Ann, to close 20 19 18 17 16 15 bull, 3 in hand.*The coach says: Close the/s);
  expect(taproom(['darts', '--game', 'killer'], ['1', '1'])).toContain('Type a number from 2 to 12.');
});
