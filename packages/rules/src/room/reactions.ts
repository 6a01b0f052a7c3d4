/** The quick reactions. */
export const REACTIONS = ['clap', 'laugh', 'wow', 'fire', 'ouch', 'cheers'] as const;

/** One of them. */
export type Reaction = (typeof REACTIONS)[number];
