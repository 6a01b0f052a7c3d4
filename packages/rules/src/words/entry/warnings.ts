import { type Direction, formatStart, isOccupied, stepFrom, wordAt } from '../board.ts';
import { spell } from '../digraphs.ts';
import type { WrittenPlay } from '../play.ts';
import type { TileSet } from '../tile-set.ts';
import { asRackTiles, BLANK, withoutTiles } from '../tiles.ts';
import type { WordList } from '../word-list.ts';

function wordsRunning(board: string, direction: Direction): WrittenPlay[] {
  return [...board].flatMap((_, square) => {
    const word = isOccupied(board, stepFrom(square, direction, -1)) ? '' : wordAt(board, square, direction);
    return word.length > 1 ? [{ at: formatStart({ square, direction }), word: word.toUpperCase() }] : [];
  });
}

/** What may be a slip in a position, though it can still be solved: unknown words, and more of a tile than the set has. */
export function positionWarnings(set: TileSet, board: string, rack: string, list: WordList): string[] {
  const unknown = [...wordsRunning(board, 'across'), ...wordsRunning(board, 'down')].filter(
    ({ word }) => !list.has(word),
  );
  const used = asRackTiles(board) + rack;
  const count = (tiles: string, tile: string): number => tiles.split(tile).length - 1;
  return [
    ...unknown.map(({ at, word }) => `${spell(word)} at ${at} is not in ${list.name}.`),
    ...[...new Set(withoutTiles(used, set.tiles))].map(
      (tile) =>
        `There are ${count(used, tile)} ${tile === BLANK ? 'blanks' : `${spell(tile)} tiles`} here, and the set has ${count(set.tiles, tile)}.`,
    ),
  ];
}
