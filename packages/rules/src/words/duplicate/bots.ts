/** Bots have no need to wait: their plays are picked as a round closes, each for about its share of the best score. */
import type { Random } from '../../random.ts';
import { type FoundPlay, findPlays, type Lexicon } from '../solver/index.ts';

/** The bots, weakest first. Those with `everyday` set play only words that people know. */
export const BOT_LEVELS = [
  { id: 'beginner', label: 'Beginner', share: 0.3, everyday: true },
  { id: 'casual', label: 'Casual', share: 0.55, everyday: true },
  { id: 'club', label: 'Club player', share: 0.8, everyday: false },
  { id: 'expert', label: 'Expert', share: 1.15, everyday: false },
] as const;

/** The level of a stand-in, and of a bot added without one. */
export const DEFAULT_BOT_LEVEL = 'casual';

/** How far a bot's aim wanders from its share, either way, as a part of it. */
const WANDER = 0.35;

/** Picks bots' plays for one board and rack. However many ask, it searches at most twice. */
export function botPlayer(
  lexicon: Lexicon,
  board: string,
  rack: string,
  bestScore: number,
  random: Random,
): (level: string | null) => FoundPlay | undefined {
  const lists = new Map<boolean, FoundPlay[]>();
  return (level) => {
    const { share, everyday } = BOT_LEVELS.find(({ id }) => id === (level ?? DEFAULT_BOT_LEVEL)) ?? BOT_LEVELS[0];
    const plays = lists.get(everyday) ?? findPlays(lexicon, board, rack, { polite: true, everyday }).plays;
    lists.set(everyday, plays);
    const aim = bestScore * share * (1 + WANDER * (2 * random() - 1));
    return plays.find(({ score }) => score <= aim) ?? plays.at(-1);
  };
}
