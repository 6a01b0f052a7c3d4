import type { Bot, Game } from '../game.ts';
import { itemAt } from '../lists.ts';
import { decide, open, resign, timeOut } from './decide.ts';
import { admits, evolve } from './evolve.ts';
import {
  type DartsEvent,
  type DartsMove,
  type DartsOptions,
  type DartsSeatOptions,
  eventSchema,
  MAX_SEATS,
  moveSchema,
  optionsSchema,
  seatOptionsSchema,
} from './schemas.ts';
import { DEFAULT_SKILL, SKILL_IDS, SKILLS } from './skill.ts';
import { type DartsState, seatOnTurn, setup } from './state.ts';
import { classicTarget } from './strategy.ts';

const PAUSE_BETWEEN_DARTS_MS = 1000;
/** Long enough to read the visit before. */
const PAUSE_BEFORE_VISIT_MS = 1800;

const bot: Bot<DartsState, DartsMove, unknown> = {
  pause: (view) => (view.visit?.darts.length ? PAUSE_BETWEEN_DARTS_MS : PAUSE_BEFORE_VISIT_MS),
  choose: (view, seat) => ({
    type: 'throw',
    target: view.phase === 'bull-off' ? 'BULL' : classicTarget(itemAt(view.players, seat).remaining),
  }),
};

/** The rules of darts: one leg, straight in and double out. */
export const darts: Game<DartsState, DartsMove, DartsEvent, DartsOptions, DartsSeatOptions> = {
  id: 'darts',
  title: 'Darts',
  version: 1,
  maxSeats: MAX_SEATS,
  botLevels: SKILL_IDS.map((id) => ({ id, label: SKILLS[id].label })),
  defaultBotLevel: DEFAULT_SKILL,
  bot,
  optionsSchema,
  seatOptionsSchema,
  moveSchema,
  eventSchema,
  setup,
  open,
  decide,
  resign,
  timeOut,
  evolve,
  admits,
  standing: (state) => ({
    turn: seatOnTurn(state),
    turnNumber: state.turnNumber,
    scores: state.players.map((player) => player.remaining),
    winners: state.winners,
  }),
  view: (state) => state,
  redact: (event) => event,
};
