import type { Game } from '../../game.ts';
import { matchRules } from '../match/rules.ts';
import type { DartsMove } from '../match/schemas.ts';
import { MAX_SEATS } from '../match/state.ts';
import { admits } from './admits.ts';
import { BOT_LEVELS, DEFAULT_BOT_LEVEL } from './bot-levels.ts';
import { describeVisit } from './describe-visit.ts';
import { advance } from './evolve.ts';
import { judgeEntry } from './real-board.ts';
import { canBeFeat, FEATS, result } from './result.ts';
import {
  type DartsEvent,
  type DartsOptions,
  type DartsSeatOptions,
  eventSchema,
  optionsSchema,
  seatOptionsSchema,
} from './schemas.ts';
import { type DartsState, freshState, setup } from './state.ts';

/** The rules of x01 without its bot, so that a page that only shows a game need not load the solver. */
export const x01Rules: Game<DartsState, DartsMove, DartsEvent, DartsOptions, DartsSeatOptions> = {
  id: 'darts',
  title: 'Darts',
  version: 1,
  maxSeats: MAX_SEATS,
  botLevels: BOT_LEVELS,
  defaultBotLevel: DEFAULT_BOT_LEVEL,
  optionsSchema,
  seatOptionsSchema,
  eventSchema,
  setup,
  withoutTeam: (options) => ({ ...options, team: null }),
  admits,
  result,
  feats: FEATS,
  ...matchRules<DartsState>({
    advance,
    rewind: ({ options, players }) => freshState(options, players),
    judgeEntry,
    isNotable: canBeFeat,
    describeVisit,
    // Ten points a dart, and five visits at a double.
    dartsPerLeg: ({ players }) => Math.max(...players.map(({ start }) => start)) / 10 + 15,
    scoreOf: ({ remaining }) => remaining,
  }),
};
