import * as v from 'valibot';
import { expect, test } from 'vitest';
import { stateAfter } from '../record.ts';
import { releasedRecord } from '../testing/released.ts';
import { maze } from './maze.ts';
import { checksum, PHASE_TICKS } from './sim/index.ts';
import { simulate } from './state.ts';
import { mazeVersion1 } from './version-1.ts';

const begun = (mode, seats) => maze.setup(v.parse(maze.optionsSchema, { mode }), Array(seats).fill({ bot: null }));
const placesOf = (state) => maze.result(state).seats.map(({ place }) => place);
const levelsOf = (state) => maze.result(state).seats.map(({ feats }) => feats.find(({ id }) => id === 'level').value);

function ended(mode, scores, resigned = []) {
  const state = begun(mode, scores.length);
  const seats = state.world.seats.map((seat, at) => ({ ...seat, score: scores[at], resigned: resigned.includes(at) }));
  return { ...state, world: { ...state.world, seats, phase: 'over' } };
}

function afterClearing(state) {
  const world = { ...state.world, phase: 'cleared', since: state.world.tick };
  const tick = world.tick + PHASE_TICKS.cleared;
  return maze.evolve({ ...state, world }, { type: 'advance', tick, check: checksum(simulate(world, [], tick)) });
}

test.each([
  ['race', [10, 30, 30, 20], [], [4, 1, 1, 3], [1, 2]],
  ['hunt', [90, 30, 20], [0], [3, 1, 2], [1]],
  ['team', [10, 30], [], [1, 1], []],
  ['team', [10, 30, 5], [1], [1, 3, 1], []],
])('a %s that ends on %j, with %j resigned, has the places %j', (mode, scores, resigned, places, winners) => {
  const state = ended(mode, scores, resigned);
  expect([placesOf(state), maze.result(state).winners]).toEqual([places, winners]);
});

test.each([
  ['race', [3, 1, 2]],
  ['team', [3, 3, 2]],
])('in a %s, a player who runs out of lives and one who resigns reach the levels %j', (mode, levels) => {
  const first = begun(mode, 3);
  first.world.eaters[1].status = 'out';
  for (const seat of first.world.seats) seat.lives = 0;
  const second = afterClearing(first);
  second.world.seats[2].resigned = true;
  expect(levelsOf(afterClearing(second))).toEqual(levels);
});

test("in a hunt, a level counts for the round's eater alone", () => {
  expect(levelsOf(afterClearing(begun('hunt', 2)))).toEqual([2, 1]);
});

test.each([
  ['team', [5800, 5800], [1, 1], [], [1, 1], ['Scored 160 of it', 'Scored 5640 of it']],
  ['race', [540, 8410, 3820], [3, 1, 2], [1], [1, 3, 2], [undefined, 'Reached level 3', 'Reached level 2']],
  ['hunt', [120, 8160, 1890], [3, 1, 2], [1], [1, 2, 1], [undefined, 'Reached level 2']],
])('the released %s game has its result', (mode, scores, places, winners, levels, moments) => {
  const seats = scores.map((score, seat) => ({
    place: places[seat],
    score,
    moment: moments[seat],
    feats: [
      { id: `${mode}-score`, value: score },
      { id: 'level', value: levels[seat] },
      { id: 'score', value: score },
    ],
  }));
  const record = releasedRecord(`maze-${mode}-v1.json`, mazeVersion1);
  expect(mazeVersion1.result(stateAfter(mazeVersion1, record))).toEqual({ seats, winners });
});
