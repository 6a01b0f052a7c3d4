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
} as const;

/** What a maze's walls are built of. */
export interface Masonry {
  readonly top: string;
  readonly rim: string;
  readonly side: string;
  readonly mortar: string;
}

const BRICK: Masonry = { top: '#8a4429', rim: '#c4764a', side: '#44200f', mortar: '#5e2b18' };
const MOSS: Masonry = { top: '#3f5c45', rim: '#759a6c', side: '#1c2d20', mortar: '#2a4030' };
const SANDSTONE: Masonry = { top: '#80623a', rim: '#b8955c', side: '#3d2c16', mortar: '#594224' };

/** Each maze has a stone of its own. */
export function masonryOf(maze: number): Masonry {
  return [BRICK, MOSS, SANDSTONE][maze % 3] ?? BRICK;
}
