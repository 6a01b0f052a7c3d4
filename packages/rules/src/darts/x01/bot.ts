import { botAiming } from '../match/bot.ts';
import { scatterOf } from '../match/state.ts';
import { BOT_LEVELS } from './bot-levels.ts';
import { duelOf } from './optimal/runners.ts';
import { seatSpec, stanceOf } from './optimal/seats.ts';
import type { DartsState } from './state.ts';
import { aimerFor } from './strategy.ts';

/** Plays a seat, with that seat's scatter and its level's strategy. */
export const bot = botAiming<DartsState>((view, seat, level) => {
  const strategy = BOT_LEVELS.find(({ id }) => id === level)?.strategy ?? 'classic';
  const stance = stanceOf(view, seat);
  const target =
    (strategy === 'optimal' ? duelOf(view, seat)?.duel.target(stance) : null) ??
    aimerFor(strategy, seatSpec(view, seat, scatterOf(view, seat)))(stance);
  return target.aim;
});
