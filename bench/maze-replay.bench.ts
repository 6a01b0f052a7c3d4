/** The size of a saved ten-minute game of four, and the time to seek in it. */
import { Timeline } from '../apps/web/src/replay/timeline.ts';
import {
  type Context,
  parseSavedGame,
  pick,
  readRecord,
  seededRandom,
  setUp,
  writeSavedGame,
} from '../packages/rules/src/index.ts';
import {
  BOT_LEVELS,
  DIRECTIONS,
  dwellOf,
  type MazeEvent,
  type MazeState,
  maze,
} from '../packages/rules/src/maze/index.ts';
import { printTable, target } from './report.ts';

const LENGTH_MS = 600_000;
const SEATS = [0, 1, 2, 3];
const options = { mode: 'team', maze: 0 };
const players = SEATS.map((seat) => ({ name: `Player ${seat}`, bot: BOT_LEVELS.at(-1)?.id ?? null, options: {} }));

/**
 * The events of a game that is resigned after ten minutes, or null if it ends sooner. Bots do the surviving, while each
 * seat also logs four steers a second, as a person would.
 */
function playFor(seed: number): MazeEvent[] | null {
  const random = seededRandom(seed);
  const events: MazeEvent[] = [];
  let state = setUp(maze, options, players) as MazeState;
  const at = (now: number): Context => ({
    now,
    random,
    attended: SEATS.map(() => false),
    automated: SEATS.map(() => true),
    resources: null,
  });
  const take = (decided: { ok: boolean; value?: MazeEvent[] }): void => {
    events.push(...(decided.value ?? []));
    state = (decided.value ?? []).reduce(maze.evolve, state);
  };
  take(maze.open(state, at(-3000)));
  for (let now = 50; now <= LENGTH_MS; now += 50) {
    if (maze.standing(state).winners) return null;
    const steer = { type: 'steer', direction: pick(DIRECTIONS, random), tick: state.world.tick + 8 } as const;
    if (now % 250 !== 0) take(maze.decide(state, (now % 250) / 50 - 1, steer, at(now)));
    if (now % 100 === 0) take({ ok: true, value: maze.wake?.(state, at(now + 1)) });
  }
  for (const seat of SEATS) take(maze.resign(state, seat, at(LENGTH_MS)));
  return events;
}

let events: MazeEvent[] | null = null;
for (let seed = 1; !events && seed <= 200; seed++) events = playFor(seed);
if (!events) throw new Error('No game lasted ten minutes');

const text = writeSavedGame(
  maze,
  { id: 'bench', game: maze.id, rules: maze.version, options, players, time: 0 },
  events,
  LENGTH_MS,
);
const openedAt = performance.now();
const file = parseSavedGame(text);
const record = file.ok ? readRecord(file.value, maze) : file;
if (!record.ok) throw new Error(record.error.message);
const timeline = new Timeline({ rules: maze, dwell: dwellOf }, record.value);
const openMs = performance.now() - openedAt;

const random = seededRandom(1);
const seeks = Array.from({ length: 1000 }, () => {
  const start = performance.now();
  timeline.stateAt(Math.floor(random() * timeline.end));
  return performance.now() - start;
});
const slowest = Math.max(...seeks);
printTable(`A saved ten-minute game of four: ${events.length} events`, [
  {
    measure: 'File',
    value: `${Math.round(text.length / 1000)} kB`,
    target: target('under 300', text.length < 300_000),
  },
  { measure: 'Checked and opened in', value: `${Math.round(openMs)} ms`, target: '' },
  { measure: 'Slowest of 1,000 seeks', value: `${slowest.toFixed(1)} ms`, target: target('under 100', slowest < 100) },
]);
