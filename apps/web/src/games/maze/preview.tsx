import { dayOf, type MazeState, WIDTH } from '@taproom/rules/maze';
import type { GamePreview } from '../../preview/game-preview.ts';
import { HEIGHT } from './art/cellar.ts';
import { dayInWords } from './daily/today.ts';
import { MazePicture } from './picture.tsx';
import { MazePoster } from './poster.tsx';

/** The cellar's share of the square's width. A box that fits it crops the floor at its edge. */
const PERCENT = (100 * WIDTH) / HEIGHT;

/** Maze in a link's picture: the cellar as last confirmed. */
export const preview: GamePreview<MazeState> = {
  Board: ({ state }) =>
    state ? (
      <MazePicture world={state.world} x={`${(100 - PERCENT) / 2}%`} width={`${PERCENT}%`} height="100%" />
    ) : (
      <MazePoster />
    ),
  invitation({ options, world }) {
    const day = dayOf(options);
    return {
      ...(day && { badge: dayInWords(day).toUpperCase() }),
      ...(world.seats.length === 1 && { action: 'Race this run' }),
    };
  },
};
