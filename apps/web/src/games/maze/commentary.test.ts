import { applyInput, maze } from '@taproom/rules/maze';
import { expect, test } from 'vitest';
import { noticeOf } from './commentary.ts';

test("when the leader resigns, the sign gives the winner's own score, and the reason", () => {
  const person = { bot: null, options: {} };
  const state = maze.setup({ mode: 'race', maze: 0 }, [person, person]);
  state.world.seats[0].score = 500;
  applyInput(state.world, { type: 'resign', seat: 0 });
  expect(noticeOf(state, ['Ann', 'Bo'], [], false)).toEqual({
    title: '\u2068Bo\u2069 wins',
    detail: '0 points. \u2068Ann\u2069 resigned',
  });
});
