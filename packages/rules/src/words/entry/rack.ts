import { accept, type Result, refuse } from '../../result.ts';
import type { TileSet } from '../tile-set.ts';
import { asRackTiles, BLANK, RACK_SIZE } from '../tiles.ts';
import { quoted, readCase, tidyTiles } from './typed-text.ts';

/** A typed rack, in the order given. `?`, `*` and `_` are blanks; spaces, commas and dashes only separate. CH is two tiles, and [CH] one. */
export function readRack(set: TileSet, text: string): Result<string> {
  const typed = tidyTiles(set, text)
    .replace(/[\s,;|'"“”‘’[\]\p{Pd}]/gu, '')
    .replace(/[*_]/g, BLANK);
  const tiles = set.fold(typed.includes('ß') && set.language === 'de' ? readCase(typed) : typed);
  const stray = set.strayIn(tiles, BLANK);
  if (stray) {
    const advice = set.language === 'en' ? '. Use A to Z,' : ` in the ${set.name} set. Use its letters,`;
    return refuse('invalid', `${quoted(stray)} is not a tile${advice} and ? for a blank.`);
  }
  if (tiles.length > RACK_SIZE) {
    return refuse('invalid', `A rack holds at most ${RACK_SIZE} tiles, and this one has ${tiles.length}.`);
  }
  const rack = asRackTiles(readCase(tiles));
  const blanks = rack.split(BLANK).length - 1;
  return blanks > 2 ? refuse('invalid', `The set has only 2 blanks, and this rack has ${blanks}.`) : accept(rack);
}
