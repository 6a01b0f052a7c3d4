import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { taproomPath } from '../support/server.ts';

const darts = (args) => spawnSync(process.execPath, [taproomPath, 'darts', ...args.split(' ')], { encoding: 'utf8' });
const json = (args) => JSON.parse(darts(`${args} --json`).stdout);

test('rates a target, and advises on a score', () => {
  expect(json('aim --sigma 15 --target T20')).toEqual({
    expectedScore: expect.closeTo(21.6307, 3),
    hitChance: expect.closeTo(0.15126, 4),
  });
  expect(json('aim --sigma 15 --score 501')).toMatchObject({ target: 'T20', expectedTurns: expect.closeTo(9.699, 2) });
  expect(darts('aim --sigma 0 --score 40').stdout).toContain('aim at double 20');
});

test('plays to an opponent, and says when that changes the aim', () => {
  const pressed = 'aim --sigma 10 --score 88 --against 40';
  expect(json(pressed)).toMatchObject({ target: 'T20', winChance: expect.closeTo(0.4387, 3) });
  expect(darts(pressed).stdout).toMatch(/opponent on 40: aim at treble 20, not treble 16\..* is 43\.9%/);
  expect(json(`${pressed} --against-sigma 40`).winChance).toBeGreaterThan(0.8);
});

test('rates an inner single apart from the outer, and says where it leaves the chart', () => {
  expect(json('aim --sigma 15 --target i14').hitChance).toBeLessThan(
    json('aim --sigma 15 --target 14').hitChance - 0.2,
  );
  expect(darts('aim --sigma 15 --target i14').stdout).toContain('A dart at inner 14');
  expect(darts('aim --sigma 30 --score 21').stdout).toContain(', not the chart’s 5.');
});

test('numbers twin names, and logs nearest the bull', () => {
  const { stdout } = darts('simulate --player Ann:9:classic --player Ann:9:classic --legs 1 --seed 1 --verbose');
  expect(stdout).toMatch(
    /^Leg 1: Ann is [\d.]+ mm from the bull\nLeg 1: Ann 2 is .*\n.* is nearest the bull, and throws first/,
  );
});

test('a seed repeats a simulation, and --verbose leaves the JSON alone', () => {
  const args = 'simulate --player Ann:10:classic --player B:o:20:classic --legs 20 --seed 1';
  const result = json(args);
  expect(result.players.map(({ name }) => name)).toEqual(['Ann', 'B:o']);
  expect(result.players[0].wins + result.players[1].wins).toBe(20);
  expect(json(`${args} --verbose`)).toEqual(result);
});

test('prints each dart, the table and the plot', () => {
  const { stdout } = darts('simulate --player Ann:0:nine-dart --legs 1 --verbose');
  expect(stdout).toContain('Leg 1: Ann aims at T20, hits T20, 441 left\n');
  expect(stdout).toMatch(/Ann +1 \(100\.0%\) +20\.7% to 100\.0% +167\.00/);
  expect(stdout).toMatch(/7-9 +#+ 1/);
});

test.each([
  ['aim --sigma 15', '--target'],
  ['aim --sigma wide --target T20', '--sigma: Expected a scatter'],
  ['aim --sigma 15 --target T21', 'no 21'],
  ['aim --sigma 15 --score 1', '--score: Expected a whole number from 2'],
  ['aim --sigma 15 --against 32', '--against needs --score'],
  ['aim --sigma 15 --score 50 --against 1', '--against: Expected a whole number from 2'],
  ['aim --sigma 15 --score 50 --against-sigma 9', '--against-sigma needs --against'],
  ['aim --sigma 15 --score 50 --against 32 --against-sigma -1', '--against-sigma: Expected a scatter'],
  ['simulate --player Ann', 'NAME:SIGMA:STRATEGY'],
  ['simulate --player Ann::classic', 'Expected a scatter'],
  ['simulate --player Ann:15:wild', 'classic, optimal, nine-dart, duel'],
  ['simulate --player Ann:15:classic --legs 0', 'legs'],
])('refuses %s in one line', (args, cause) => {
  const { status, stdout, stderr } = darts(args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
});
