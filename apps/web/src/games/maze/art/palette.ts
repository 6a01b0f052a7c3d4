/** The cellar is dark in both themes, and the server draws it without a style sheet, so its colours are here. */

/** The colours that every maze shares. */
export const PALETTE = {
  floor: '#17100c',
  flagstone: '#211711',
  ink: '#24150a',
  foam: '#fff8e6',
  crumb: '#f3d9a4',
  flame: '#ffd36b',
  brass: '#c98f3a',
  /** A ghost, and a frightened one. */
  sheet: '#ffffff',
  fright: '#2230e8',
} as const;

/** What a maze's walls are built of. */
export interface Masonry {
  readonly top: string;
  readonly rim: string;
  readonly side: string;
  readonly mortar: string;
}

/** The first drawn maze's stone. */
export const BRICK: Masonry = { top: '#8a4429', rim: '#c4764a', side: '#44200f', mortar: '#5e2b18' };
