/** The bots on offer, weakest first. */
export const BOT_LEVELS = [
  { id: 'easy', label: 'Easy' },
  { id: 'medium', label: 'Medium' },
  { id: 'hard', label: 'Hard' },
] as const;

/** The level of a bot that nobody chose, and of one that stands in for a player. */
export const DEFAULT_BOT_LEVEL = 'medium';

/** What sets a level of bot apart. */
export interface Skill {
  /** How many steps away an eater notices a ghost. */
  sight: number;
  /** For how many steps a way must stay safe to count as an escape. */
  foresight: number;
  /** In how many of 100 decisions an eater overlooks the ghosts. */
  lapses: number;
  /** How many steps an eater goes for a frightened ghost, a rival or fruit. */
  greed: number;
  /** Whether an eater cuts corners, and a ghost cuts the eater off. */
  cunning: boolean;
  /** In how many of 100 decisions a ghost takes any exit. */
  wanders: number;
}

/** Each level's skill, in the order of `BOT_LEVELS`. */
export const SKILLS: readonly Skill[] = [
  { sight: 3, foresight: 4, lapses: 25, greed: 4, cunning: false, wanders: 50 },
  { sight: 6, foresight: 6, lapses: 10, greed: 9, cunning: false, wanders: 20 },
  { sight: 10, foresight: 8, lapses: 0, greed: 16, cunning: true, wanders: 0 },
];
