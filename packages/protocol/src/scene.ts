/** What the web app's card is drawn from. */
export interface Scene {
  /** Null for the site as a whole. */
  readonly game: string | null;
  /** The version of the rules that `state` belongs to. */
  readonly rules?: number;
  /** The game as a spectator sees it; null if there is none to show. */
  readonly state: unknown;
  readonly names: readonly string[];
  /** Each seat's index in the palette, where that is not its own. */
  readonly colours?: readonly (number | undefined)[];
  readonly freeSeats: number;
  readonly kind: 'site' | 'locked' | 'lobby' | 'playing' | 'finished' | 'replay';
}
