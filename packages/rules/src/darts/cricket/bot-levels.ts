import { SKILL_LEVELS } from '../pub/aiming.ts';

/** The bots, weakest first. */
export const BOT_LEVELS = SKILL_LEVELS;

/** The level of a stand-in, and of a bot added without one. */
export const DEFAULT_BOT_LEVEL = 'pub';
