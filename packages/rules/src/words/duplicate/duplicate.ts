/** Duplicate: everyone plays the same rack on the same board, in secret, and the best play goes down for all. */
import * as v from 'valibot';
import type { Game } from '../../game.ts';
import { indexesWhere } from '../../lists.ts';
import { withBrackets } from '../brackets.ts';
import { lexiconFor } from '../languages.ts';
import type { Lexicon } from '../solver/index.ts';
import { BOT_LEVELS, DEFAULT_BOT_LEVEL } from './bots.ts';
import { decide, open, resign, wake, wakeAt } from './decide.ts';
import { admits, evolve } from './evolve.ts';
import { FEATS, result } from './result.ts';
import {
  DUPLICATE_SEATS,
  type DuplicateEvent,
  type DuplicateMove,
  type DuplicateOptions,
  eventSchema,
  moveSchema,
  optionsSchema,
} from './schemas.ts';
import { type DuplicateState, seatsThinking, setup } from './state.ts';

const rules: Game<DuplicateState, DuplicateMove, DuplicateEvent, DuplicateOptions, object, Lexicon> = {
  id: 'duplicate',
  title: 'Duplicate',
  version: 1,
  maxSeats: DUPLICATE_SEATS,
  simultaneous: true,
  botLevels: BOT_LEVELS,
  defaultBotLevel: DEFAULT_BOT_LEVEL,
  optionsSchema,
  seatOptionsSchema: v.object({}),
  moveSchema,
  eventSchema,
  resource: lexiconFor,
  setup,
  open,
  decide,
  resign,
  join: ({ players }) => [{ type: 'join', seat: players.length }],
  wakeAt,
  wake,
  evolve,
  admits,
  result,
  feats: FEATS,
  standing: (state) => ({
    turn: null,
    waiting: seatsThinking(state),
    turnNumber: state.reveals.length,
    scores: state.players.map(({ score }) => score),
    winners: state.winners,
    resigned: indexesWhere(state.players, ({ resigned }) => resigned),
  }),
  view: (state, viewer) => ({
    ...state,
    players: state.players.map((player, seat) =>
      player.entry && !viewer.includes(seat) ? { ...player, entry: { type: 'hidden' } } : player,
    ),
  }),
  redact: (event, viewer) =>
    (event.type === 'play' || event.type === 'pass') && !viewer.includes(event.seat)
      ? { type: 'moved', seat: event.seat }
      : event,
};

/** The game of Duplicate. */
export const duplicate = /* @__PURE__ */ withBrackets(rules);
