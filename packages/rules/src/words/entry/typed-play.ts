/** A play as people write it: `8H PHOTO`, `A1 across PHOTO` or `A1 A5 PHOTO`, with its parts in any order. */

import { accept, type Result, refuse } from '../../result.ts';
import { columnOf, type Direction, formatStart, parseStart, rowOf, type Start, squareName } from '../board.ts';
import { toBrackets } from '../digraphs.ts';
import type { WrittenPlay } from '../play.ts';
import type { TileSet } from '../tile-set.ts';
import { quoted, readCase, tidy, tidyTiles } from './typed-text.ts';

const SQUARE = /^(\d+[a-z]|[a-z]\d+)$/i;
const FILLER = /^(at|to|from|for|on|points?|pts)$/i;

const DIRECTIONS = new Map<string, Direction>([
  ...['across', 'horizontal', 'horizontally', 'right', 'a', 'h', '→'].map((name) => [name, 'across'] as const),
  ...['down', 'vertical', 'vertically', 'd', 'v', '↓'].map((name) => [name, 'down'] as const),
]);

/** How a misspelt direction begins, or one that no word can run in. */
const LIKE_DIRECTION = /^(acc?r|do?w|hor|vert|diag|side|back|up$|left$)/i;

/** A line without its numbering or its player's name. What comes before a colon is no name if it holds a square. */
function withoutLead(text: string): string {
  const line = text.replace(/^\s*(\d+[.)]\s+)?/, '');
  const [, name = '', rest = ''] = /^(\p{L}[^:,;|\t]{1,39}):\s+(.*\d.*)$/u.exec(line) ?? [];
  return name && !/\b(\d+[a-z]|[a-z]\d+)\b/i.test(name) ? rest : line;
}

/** The squares and the words in a line, without its numbering, its player's name or its scores. */
export function partsOfPlay(text: string): { squares: string[]; words: string[] } {
  const parts = withoutLead(tidy(text))
    .replace(/[([]\+?\d+( ?(points|pts))?[)\]]/gi, ' ')
    .split(/[\s,;:|"'“”‘’`•*=+\p{Pd}]+/u)
    .filter((part) => /[^.]/.test(part))
    .join(' ')
    .replace(/^(\d+) 0*(\d\d?) ([a-z])(?= )/i, '$2$3');
  const joined = /\d[a-z]|[a-z]\d/i.test(parts)
    ? parts
    : parts.replace(/(^| )(?:([a-z]) (\d+)|(\d+) ([a-z]))(?= |$)/gi, '$1$2$3$4$5');
  const tokens = joined.split(' ').filter((token) => !/^[\d.]*$/.test(token));
  return {
    squares: tokens.filter((token) => SQUARE.test(token)),
    words: tokens.filter((token) => !SQUARE.test(token)),
  };
}

/** Parts the word from its direction. DOWN and TO are words too, so the last one left is always the word. */
export function findWord(tokens: readonly string[]): { words: string[]; direction: Direction | undefined } {
  const named = tokens.length > 1 ? tokens.filter((token) => DIRECTIONS.has(token.toLowerCase())) : [];
  const chosen = named.find((token) => token === token.toLowerCase()) ?? named[0];
  const rest = tokens.filter((_, index) => chosen === undefined || index !== tokens.indexOf(chosen));
  const meant = rest.filter((token) => !FILLER.test(token));
  return { words: meant.length > 0 ? meant : rest.slice(-1), direction: DIRECTIONS.get(chosen?.toLowerCase() ?? '') };
}

/** Of two words, the one that was probably meant as a direction. One that opens the line may be a name instead. */
function mistakenDirection(words: readonly string[], text: string): string | undefined {
  const small = words.filter((word) => word !== word.toUpperCase());
  const suspects = small.length > 0 ? small : words;
  const suspect = suspects.findLast((word) => LIKE_DIRECTION.test(word));
  return suspect ?? suspects.findLast((word) => !text.trimStart().startsWith(word));
}

function readWord(set: TileSet, token: string): Result<string> {
  // Brackets mark tiles that are played through.
  const letters = readCase(token).replace(/\(([\p{L}.]*)\)/gu, (_, through: string) => through.toUpperCase());
  const word = set.tilesFor(letters);
  const stray = set.strayIn(word, '.');
  if (!stray) return accept(word);
  const notATile = set.language === 'en' ? 'Tiles run from A to Z.' : set.lacks(stray);
  const advice = stray === '?' ? 'Write a blank as a lower-case letter, as in PHoTO.' : notATile;
  return refuse('invalid', `${quoted(token)} has ${quoted(stray)} in it. ${advice}`);
}

function readSquare(token: string): Result<Start> {
  const start = parseStart(token.replace(/^([a-z]?)0+(?=\d)/i, '$1'));
  const name = token.slice(0, 8).toUpperCase();
  return start
    ? accept(start)
    : refuse('invalid', `${name} is off the board. Columns run from A to O, and rows from 1 to 15.`);
}

/** The way from a word's first square to its last, if the word is just that long. */
function directionBetween(first: number, last: number, word: string): Result<Direction> {
  const span = `${squareName(first)} to ${squareName(last)}`;
  const [across, down] = [columnOf(last) - columnOf(first), rowOf(last) - rowOf(first)];
  if (across !== 0 && down !== 0) return refuse('invalid', `${span} is not in one row or one column.`);
  if (last < first) return refuse('invalid', `${span} runs backwards. Give the square of the first letter first.`);
  const length = across + down + 1;
  if (length === word.length) return accept(down > 0 ? 'down' : 'across');
  const squares = length === 1 ? '1 square' : `${length} squares`;
  return refuse(
    'invalid',
    `The end square disagrees with the length: ${span} is ${squares}, but ${toBrackets(word)} has ${word.length} letters.`,
  );
}

/** Reads one typed play. Whether it fits a board is for `layWord` to say. */
export function readPlay(set: TileSet, text: string): Result<WrittenPlay> {
  const { squares, words: tokens } = partsOfPlay(tidyTiles(set, text));
  const { words, direction } = findWord(tokens);
  const [[from, to], [token]] = [squares, words];
  if (!from)
    return refuse('invalid', `${quoted(text)} names no square. Write a play as 8H PHOTO (across) or H8 PHOTO (down).`);
  if (!token) return refuse('invalid', `${quoted(text)} has no word. Write a play as 8H PHOTO.`);
  const mistaken = words.length === 2 && squares.length === 1 && !direction && mistakenDirection(words, text);
  if (mistaken)
    return refuse('invalid', `${quoted(mistaken)} is not a direction. Write across or down, and one word a line.`);
  if (words.length > 1 || squares.length > 2)
    return refuse('invalid', `${quoted(text)} has more than one word. Give one play a line.`);

  const [word, start] = [readWord(set, token), readSquare(from)];
  if (!start.ok) return start;
  if (!word.ok) return word;
  const written = (way: Direction): Result<WrittenPlay> =>
    accept({ at: formatStart({ square: start.value.square, direction: way }), word: word.value });
  if (!to) return written(direction ?? start.value.direction);

  const end = readSquare(to);
  const way = end.ok ? directionBetween(start.value.square, end.value.square, word.value) : end;
  if (!way.ok) return way;
  if (!direction || direction === way.value) return written(way.value);
  return refuse('invalid', `${from.toUpperCase()} to ${to.toUpperCase()} runs ${way.value}, not ${direction}.`);
}
