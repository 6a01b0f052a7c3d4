import type { Bot } from '../../game.ts';
import { scatterOf } from '../match/state.ts';
import { BOT_LEVELS } from './bot-levels.ts';
import { duelOf } from './optimal/runners.ts';
import { seatSpec, stanceOf } from './optimal/seats.ts';
import type { DartsMove } from './schemas.ts';
import type { DartsState } from './state.ts';
import { aimerFor } from './strategy.ts';

const PAUSE_BETWEEN_DARTS_MS = 1000;
/** Long enough to read the visit before. */
const PAUSE_BEFORE_VISIT_MS = 1800;

/** Plays a seat, with that seat's scatter and its level's strategy. Its darts are simulated whatever the others throw. */
export const bot: Bot<DartsState, DartsMove, unknown> = {
  pause: (view) => (view.visit?.thrown ? PAUSE_BETWEEN_DARTS_MS : PAUSE_BEFORE_VISIT_MS),
  choose(view, seat, level) {
    if (view.phase === 'bull-off') return { type: 'throw', target: 'BULL' };
    const strategy = BOT_LEVELS.find(({ id }) => id === level)?.strategy ?? 'classic';
    const stance = stanceOf(view, seat);
    const target =
      (strategy === 'optimal' ? duelOf(view, seat)?.duel.target(stance) : null) ??
      aimerFor(strategy, seatSpec(view, seat, scatterOf(view, seat)))(stance);
    const [x, y] = target.aim;
    return { type: 'throw', aim: { x, y } };
  },
};
