import { botAiming } from '../match/bot.ts';
import { scatterOf } from '../match/state.ts';
import { BOT_LEVELS } from './bot-levels.ts';
import { preparePolicy } from './optimal/policy.ts';
import { duelOf, prepareDuel } from './optimal/runners.ts';
import { seatSpec, stanceOf } from './optimal/seats.ts';
import type { DartsState } from './state.ts';
import { aimerFor } from './strategy.ts';

/**
 * Plays a seat, with that seat's scatter and its level's strategy. Until its tables are ready, an optimal bot plays for
 * the fewest turns, or failing that the classic way, so that it keeps no other room's bot waiting.
 */
export const bot = botAiming<DartsState>((view, seat, level, _random, isTimeUp = () => false) => {
  const [stance, spec] = [stanceOf(view, seat), seatSpec(view, seat, scatterOf(view, seat))];
  const isOptimal = BOT_LEVELS.find(({ id }) => id === level)?.strategy === 'optimal' && preparePolicy(spec, isTimeUp);
  const duel = isOptimal && prepareDuel(view, seat, isTimeUp) ? duelOf(view, seat)?.duel : null;
  return (duel?.target(stance) ?? aimerFor(isOptimal ? 'optimal' : 'classic', spec)(stance)).aim;
});
