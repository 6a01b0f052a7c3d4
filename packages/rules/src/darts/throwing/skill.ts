/** How well someone throws, and where that lands a dart. */
import type { Random } from '../../random.ts';
import { roundSpot, type Spot } from '../board/geometry.ts';

/** The skill levels, weakest first. */
export const SKILL_IDS = ['beginner', 'casual', 'pub', 'league', 'pro'] as const;

/** A named skill level. */
export type Skill = (typeof SKILL_IDS)[number];

/** Each level's name, and its scatter: the standard deviation along each axis, in mm. */
export const SKILLS: Readonly<Record<Skill, { readonly label: string; readonly sigma: number }>> = {
  beginner: { label: 'Beginner', sigma: 30 },
  casual: { label: 'Casual', sigma: 20 },
  pub: { label: 'Pub player', sigma: 15 },
  league: { label: 'League', sigma: 10 },
  pro: { label: 'Pro', sigma: 7 },
};

/** The level of anyone who has not chosen: about ten visits to a leg of 501. */
export const DEFAULT_SKILL: Skill = 'pub';

/** The scatter that the server adds to a steady-hand throw, in mm. The rest of the error is the player's own. */
export const STEADY_SIGMA = 3;

/** Where a dart lands: its aim plus Gaussian scatter (by the Box–Muller transform), rounded as events record it. */
export function land([x, y]: Spot, sigma: number, random: Random): Spot {
  const distance = sigma * Math.sqrt(-2 * Math.log(1 - random()));
  const angle = 2 * Math.PI * random();
  return roundSpot([x + distance * Math.cos(angle), y + distance * Math.sin(angle)]);
}
