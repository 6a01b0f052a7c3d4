/** Tiles as text. On a rack a blank is `?`; on the board it is the lower-case letter that it stands for. */
import { type Random, randomIndex } from '../random.ts';
import type { Placement } from './board.ts';

/** A blank on a rack. */
export const BLANK = '?';

/** A tile that the viewer may not see. */
export const HIDDEN = '_';

/** The tiles on a full rack. */
export const RACK_SIZE = 7;

/** The letters, in order. */
export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const COUNTS = [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1];

/** Each letter's points, from A to Z. */
export const LETTER_VALUES: readonly number[] = [
  1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10,
];

/** All 100 tiles, sorted. */
export const ALL_TILES =
  BLANK.repeat(2) + COUNTS.map((count, letter) => ALPHABET.charAt(letter).repeat(count)).join('');

/** A tile's points. A blank scores 0, on a rack or on the board. */
export function tileValue(tile: string): number {
  return LETTER_VALUES[tile.charCodeAt(0) - 65] ?? 0;
}

/** The points of several tiles. */
export function rackValue(tiles: string): number {
  return [...tiles].reduce((sum, tile) => sum + tileValue(tile), 0);
}

/** The rack tiles that letters on a board were played from. */
export function asRackTiles(letters: string): string {
  return letters.replaceAll('.', '').replace(/[a-z]/g, BLANK);
}

/** The rack tiles that a play uses. */
export function tilesOf(placements: readonly Placement[]): string {
  return asRackTiles(placements.map(({ letter }) => letter).join(''));
}

/** Tiles in order, blanks first. */
export function sortTiles(tiles: string): string {
  return [...tiles].sort().join('');
}

/** `tiles` less those of `taken` that it holds. */
export function withoutTiles(tiles: string, taken: string): string {
  return [...taken].reduce((left, tile) => left.replace(tile, ''), tiles);
}

/** The tiles that are neither on the board nor among `seen`, sorted. */
export function unseenTiles(board: string, seen: string): string {
  return withoutTiles(ALL_TILES, asRackTiles(board) + seen);
}

/** Up to `count` tiles from a bag, sorted. A bag has no order, so nothing about later draws exists to leak. */
export function drawTiles(bag: string, count: number, random: Random): string {
  const left = [...bag];
  let drawn = '';
  while (drawn.length < count && left.length > 0) drawn += left.splice(randomIndex(left.length, random), 1).join('');
  return sortTiles(drawn);
}
