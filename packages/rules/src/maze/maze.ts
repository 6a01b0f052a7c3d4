import * as v from 'valibot';
import type { Game, Standing } from '../game.ts';
import { indexesWhere } from '../lists.ts';
import { pack, unpack } from './columns.ts';
import { decide, open, resign, wake, wakeAt } from './decide.ts';
import { admits, evolve } from './evolve.ts';
import { categoryOf, FEATS, result } from './result.ts';
import {
  eventSchema,
  MAX_SEATS,
  type MazeEvent,
  type MazeMove,
  type MazeOptions,
  moveSchema,
  optionsSchema,
} from './schemas.ts';
import { BOT_LEVELS, DEFAULT_BOT_LEVEL, MAX_PLAYERS, MIN_PLAYERS, scoresOf, winnersOf } from './sim/index.ts';
import { type MazeState, setup } from './state.ts';

function standing({ world, diverged }: MazeState): Standing {
  // A game that has failed a checksum has no result to trust.
  const winners = diverged ? null : winnersOf(world);
  const resigned = indexesWhere(world.seats, (seat) => seat.resigned);
  return {
    turn: null,
    turnNumber: 0,
    scores: scoresOf(world),
    winners,
    resigned,
    highScoreCategory: categoryOf(world),
  };
}

/** The rules of Maze. */
export const maze: Game<MazeState, MazeMove, MazeEvent, MazeOptions, object> = {
  id: 'maze',
  title: 'Maze',
  version: 2,
  maxSeats: MAX_SEATS,
  seatRange: ({ mode }) => [MIN_PLAYERS[mode], MAX_PLAYERS[mode]],
  hasWinner: ({ mode }) => mode !== 'team',
  realTime: true,
  hasShadow: true,
  botLevels: BOT_LEVELS,
  defaultBotLevel: DEFAULT_BOT_LEVEL,
  packing: { pack, unpack },
  optionsSchema,
  seatOptionsSchema: v.object({}),
  moveSchema,
  eventSchema,
  setup: (options, entrants) => setup(options, entrants, { pauses: 2, haunting: true }),
  open,
  decide,
  resign,
  evolve,
  admits,
  result,
  feats: FEATS,
  standing,
  view: (state) => state,
  redact: (event) => event,
  wakeAt,
  wake,
  canWait: ({ type }) => type === 'steer',
};
