import { accept, type Result, refuse } from '../../result.ts';
import { asRackTiles, BLANK, RACK_SIZE } from '../tiles.ts';
import { quoted, readCase, tidy } from './typed-text.ts';

/** A typed rack, in the order given. `?`, `*` and `_` are blanks; spaces, commas and dashes only separate. */
export function readRack(text: string): Result<string> {
  const tiles = tidy(text)
    .replace(/[\s,;|'"“”‘’[\]\p{Pd}]/gu, '')
    .replace(/[*_]/g, BLANK);
  const [stray] = /[^a-zA-Z?]/u.exec(tiles) ?? [];
  if (stray) return refuse('invalid', `${quoted(stray)} is not a tile. Use A to Z, and ? for a blank.`);
  if (tiles.length > RACK_SIZE) {
    return refuse('invalid', `A rack holds at most ${RACK_SIZE} tiles, and this one has ${tiles.length}.`);
  }
  const rack = asRackTiles(readCase(tiles));
  const blanks = rack.split(BLANK).length - 1;
  return blanks > 2 ? refuse('invalid', `The set has only 2 blanks, and this rack has ${blanks}.`) : accept(rack);
}
