import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { SAVED_GAMES } from '../../../../tests/support/saved-games.ts';
import { stateAfter } from '../record.ts';
import { releasedRecord } from '../testing/released.ts';
import { maze } from './maze.ts';
import { mazeOf } from './sim/index.ts';
import { mazeVersion1 } from './version-1.ts';

vi.mock('./sim/layouts.ts', async (original) => {
  const { LAYOUTS } = await original();
  const rows = LAYOUTS[1].rows.toSpliced(1, 1, LAYOUTS[1].rows[1].replace('.', ' '));
  return { LAYOUTS: [...LAYOUTS, { name: 'Snug', rotation: [LAYOUTS.length, 0, 1, 2], rows }] };
});

function firstLevels(first) {
  const { world } = maze.setup(v.parse(maze.optionsSchema, { maze: first }), [{ bot: null }]);
  return [1, 2, 3, 4, 5].map((level) => mazeOf({ ...world, level }).name).join(' ');
}

test('a new maze has its own rotation, and leaves the released ones alone', () => {
  expect([0, 1, 2, 3].map(firstLevels)).toEqual([
    'Cellar Courtyard Attic Cellar Courtyard',
    'Courtyard Attic Cellar Courtyard Attic',
    'Attic Cellar Courtyard Attic Cellar',
    'Snug Cellar Courtyard Attic Snug',
  ]);
});

test.each(SAVED_GAMES.filter(({ name }) => name.startsWith('maze')))('$name still replays', ({ name, scores }) => {
  const state = stateAfter(mazeVersion1, releasedRecord(name, mazeVersion1));
  expect([state.diverged, maze.standing(state).scores]).toEqual([false, scores]);
});
