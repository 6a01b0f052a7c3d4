import type { AimFor } from '../match/bot.ts';
import { BOT_LEVELS } from './bot-levels.ts';
import { positionFor } from './seats.ts';
import type { CricketState } from './state.ts';
import { leadThenClose } from './strategy/simple-rules.ts';

/** Aims by a level's strategy, with the seat's own scatter. */
export const aim: AimFor<CricketState> = (state, seat, level) => {
  const strategy = BOT_LEVELS.find(({ id }) => id === level)?.strategy ?? leadThenClose;
  return strategy(positionFor(state, seat)).aim;
};
