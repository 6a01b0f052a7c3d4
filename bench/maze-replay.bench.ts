/** The size of a saved ten-minute game of four, and the time to seek in it. */
import { Timeline } from '../apps/web/src/replay/timeline.ts';
import {
  type Context,
  itemAt,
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
const STRETCH_MS = 1000;
const MOST_TRIES = 50_000;
const SEATS = [0, 1, 2, 3];
const options = { mode: 'team', maze: 0 };
const players = SEATS.map((seat) => ({ name: `Player ${seat}`, bot: BOT_LEVELS.at(-1)?.id ?? null, options: {} }));

const random = seededRandom(1);

interface Progress {
  readonly state: MazeState;
  readonly events: readonly MazeEvent[];
}

function at(now: number): Context {
  return { now, random, attended: SEATS.map(() => false), automated: SEATS.map(() => true), resources: null };
}

function after({ state, events }: Progress, decided: { ok: boolean; value?: MazeEvent[] }): Progress {
  const { value = [] } = decided;
  return { state: value.reduce(maze.evolve, state), events: [...events, ...value] };
}

/** Bots do the surviving, while each seat also logs four steers a second, as a person would. */
function playStretch(state: MazeState, from: number): Progress {
  let played: Progress = { state, events: [] };
  for (let now = from + 50; now <= from + STRETCH_MS && !maze.standing(played.state).winners; now += 50) {
    const steer = { type: 'steer', direction: pick(DIRECTIONS, random), tick: played.state.world.tick + 8 } as const;
    if (now % 250 !== 0) played = after(played, maze.decide(played.state, (now % 250) / 50 - 1, steer, at(now)));
    if (now % 100 === 0) played = after(played, { ok: true, value: maze.wake?.(played.state, at(now)) });
  }
  return played;
}

/** Few games last ten minutes, so a stretch in which a life is lost is played again, with other luck. */
function playTenMinutes(): readonly MazeEvent[] {
  const opening = setUp(maze, options, players) as MazeState;
  const stretches = [after({ state: opening, events: [] }, maze.open(opening, at(-3000)))];
  const spare = ({ state }: Progress): number =>
    state.world.eaters.every(({ status }) => status === 'alive') ? itemAt(state.world.seats, 0).lives : -1;
  for (let tries = 0; stretches.length <= LENGTH_MS / STRETCH_MS; tries++) {
    if (tries > MOST_TRIES) throw new Error('No game lasted ten minutes');
    const last = itemAt(stretches, stretches.length - 1);
    const next = playStretch(last.state, (stretches.length - 1) * STRETCH_MS);
    if (spare(next) >= spare(last)) stretches.push(next);
    else if (stretches.length > 1 && random() < 0.3) stretches.pop();
  }
  const end = SEATS.reduce((played: Progress, seat) => after(played, maze.resign(played.state, seat, at(LENGTH_MS))), {
    state: itemAt(stretches, stretches.length - 1).state,
    events: [],
  });
  return [...stretches, end].flatMap(({ events }) => events);
}

const events = playTenMinutes();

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
