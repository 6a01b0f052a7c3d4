import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { generateMaze } from '../../packages/rules/src/maze/index.ts';
import { taproomPath } from '../support/server.ts';

const show = (...args) => spawnSync(process.execPath, [taproomPath, 'maze', 'show', ...args], { encoding: 'utf8' });

test('prints a seed’s maze, as JSON or as text', () => {
  const { stdout } = show('--seed', '4294967295', '--level', '2', '--json');
  expect(JSON.parse(stdout)).toEqual({ rows: generateMaze(2 ** 32 - 1, 2) });
  expect(show('--seed', '7').stdout).toBe(`${generateMaze(7, 1).join('\n')}\n`);
});

test.each([
  [['--seed', '4294967296'], '--seed: Expected a whole number from 0 to 4294967295.'],
  [['--seed', ''], '--seed: Expected a whole number from 0 to 4294967295.'],
  [['--seed', '7', '--level', '0'], '--level: Expected a whole number from 1 to 1000000.'],
])('refuses %j', (args, cause) => {
  expect(show(...args)).toMatchObject({ status: 1, stdout: '', stderr: `error: ${cause}\n` });
});
