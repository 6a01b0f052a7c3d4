/** What any game with these tiles asks of a move: that its player holds the tiles, and that its words are in the list. */
import { type Refusal, type Result, refuse } from '../result.ts';
import { spell } from './digraphs.ts';
import { type FormedWord, type ScoredPlay, scoreWrittenPlay, type WrittenPlay } from './play.ts';
import type { TileSet } from './tile-set.ts';
import { BLANK, tilesOf, withoutTiles } from './tiles.ts';
import { unknownWords, type WordList } from './word-list.ts';

/** Refuses tiles that are not all on a rack. */
export function refuseTiles(set: TileSet, rack: string, tiles: string): Refusal | null {
  const stray = set.strayIn(tiles, BLANK);
  if (stray) return refuse('invalid', set.lacks(stray));
  const missing = [...withoutTiles(tiles, rack)].map((tile) => (tile === BLANK ? 'a blank' : spell(tile)));
  return missing.length > 0 ? refuse('illegal-move', `Your rack is short of ${missing.join(', ')}.`) : null;
}

/** Scores a play from a rack. CH without its brackets is one tile, unless only a C and an H can be meant. */
export function scoreMove(set: TileSet, board: string, rack: string, { at, word }: WrittenPlay): Result<ScoredPlay> {
  const score = (tiles: string): Result<ScoredPlay> => {
    const play = scoreWrittenPlay(set, board, { at, word: tiles });
    return (play.ok && refuseTiles(set, rack, tilesOf(play.value.placements))) || play;
  };
  const joined = score(set.tilesFor(word));
  if (joined.ok || !set.hasDigraphs) return joined;
  const apart = score(set.fold(word));
  return apart.ok ? apart : joined;
}

/** Why words that look right are not, if they spell a two-letter tile with two tiles; otherwise null. */
export function splitTileFault(set: TileSet, words: readonly string[]): string | null {
  const [pair] = (set.hasDigraphs && /CH|LL|RR/.exec(words.join())) || [];
  return pair ? `${pair} is one tile, and can't be spelt with two.` : null;
}

/** Refuses words that are neither in the list nor `allowed` by the players. */
export function refuseUnknown(
  set: TileSet,
  formed: readonly FormedWord[],
  list: WordList,
  allowed: readonly string[] = [],
): Refusal | null {
  const unknown = unknownWords(formed, list, allowed);
  if (unknown.length === 0) return null;
  const unlisted = `${spell(unknown.join(' and '))} ${unknown.length > 1 ? 'are' : 'is'} not in ${list.name}.`;
  return refuse('illegal-move', splitTileFault(set, unknown) ?? unlisted);
}
