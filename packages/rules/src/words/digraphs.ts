/**
 * Inside the rules every tile is one character, so that a board is 225 of them and a rack's length is its count of tiles.
 * A tile of two letters is packed into a letter that no set uses, whose lower case is its blank like any other's.
 * Programs see such a tile in brackets, as in `[CH]U[RR]O`, and people see it spelt out.
 */

const PACKED: Readonly<Record<string, string>> = { CH: 'Ƈ', LL: 'Ƚ', RR: 'Ɍ', ch: 'ƈ', ll: 'ƚ', rr: 'ɍ' };
const SPELT = Object.fromEntries(Object.entries(PACKED).map(([letters, tile]) => [tile, letters]));
const ANY_PACKED = /[ƇȽɌƈƚɍ]/g;

/** The first letter's case says whether it is a blank. */
function pack(letters: string): string {
  return PACKED[/^[a-z]/.test(letters) ? letters.toLowerCase() : letters.toUpperCase()] ?? letters;
}

/** Text with each bracketed tile as one character. */
export function fromBrackets(text: string): string {
  return text.replace(/\[(ch|ll|rr)\]/gi, (_, letters: string) => pack(letters));
}

/** Letters with each pair that is a tile in Spanish as one character. */
export function joinDigraphs(letters: string): string {
  return letters.replace(/ch|ll|rr/gi, pack);
}

/** Tiles as programs read them, and as a rack is shown: `[CH]U[RR]O`. */
export function toBrackets(tiles: string): string {
  return tiles.replace(ANY_PACKED, (tile) => `[${SPELT[tile]}]`);
}

/** A word or a tile as people read it: `CHURRO`. */
export function spell(tiles: string): string {
  return tiles.replace(ANY_PACKED, (tile) => SPELT[tile] ?? tile);
}
