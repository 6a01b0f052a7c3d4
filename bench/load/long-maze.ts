/** A ten-minute maze of four. */
import { type Context, itemAt, pick, seededRandom, setUp } from '../../packages/rules/src/index.ts';
import { BOT_LEVELS, DIRECTIONS, type MazeEvent, type MazeState, maze } from '../../packages/rules/src/maze/index.ts';

/** How long the game lasts. */
export const LENGTH_MS = 600_000;
const STRETCH_MS = 1000;
const MOST_TRIES = 50_000;
const SEATS = [0, 1, 2, 3];

/** The game's options. */
export const options = { mode: 'team', maze: 0 };

/** The game's players. */
export const players = SEATS.map((seat) => ({
  name: `Player ${seat}`,
  bot: BOT_LEVELS.at(-1)?.id ?? null,
  options: {},
}));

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
export function playTenMinutes(): readonly MazeEvent[] {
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
