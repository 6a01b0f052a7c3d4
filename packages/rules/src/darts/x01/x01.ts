import type { Game } from '../../game.ts';
import { indexesWhere } from '../../lists.ts';
import { MAX_SEATS, seatOnTurn } from '../match/state.ts';
import { admits } from './admits.ts';
import { bot } from './bot.ts';
import { BOT_LEVELS, DEFAULT_BOT_LEVEL } from './bot-levels.ts';
import { decide, open, resign, timeOut } from './decide.ts';
import { evolve } from './evolve.ts';
import { latestMoves } from './latest-moves.ts';
import { FEATS, result } from './result.ts';
import {
  type DartsEvent,
  type DartsMove,
  type DartsOptions,
  type DartsSeatOptions,
  eventSchema,
  moveSchema,
  optionsSchema,
  seatOptionsSchema,
} from './schemas.ts';
import { type DartsState, setup } from './state.ts';

/** The rules of x01: darts counted down from a score such as 501. Its id is plain `darts`. */
export const darts: Game<DartsState, DartsMove, DartsEvent, DartsOptions, DartsSeatOptions> = {
  id: 'darts',
  title: 'Darts',
  version: 1,
  maxSeats: MAX_SEATS,
  allowsChalker: ({ throws }) => throws === 'board',
  botLevels: BOT_LEVELS,
  defaultBotLevel: DEFAULT_BOT_LEVEL,
  bot,
  optionsSchema,
  seatOptionsSchema,
  moveSchema,
  eventSchema,
  setup,
  inSeatOrder: (options) => ({ ...options, order: 'seats' }),
  open,
  decide,
  resign,
  timeOut,
  evolve,
  admits,
  latestMoves,
  result,
  feats: FEATS,
  standing: (state) => ({
    turn: seatOnTurn(state),
    turnNumber: state.turnNumber,
    scores: state.players.map((player) => player.remaining),
    winners: state.winners,
    resigned: indexesWhere(state.players, (player) => player.resigned),
  }),
  view: (state) => state,
  redact: (event) => event,
};
