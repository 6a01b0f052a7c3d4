import { lastPlay, packed, tileSetOf, type WordsState } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import type { GamePreview } from '../../preview/game-preview.ts';
import { WordsBoard } from './board.tsx';
import { WordsPoster } from './poster.tsx';
import { TileSetContext } from './tile-set-context.ts';

function LastPlay({ state }: { readonly state: WordsState }): ReactNode {
  return (
    <TileSetContext value={tileSetOf(state)}>
      <WordsBoard board={state.board} marked={lastPlay(state)?.placements.map(({ square }) => square)} />
    </TileSetContext>
  );
}

/** Words in a link's picture: the board, with the last play marked. */
export const preview: GamePreview<WordsState> = {
  Board: ({ state }) => (state ? <LastPlay state={packed(state)} /> : <WordsPoster />),
};
