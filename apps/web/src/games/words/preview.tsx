import {
  type DuplicateState,
  lastPlay,
  type Placement,
  packed,
  tileSetOf,
  type WordsState,
} from '@taproom/rules/words';
import type { ReactNode } from 'react';
import type { GamePreview } from '../../preview/game-preview.ts';
import { WordsBoard } from './board.tsx';
import { shareLabel } from './duplicate/wording.ts';
import { WordsPoster } from './poster.tsx';
import { TileSetContext } from './tile-set-context.ts';

interface LastPlayProps {
  readonly state: WordsState | DuplicateState;
  readonly marked: readonly Placement[] | undefined;
}

function LastPlay({ state, marked }: LastPlayProps): ReactNode {
  return (
    <TileSetContext value={tileSetOf(state)}>
      <WordsBoard board={state.board} marked={marked?.map(({ square }) => square)} />
    </TileSetContext>
  );
}

/** Words in a link's picture: the board, with the last play marked. */
export const preview: GamePreview<WordsState> = {
  Board: ({ state }) =>
    state ? <LastPlay state={packed(state)} marked={lastPlay(state)?.placements} /> : <WordsPoster />,
};

const duplicate: GamePreview<DuplicateState> = {
  Board: ({ state }) =>
    state ? <LastPlay state={packed(state)} marked={state.reveals.at(-1)?.best.placements} /> : <WordsPoster />,
  note: (state, seat) => shareLabel(state, state.players[seat]?.score ?? 0),
};

/** The other games with these tiles, by id. */
export const variants = { duplicate };
