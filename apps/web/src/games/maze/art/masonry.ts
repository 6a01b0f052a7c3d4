/** The colours of each maze's walls. */
import { MAZES, type Maze } from '@taproom/rules/maze';
import { BRICK, type Masonry } from './palette.ts';

const MOSS: Masonry = { top: '#3f5c45', rim: '#759a6c', side: '#1c2d20', mortar: '#2a4030' };
const SANDSTONE: Masonry = { top: '#80623a', rim: '#b8955c', side: '#3d2c16', mortar: '#594224' };

/** Hues are angles in the plane of blue and red chroma. These leave out the blues, which belong to frightened ghosts. */
const HUES = { first: 50, count: 230 };
/** Far enough round that a level never looks like the last. */
const HUE_STEP = 88;

/** A colour from its luma and chroma, as video has them, so that every hue is equally dark. */
function shade(luma: number, chroma: number, hue: number): string {
  const [blue, red] = [chroma * Math.cos((hue * Math.PI) / 180), chroma * Math.sin((hue * Math.PI) / 180)];
  const channels = [luma + 1.402 * red, luma - 0.344 * blue - 0.714 * red, luma + 1.772 * blue];
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

/** Each maze has a stone of its own. A generated one's follows from its seed and level. */
export function masonryOf(maze: Maze): Masonry {
  if (!maze.origin) return [BRICK, MOSS, SANDSTONE][MAZES.indexOf(maze) % 3] ?? BRICK;
  const { seed, level } = maze.origin;
  const stirred = Math.imul(seed, 0x9e3779b1) >>> 0;
  const hue = HUES.first + ((Math.floor((stirred / 2 ** 32) * HUES.count) + level * HUE_STEP) % HUES.count);
  const chroma = 20 + (stirred % 9);
  return {
    top: shade(76, chroma, hue),
    rim: shade(122, chroma * 1.25, hue),
    side: shade(36, chroma / 2, hue),
    mortar: shade(52, chroma * 0.7, hue),
  };
}
