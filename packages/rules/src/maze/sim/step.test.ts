import { expect, test } from 'vitest';
import { randomIndex, seededRandom } from '../../random.ts';
import { offCentre, tileAt } from './grid.ts';
import {
  applyInput,
  BOT_LEVELS,
  cloneWorld,
  DIRECTIONS,
  MAX_PLAYERS,
  MAZES,
  MIN_PLAYERS,
  MODES,
  mazeOf,
  newWorld,
  step,
} from './index.ts';
import { isOpen } from './maze.ts';
import { run, scene } from './testing/scenes.ts';

const LONGEST_GAME = 30 * 3600;

function playOut(world, seed, watch = () => {}) {
  while (world.phase !== 'over' && world.tick < LONGEST_GAME) {
    if (world.tick % 30 === 0) applyInput(world, { type: 'seed', seed });
    step(world);
    watch();
  }
  expect(world.phase).toBe('over');
  return world;
}

function expectOnTrack(world) {
  for (const actor of [...world.eaters, ...world.ghosts]) {
    if (['waiting', 'leaving', 'entering'].includes(actor.status)) continue;
    const offLine = 'frightened' in actor && offCentre(actor.x) !== 0 && offCentre(actor.y) !== 0;
    if (offLine || !isOpen(mazeOf(world), tileAt(actor))) expect.fail(`Off track: ${JSON.stringify(actor)}`);
  }
}

test.each(MODES.flatMap((mode) => MAZES.map((_, maze) => [mode, maze])))(
  'bots finish a %s in maze %i with nobody stuck',
  (mode, firstMaze) => {
    for (const seats of [MIN_PLAYERS[mode], MAX_PLAYERS[mode]]) {
      const bots = Array.from({ length: seats }, (_, seat) => BOT_LEVELS[(seat + firstMaze) % 3].id);
      const world = newWorld({ mode, firstMaze, bots });
      const stays = new Map();
      let [longestStay, longestAway] = [0, 0];
      playOut(world, seats, () => {
        if (world.phase !== 'playing') return stays.clear();
        expectOnTrack(world);
        for (const actor of [...world.eaters, ...world.ghosts]) {
          const stay = stays.get(actor);
          if (stay?.tile !== tileAt(actor) || ['out', 'caught', 'waiting'].includes(actor.status))
            stays.set(actor, { tile: tileAt(actor), since: world.tick });
          else longestStay = Math.max(longestStay, world.tick - stay.since);
          if (['eaten', 'entering', 'leaving'].includes(actor.status))
            longestAway = Math.max(longestAway, world.tick - Math.max(actor.since, world.since));
        }
      });
      expect(longestStay).toBeLessThan(45);
      expect(longestAway).toBeLessThan(240);
    }
  },
);

test.each(MODES)('under wild steering, a %s stays on track and a copy sent as JSON plays the same', (mode) => {
  const random = seededRandom(7);
  const world = scene(mode, 4);
  let copy = cloneWorld(world);
  playOut(world, 1, () => {
    if (copy.tick % 30 === 0) applyInput(copy, { type: 'seed', seed: 1 });
    step(copy);
    expectOnTrack(world);
    if (world.tick % 100 === 0) {
      expect(copy).toEqual(world);
      copy = world.tick % 200 ? JSON.parse(JSON.stringify(copy)) : cloneWorld(world);
    }
    const seat = randomIndex(4, random);
    const input =
      random() < 0.01
        ? { type: 'pilot', seat, bot: random() < 0.5 }
        : { type: 'steer', seat, direction: DIRECTIONS[randomIndex(4, random)] };
    for (const each of [world, copy]) applyInput(each, input);
  });
});

test('each level of bot outscores the one below', () => {
  const [easy, medium, hard] = BOT_LEVELS.map(({ id }) =>
    Array.from({ length: 9 }, (_, seed) =>
      playOut(newWorld({ mode: 'team', firstMaze: seed % MAZES.length, bots: [id] }), seed),
    ).reduce((sum, { seats }) => sum + seats[0].score, 0),
  );
  expect(medium).toBeGreaterThan(easy);
  expect(hard).toBeGreaterThan(medium);
});

test('a bot takes over an eater that stands at a wall, and gives it back', () => {
  const world = { ...scene(), ghosts: [] };
  run(world, 200);
  for (const bot of [true, false]) {
    applyInput(world, { type: 'pilot', seat: 0, bot });
    run(world, 400);
    expect(world.eaters[0].moving).toBe(bot);
  }
});
