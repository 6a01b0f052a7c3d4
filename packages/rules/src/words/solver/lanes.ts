/** The board as the search reads it: 15 rows and then 15 columns, end to end, with a wall cell on each side of each. */
import { CENTRE, EMPTY, EMPTY_BOARD, formatStart, premiumAt, SIZE } from '../board.ts';
import type { TileSet } from '../tile-set.ts';
import { ANY_LETTER, bitCount, DEAD_END, FLAG_BITS, follow, type Lexicon, WORD } from './lexicon.ts';

/** The cells from one lane's start to the next one's. */
export const STRIDE = SIZE + 1;

/** Cells from here on run down. */
export const FIRST_DOWN = SIZE * STRIDE;

/** How many cells there are, with the walls. */
export const CELLS = 2 * FIRST_DOWN + 1;

/** In `letters`, a cell with no tile. */
export const VACANT = -1;

/** In `crossPoints`, a cell where a tile would form no perpendicular word. */
export const NO_CROSS_WORD = -1;

/** Each cell's square, or -1 for a wall. */
const SQUARES = Int32Array.from({ length: CELLS }, (_, cell) => {
  const [lane, offset] = [Math.floor(cell / STRIDE), (cell % STRIDE) - 1];
  if (offset < 0) return -1;
  return lane < SIZE ? lane * SIZE + offset : offset * SIZE + lane - SIZE;
});

/** How a play that starts at each cell is written. */
export const STARTS = Array.from(SQUARES, (square, cell) =>
  square < 0 ? '' : formatStart({ square, direction: cell < FIRST_DOWN ? 'across' : 'down' }),
);

/** The cell where a written play starts. */
export const CELL_AT: ReadonlyMap<string, number> = new Map(STARTS.map((at, cell) => [at, cell]));

/** Each cell's letter premium. */
export const LETTER_PREMIUMS = SQUARES.map((square) => premiumAt(square)?.letter ?? 1);

/** Each cell's word premium. */
export const WORD_PREMIUMS = SQUARES.map((square) => premiumAt(square)?.word ?? 1);

/** The cell for the same square that runs the other way. */
export const TWINS = SQUARES.map((square, cell) =>
  cell < FIRST_DOWN ? SQUARES.lastIndexOf(square) : SQUARES.indexOf(square),
);

/** Each square's cell in its row. */
const ROW_CELLS = Int32Array.from({ length: SIZE * SIZE }, (_, square) => SQUARES.indexOf(square));

/** What fits each cell of an empty board. */
const OPEN_FITS = SQUARES.map((square) => (square < 0 ? 0 : ANY_LETTER));

/** The centre square's cell in its row. */
export const CENTRE_CELL = SQUARES.indexOf(CENTRE);

/** What a board allows at each cell. One is reused from search to search. */
export class Lanes {
  /** The number of the tile's letter. */
  readonly letters = new Int32Array(CELLS);
  /** The tile's character code, which tells a blank. */
  readonly codes = new Int32Array(CELLS);
  /** The tile's points. */
  readonly points = new Int32Array(CELLS);
  /** A bit for each letter that a word can have here: the tile's own, or those that suit the perpendicular word. */
  readonly fits = new Int32Array(CELLS);
  /** Those that fit by forming a perpendicular word that is to be avoided. */
  readonly shunned = new Int32Array(CELLS);
  /** The points of the tiles in the perpendicular word. */
  readonly crossPoints = new Int32Array(CELLS);
  /** 1 for a vacant cell beside a tile, or the centre of an empty board. Every play covers one. */
  readonly anchors = new Uint8Array(CELLS);

  /** Reads a board. Words with any of the `avoid` flags are shunned, and only `wanted` letters are cross-checked. */
  load(lexicon: Lexicon, board: string, avoid: number, wanted = ANY_LETTER): void {
    const { letters, anchors } = this;
    const { set } = lexicon;
    letters.fill(VACANT);
    anchors.fill(0);
    this.fits.set(OPEN_FITS);
    this.shunned.fill(0);
    this.crossPoints.fill(NO_CROSS_WORD);
    for (let square = 0; square < SIZE * SIZE; square++) {
      const code = board.charCodeAt(square);
      if ((set.numbers[code] ?? VACANT) !== VACANT) this.put(set, ROW_CELLS[square] ?? 0, code);
    }
    for (let cell = 1; cell < CELLS - 1; cell++) {
      // Only two vacant neighbours have every bit in common.
      if (((letters[cell - 1] ?? 0) & (letters[cell + 1] ?? 0)) === VACANT) continue;
      if (letters[cell] !== VACANT || cell % STRIDE === 0) continue;
      anchors[cell] = 1;
      this.constrainTwin(lexicon, cell, avoid, wanted);
    }
    if (board === EMPTY_BOARD) anchors[CENTRE_CELL] = anchors[TWINS[CENTRE_CELL] ?? 0] = 1;
  }

  /** The board as text. */
  board(): string {
    let board = '';
    for (let cell = 1; cell < FIRST_DOWN; cell++) {
      if (cell % STRIDE !== 0)
        board += this.letters[cell] === VACANT ? EMPTY : String.fromCharCode(this.codes[cell] ?? 0);
    }
    return board;
  }

  /** Puts a tile on a cell's square, given as its character code. `mend` must follow. */
  put({ numbers, values }: TileSet, cell: number, code: number): void {
    const twin = TWINS[cell] ?? 0;
    const letter = numbers[code] ?? 0;
    this.letters[cell] = this.letters[twin] = letter;
    this.codes[cell] = this.codes[twin] = code;
    this.fits[cell] = this.fits[twin] = 1 << letter;
    this.points[cell] = this.points[twin] = values[code] ?? 0;
  }

  /** Takes the tile off a cell's square. `mend` must follow. */
  lift(cell: number): void {
    this.letters[cell] = this.letters[TWINS[cell] ?? 0] = VACANT;
  }

  /** Updates the cross-checks, but not the anchors, after one play's cells have been filled or emptied. */
  mend(lexicon: Lexicon, cells: readonly number[], avoid: number): void {
    this.mendAlong(lexicon, cells[0] ?? 0, cells.at(-1) ?? 0, avoid);
    for (const cell of cells) this.mendAlong(lexicon, TWINS[cell] ?? 0, TWINS[cell] ?? 0, avoid);
  }

  /** Every gap from the one before `first` to the one after `last`. */
  private mendAlong(lexicon: Lexicon, first: number, last: number, avoid: number): void {
    for (let cell = this.runStart(first) - 1; ; cell++) {
      if (this.letters[cell] !== VACANT) continue;
      this.mendGap(lexicon, cell, avoid);
      if (cell > last) return;
    }
  }

  private mendGap(lexicon: Lexicon, gap: number, avoid: number): void {
    if (gap % STRIDE === 0) return;
    if (this.letters[gap - 1] !== VACANT || this.letters[gap + 1] !== VACANT) this.constrainTwin(lexicon, gap, avoid);
    else {
      const twin = TWINS[gap] ?? 0;
      this.fits[twin] = ANY_LETTER;
      this.shunned[twin] = 0;
      this.crossPoints[twin] = NO_CROSS_WORD;
    }
  }

  /** The first cell of the run of tiles that ends just before `cell`; `cell` itself if there is none. */
  runStart(cell: number): number {
    let start = cell;
    while (this.letters[start - 1] !== VACANT) start--;
    return start;
  }

  /** The first vacant cell after `cell`. */
  gapAfter(cell: number): number {
    let gap = cell + 1;
    while (this.letters[gap] !== VACANT) gap++;
    return gap;
  }

  /** The link after the run of tiles from `cell` on. */
  followRun(graph: Int32Array, from: number, cell: number): number {
    let link = from;
    for (let at = cell; link !== DEAD_END && this.letters[at] !== VACANT; at++)
      link = follow(graph, link, this.fits[at] ?? 0);
    return link;
  }

  /** The tiles on either side of a gap limit what a play the other way can put in it, of the `wanted` letters. */
  constrainTwin({ graph, root }: Lexicon, gap: number, avoid: number, wanted = ANY_LETTER): void {
    const start = this.runStart(gap);
    const node = this.followRun(graph, root, start) >> FLAG_BITS;
    let fits = 0;
    let shunned = 0;
    const head = graph[node] ?? 0;
    const next = this.letters[gap + 1] === VACANT ? 0 : (this.fits[gap + 1] ?? 0);
    for (let options = head & wanted; options !== 0; options &= options - 1) {
      const bit = options & -options;
      const child = graph[node + 1 + bitCount(head & (bit - 1))] ?? 0;
      if (next !== 0 && ((graph[child >> FLAG_BITS] ?? 0) & next) === 0) continue;
      const link = next === 0 ? child : this.followRun(graph, child, gap + 1);
      if (link & WORD) fits |= bit;
      if (link & avoid) shunned |= bit;
    }
    let points = 0;
    for (let at = start; at === gap || this.letters[at] !== VACANT; at++)
      if (at !== gap) points += this.points[at] ?? 0;
    const twin = TWINS[gap] ?? 0;
    this.anchors[twin] = 1;
    this.fits[twin] = fits;
    this.shunned[twin] = shunned;
    this.crossPoints[twin] = points;
  }
}
