/** A solo run, played back beside a live one. It is a world of its own, so it touches nothing. */
import type { GameRecord } from '../game.ts';
import { itemAt } from '../lists.ts';
import { setUp } from '../record.ts';
import { accept, type Result, refuse } from '../result.ts';
import { catalogOf, gameOf } from '../versions.ts';
import { evolve } from './evolve.ts';
import { maze } from './maze.ts';
import { type Frame, frameAt } from './predictor.ts';
import type { MazeEvent, MazeOptions } from './schemas.ts';
import type { MazeState } from './state.ts';
import { mazeVersion1 } from './version-1.ts';

/** A seek folds no more events than this. */
const EVENTS_BETWEEN_MARKS = 200;
const VERSIONS = catalogOf([maze, mazeVersion1]);

/** The refusal to race a saved game of anything else. */
export const NOT_A_RUN = refuse('invalid', 'That saved game is not a maze run, so it has no shadow to race.');

/** The state after so many events. */
interface Mark {
  readonly state: MazeState;
  readonly position: number;
}

/** A finished run of one player, which can be seen at any tick. */
export class Shadow {
  readonly name: string;
  readonly options: MazeOptions;
  readonly score: number;
  readonly #events: readonly MazeEvent[];
  readonly #marks: Mark[] = [];
  /** The confirmed score at each tick. */
  readonly #scores: number[] = [0];
  #at: Mark;

  /** The shadow of a checked saved game, or why it can't be raced. */
  static of(record: GameRecord): Result<Shadow> {
    if (record.game !== maze.id) return NOT_A_RUN;
    const { length } = record.players;
    if (length > 1) return refuse('invalid', `Only a solo run can be raced, and that game had ${length} players.`);
    return accept(new Shadow(record));
  }

  private constructor(record: GameRecord) {
    this.name = itemAt(record.players, 0).name;
    this.#events = record.events as readonly MazeEvent[];
    let state = setUp(gameOf(record, VERSIONS), record.options, record.players) as MazeState;
    this.#at = { state, position: 0 };
    for (const [position, event] of this.#events.entries()) {
      if (position % EVENTS_BETWEEN_MARKS === 0) this.#marks.push({ state, position });
      state = evolve(state, event);
      while (this.#scores.length <= state.world.tick) this.#scores.push(itemAt(state.world.seats, 0).score);
    }
    this.options = state.options;
    this.score = itemAt(state.world.seats, 0).score;
  }

  /** Whether a game with these options is played on the same mazes, by the same rules. */
  isOnCourse({ mode, maze: first, seed, gentle }: MazeOptions): boolean {
    const own = this.options;
    return mode === own.mode && seed === own.seed && gentle === own.gentle && (seed !== null || first === own.maze);
  }

  /** What the run had scored by a tick, to within the tenth of a second between confirmations. */
  scoreAt(tick: number): number {
    return this.#scores[tick] ?? this.score;
  }

  /** The run at a tick, with its fraction. After its end it stands still. */
  frameAt(tick: number): Frame {
    const mark = this.#marks.findLast(({ state }) => state.world.tick <= tick);
    const isPast = tick < (this.#at.state.span?.from.tick ?? 0);
    let { state, position } = mark && (isPast || mark.position > this.#at.position) ? mark : this.#at;
    while (state.world.tick <= tick && position < this.#events.length)
      state = evolve(state, itemAt(this.#events, position++));
    this.#at = { state, position };
    return frameAt(state.span?.from ?? state.world, state.span?.inputs ?? [], tick);
  }
}
