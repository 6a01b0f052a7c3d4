import type { Bot } from '../../game.ts';
import { itemAt } from '../../lists.ts';
import { BOT_LEVELS } from './bot-levels.ts';
import { skillSigma, stanceOf } from './optimal/seats.ts';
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
    const spec = { ...view.options, sigma: skillSigma(view, seat), start: itemAt(view.players, seat).start };
    const [x, y] = aimerFor(strategy, spec)(stanceOf(view, seat)).aim;
    return { type: 'throw', aim: { x, y } };
  },
};
