import * as v from 'valibot';
import type { Game } from '../game.ts';
import { indexesWhere } from '../lists.ts';
import { admits } from './admits.ts';
import { withBrackets } from './brackets.ts';
import { decide, open, resign, timeOut } from './decide.ts';
import { evolve } from './evolve.ts';
import { isGcg, readGcg } from './gcg/read.ts';
import { writeGcg } from './gcg/write.ts';
import { remember } from './house-words.ts';
import { lexiconFor } from './languages.ts';
import { latestMoves } from './latest-moves.ts';
import { FEATS, result } from './result.ts';
import {
  eventSchema,
  MAX_SEATS,
  moveSchema,
  optionsSchema,
  type WordsEvent,
  type WordsMove,
  type WordsOptions,
} from './schemas.ts';
import { redact, view } from './secrecy.ts';
import { BOT_LEVELS, chooseMove, DEFAULT_BOT_LEVEL, type Lexicon } from './solver/index.ts';
import { setup, type WordsState } from './state.ts';

const PAUSE_MS = 1200;
/** A bot's move closes the last play to challenges, so the third player gets time to make one. */
const PAUSE_FOR_CHALLENGES_MS = 5000;

/** The rules, with one character for each tile. */
export const wordsRules: Game<WordsState, WordsMove, WordsEvent, WordsOptions, object, Lexicon> = {
  id: 'words',
  title: 'Words',
  version: 1,
  maxSeats: MAX_SEATS,
  botLevels: BOT_LEVELS,
  defaultBotLevel: DEFAULT_BOT_LEVEL,
  bot: {
    pause: ({ options, openPlay, players }) =>
      options.challenges !== 'off' && openPlay && players.length > 2 ? PAUSE_FOR_CHALLENGES_MS : PAUSE_MS,
    choose: chooseMove,
  },
  notation: { name: 'GCG', extension: 'gcg', recognises: isGcg, read: readGcg, write: writeGcg },
  optionsSchema,
  seatOptionsSchema: v.object({}),
  moveSchema,
  eventSchema,
  resource: lexiconFor,
  setup,
  inSeatOrder: (options) => ({ ...options, order: 'seats' }),
  open,
  decide,
  resign,
  timeOut,
  evolve,
  admits,
  result,
  feats: FEATS,
  standing: ({ turn, turnNumber, players, winners }) => ({
    turn,
    turnNumber,
    scores: players.map(({ score }) => score),
    winners,
    resigned: indexesWhere(players, ({ resigned }) => resigned),
  }),
  remember,
  latestMoves,
  view,
  redact,
};

/** The game of Words. */
export const words = /* @__PURE__ */ withBrackets(wordsRules);
