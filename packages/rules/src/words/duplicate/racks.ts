/** Drawing the rack that everyone plays from. */
import type { Random } from '../../random.ts';
import type { TileSet } from '../tile-set.ts';
import { BLANK, drawTiles, RACK_SIZE, sortTiles, unseenTiles, withoutTiles } from '../tiles.ts';

/** The fewest vowels in a rack, and the fewest consonants, while the bag allows. A blank counts as neither. */
const LEAST_OF_EACH = 2;

/** With so many racks in a row that have no play, the bag is taken to have none. */
const MOST_DRAWS = 20;

function vowelsAndConsonants(set: TileSet, tiles: string): [string, string] {
  const letters = [...tiles].filter((tile) => tile !== BLANK);
  const where = (isVowel: boolean): string => letters.filter((tile) => set.vowels.includes(tile) === isVowel).join('');
  return [where(true), where(false)];
}

function topUp(kept: string, pool: string, random: Random): string {
  return sortTiles(kept + drawTiles(withoutTiles(pool, kept), RACK_SIZE - kept.length, random));
}

/**
 * The next rack: the tiles that were kept, and more from the bag. If that is short of vowels or consonants, or has no
 * play, all go back and a fresh one is drawn. Null if no rack with a play can be drawn.
 */
export function nextRack(
  set: TileSet,
  board: string,
  kept: string,
  random: Random,
  hasPlay: (rack: string) => boolean,
): string | null {
  const pool = unseenTiles(set, board, '');
  const kinds = vowelsAndConsonants(set, pool);
  const toppedUp = topUp(kept, pool, random);
  const isBalanced = vowelsAndConsonants(set, toppedUp).every(
    ({ length }, kind) => length >= Math.min(LEAST_OF_EACH, kinds[kind]?.length ?? 0),
  );
  if (isBalanced && pool && hasPlay(toppedUp)) return toppedUp;
  for (let draw = 0; draw < MOST_DRAWS && pool.length > RACK_SIZE; draw++) {
    const rack = topUp(kinds.map((tiles) => drawTiles(tiles, LEAST_OF_EACH, random)).join(''), pool, random);
    if (hasPlay(rack)) return rack;
  }
  return null;
}
