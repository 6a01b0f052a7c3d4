import { lastPlay, type WordsState } from '@taproom/rules/words';
import type { GamePreview } from '../../preview/game-preview.ts';
import { WordsBoard } from './board.tsx';
import { WordsPoster } from './poster.tsx';

/** Words in a link's picture: the board, with the last play marked. */
export const preview: GamePreview<WordsState> = {
  Board: ({ state }) =>
    state ? (
      <WordsBoard board={state.board} marked={lastPlay(state)?.placements.map(({ square }) => square)} />
    ) : (
      <WordsPoster />
    ),
};
