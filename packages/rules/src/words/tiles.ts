/** Tiles as text, one character each. On a rack a blank is `?`; on the board it is the lower-case letter that it stands for. */

import { type Random, randomIndex } from '../random.ts';
import type { Placement } from './board.ts';
import { fromBrackets } from './digraphs.ts';
import type { TileSet } from './tile-set.ts';

/** A blank on a rack. */
export const BLANK = '?';

/** A tile that the viewer may not see. */
export const HIDDEN = '_';

/** The tiles on a full rack. */
export const RACK_SIZE = 7;

/** Every set's tiles in one order, which is alphabetical for each. */
const ORDER = fromBrackets('?AÄĄBC[CH]ĆDEĘFGHIJKL[LL]ŁMNÑŃOÖÓPQR[RR]SŚTUÜVWXYZŹŻ_');

/** A tile's points. A blank scores 0, on a rack or on the board. */
export function tileValue(set: TileSet, tile: string): number {
  return set.values[tile.charCodeAt(0)] ?? 0;
}

/** The points of several tiles. */
export function rackValue(set: TileSet, tiles: string): number {
  return [...tiles].reduce((sum, tile) => sum + tileValue(set, tile), 0);
}

/** The rack tiles that letters on a board were played from. */
export function asRackTiles(letters: string): string {
  return letters.replaceAll('.', '').replace(/\p{Ll}/gu, BLANK);
}

/** The rack tiles that a play uses. */
export function tilesOf(placements: readonly Placement[]): string {
  return asRackTiles(placements.map(({ letter }) => letter).join(''));
}

/** Tiles in alphabetical order, blanks first. */
export function sortTiles(tiles: string): string {
  return [...tiles].sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b)).join('');
}

/** `tiles` less those of `taken` that it holds. */
export function withoutTiles(tiles: string, taken: string): string {
  return [...taken].reduce((left, tile) => left.replace(tile, ''), tiles);
}

/** The tiles that are neither on the board nor among `seen`, sorted. */
export function unseenTiles(set: TileSet, board: string, seen: string): string {
  return withoutTiles(set.tiles, asRackTiles(board) + seen);
}

/** Up to `count` tiles from a bag, sorted. A bag has no order, so nothing about later draws exists to leak. */
export function drawTiles(bag: string, count: number, random: Random): string {
  const left = [...bag];
  let drawn = '';
  while (drawn.length < count && left.length > 0) drawn += left.splice(randomIndex(left.length, random), 1).join('');
  return sortTiles(drawn);
}
