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
