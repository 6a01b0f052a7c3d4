/** The cost of a tick in whole seeded games of four bots, and how each level of bot fares alone. */
import {
  applyInput,
  BOT_LEVELS,
  MAZES,
  MODES,
  type Mode,
  newWorld,
  scoresOf,
  step,
  TICKS_PER_SECOND,
  type World,
} from '../packages/rules/src/maze/sim/index.ts';
import { cpuMs, mean, printTable, target } from './report.ts';

const TARGET_MICROSECONDS = 10;

function playGames(games: number, mode: Mode, bots: string[]): World[] {
  return Array.from({ length: games }, (_, game) => {
    const world = newWorld({ mode, firstMaze: game % MAZES.length, bots });
    while (world.phase !== 'over') {
      if (world.tick % (TICKS_PER_SECOND / 2) === 0) applyInput(world, { type: 'seed', seed: game });
      step(world);
    }
    return world;
  });
}

printTable(
  'Maze: a tick with four bots',
  MODES.flatMap((mode) =>
    BOT_LEVELS.map(({ id, label }) => {
      const bots = [id, id, id, id];
      playGames(MAZES.length, mode, bots);
      let ticks = 0;
      const cpu = cpuMs(() => {
        for (const world of playGames(12, mode, bots)) ticks += world.tick;
      });
      const microseconds = (1000 * cpu) / ticks;
      return {
        mode,
        bots: label,
        ticks,
        'µs a tick': microseconds.toFixed(2),
        target: target(`under ${TARGET_MICROSECONDS} µs`, microseconds < TARGET_MICROSECONDS),
      };
    }),
  ),
);

printTable(
  'Maze: one bot alone, 60 games',
  BOT_LEVELS.map(({ id, label }) => {
    const worlds = playGames(60, 'team', [id]);
    return {
      bot: label,
      'mean score': Math.round(mean(worlds.flatMap(scoresOf))),
      'mean level': mean(worlds.map(({ level }) => level)).toFixed(1),
      'mean seconds': Math.round(mean(worlds.map(({ tick }) => tick)) / TICKS_PER_SECOND),
    };
  }),
);
