import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { SAVED_GAMES } from '../support/saved-games.ts';
import { taproomPath } from '../support/server.ts';

test.each(SAVED_GAMES)('$name replays to its scores', ({ path, scores }) => {
  const { players, warnings } = JSON.parse(
    execFileSync(process.execPath, [taproomPath, 'replay', path, '--json'], { encoding: 'utf8' }),
  );
  expect([players.map(({ score }) => score), warnings]).toEqual([scores, []]);
});
