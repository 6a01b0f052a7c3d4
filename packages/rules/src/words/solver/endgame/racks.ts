import { toBrackets } from '../../digraphs.ts';
import type { TileSet } from '../../tile-set.ts';
import { asRackTiles, BLANK, RACK_SIZE, sortTiles, unseenTiles, withoutTiles } from '../../tiles.ts';

/** Why two racks are not just the tiles that a board leaves, or null if they are. */
export function endgameFault(set: TileSet, board: string, rack: string, opponent: string): string | null {
  const excess = toBrackets(sortTiles(withoutTiles(asRackTiles(board), set.tiles)));
  if (excess) return `The board has more tiles than the ${set.name} set: ${excess} too many.`;
  const unplayed = unseenTiles(set, board, '');
  if (unplayed.length > 2 * RACK_SIZE) {
    return `The bag is not empty: ${unplayed.length} tiles are not on the board, and two racks hold ${2 * RACK_SIZE}.`;
  }
  if (opponent.length > RACK_SIZE) {
    return `The board and the rack leave ${opponent.length} tiles, and the opponent can hold only ${RACK_SIZE}.`;
  }
  const extra = toBrackets(sortTiles(withoutTiles(rack + opponent, unplayed)));
  const missing = toBrackets(withoutTiles(unplayed, rack + opponent));
  if (!extra && !missing)
    return rack && opponent ? null : 'Each rack needs a tile: once one is empty, the game is over.';
  const faults = [extra && `have ${extra} too many`, missing && `lack ${missing}`].filter(Boolean).join(' and ');
  const advice = missing.includes(BLANK) ? ' A blank on the board is written in lower case.' : '';
  return `The racks don't match the board, which leaves ${toBrackets(unplayed) || 'no tiles'}: they ${faults}.${advice}`;
}

/** The opponent's rack in a game for two, if so few tiles are unseen that the bag is empty and they all fit the set. */
export function opposingRack(set: TileSet, board: string, rack: string): string | null {
  const unseen = unseenTiles(set, board, rack);
  return endgameFault(set, board, rack, unseen) === null ? unseen : null;
}
