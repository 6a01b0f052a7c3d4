import { bot } from './bot.ts';
import { x01Rules } from './rules.ts';

/** x01: darts counted down from a score such as 501. Its id is plain `darts`. */
export const darts: typeof x01Rules = { ...x01Rules, bot };
