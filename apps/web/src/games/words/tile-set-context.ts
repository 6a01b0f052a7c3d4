import { type TileSet, tileSet } from '@taproom/rules/words';
import { createContext, useContext } from 'react';

/** The tiles that the board, racks and pickers inside it are drawn with. */
export const TileSetContext = createContext(tileSet());

/** The tile set of the game on show. */
export function useTileSet(): TileSet {
  return useContext(TileSetContext);
}
