/** The bots on offer, weakest first. */
export const BOT_LEVELS = [
  { id: 'easy', label: 'Easy' },
  { id: 'medium', label: 'Medium' },
  { id: 'hard', label: 'Hard' },
] as const;

/** The level of a bot that nobody chose, and of one that stands in for a player. */
export const DEFAULT_BOT_LEVEL = 'medium';
