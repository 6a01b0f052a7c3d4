import type { Bot } from '../game.ts';
import { itemAt } from '../lists.ts';
import type { DartsMove } from './schemas.ts';
import type { DartsState } from './state.ts';
import { classicTarget } from './strategy.ts';

const PAUSE_BETWEEN_DARTS_MS = 1000;
/** Long enough to read the visit before. */
const PAUSE_BEFORE_VISIT_MS = 1800;

/** Plays a seat. Its darts are simulated whatever the others throw. */
export const bot: Bot<DartsState, DartsMove, unknown> = {
  pause: (view) => (view.visit?.thrown ? PAUSE_BETWEEN_DARTS_MS : PAUSE_BEFORE_VISIT_MS),
  choose: (view, seat) => ({
    type: 'throw',
    target: view.phase === 'bull-off' ? 'BULL' : classicTarget(itemAt(view.players, seat).remaining),
  }),
};
