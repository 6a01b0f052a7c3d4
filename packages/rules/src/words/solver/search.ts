/**
 * Visits and scores every legal play. It is Appel and Jacobson's search, with two savings: the part of a word up to its
 * anchor comes from a table made once for the rack, and a word is found once, however its blanks can be placed.
 */

import { SIZE } from '../board.ts';
import { BINGO_BONUS } from '../play.ts';
import { MAX_LETTERS, type TileSet } from '../tile-set.ts';
import { RACK_SIZE } from '../tiles.ts';
import { CELLS, FIRST_DOWN, Lanes, LETTER_PREMIUMS, NO_CROSS_WORD, STARTS, VACANT, WORD_PREMIUMS } from './lanes.ts';
import { bitCount, DEAD_END, FLAG_BITS, follow, type Lexicon, WORD } from './lexicon.ts';
import { FIELD, Prefixes } from './prefixes.ts';
import { RackSlots } from './rack-slots.ts';

const { NEXT, HEAD, ONWARD, LINK, USED, EARLIER } = FIELD;

/** Room for the character codes of a word of each length, so that its text is made in one step. */
const SPELLINGS = Array.from({ length: SIZE + 1 }, (_, length) => Array.from({ length }, () => 0));

/** Takes the plays that a search finds. */
export interface Collector {
  /** For each set of used rack slots, the lowest score that is worth an offer. */
  readonly bar: readonly number[];
  offer(at: string, word: string, score: number, used: number): void;
}

/** A search's working memory. It allocates only for the plays that it offers. */
export class Search {
  private readonly lanes = new Lanes();
  private readonly rack = new RackSlots();
  private readonly prefixes = new Prefixes();
  /** The letter that the word in hand puts on each vacant cell. */
  private readonly laid = new Int32Array(CELLS);
  /** For each of its new tiles: the letter, its points before word premiums, and its points in a perpendicular word. */
  private readonly spelt = new Int32Array(RACK_SIZE);
  private readonly worth = new Int32Array(RACK_SIZE);
  private readonly crossWorth = new Int32Array(RACK_SIZE);
  /** How many of each letter it needs beyond the rack's own. */
  private readonly lacking = new Int32Array(MAX_LETTERS);
  /** Each letter's points, and its character codes as a tile and then as a blank. */
  private readonly values = new Int32Array(MAX_LETTERS);
  private readonly codes = new Int32Array(2 * MAX_LETTERS);
  private set: TileSet | null = null;
  private graph: Int32Array = new Int32Array(1);
  private collector: Collector = { bar: [], offer: () => {} };
  private avoid = 0;
  private count = 0;
  private start = 0;
  private end = 0;
  private anchor = 0;
  private earlier = 0;
  private tiles = 0;
  private multiplier = 1;
  private shunned = false;

  /** Counts every play, and offers those that reach the lowest wanted score and form no word with an `avoid` flag. */
  run(lexicon: Lexicon, board: string, rack: string, avoid: number, collector: Collector): number {
    const { lanes } = this;
    this.graph = lexicon.graph;
    this.avoid = avoid;
    this.collector = collector;
    this.count = 0;
    if (lexicon.set !== this.set) this.useSet(lexicon.set);
    this.rack.load(lexicon.set, rack);
    lanes.load(lexicon, board, avoid, this.rack.playable[0]);
    this.prefixes.load(lexicon, this.rack);
    for (let anchor = 1; anchor < CELLS; anchor++) {
      if (lanes.anchors[anchor] === 0 || lanes.fits[anchor] === 0) continue;
      this.anchor = anchor;
      this.start = lanes.runStart(anchor);
      if (this.start === anchor) this.tryPrefixes(anchor);
      else this.lay(anchor, lanes.followRun(this.graph, lexicon.root, this.start), 0);
    }
    return this.count;
  }

  private useSet(set: TileSet): void {
    this.set = set;
    this.values.set(set.points);
    for (const [number, letter] of [...set.letters].entries()) {
      this.codes[number] = letter.charCodeAt(0);
      this.codes[MAX_LETTERS + number] = letter.toLowerCase().charCodeAt(0);
    }
  }

  /** Plays that start on the anchor or in the open cells before it. One that covers an earlier anchor is found there. */
  private tryPrefixes(anchor: number): void {
    const { fits, letters, anchors } = this.lanes;
    const { table, chains, endings } = this.prefixes;
    const next = fits[anchor + 1] ?? 0;
    // Where no letter can follow, only a prefix that is a word will do.
    const field = next === 0 ? LINK : letters[anchor + 1] === VACANT ? ONWARD : HEAD;
    const needed = next === 0 ? WORD : next;
    for (let length = 1; length <= RACK_SIZE; length++) {
      const start = anchor + 1 - length;
      if (length > 1 && (anchors[start] === 1 || fits[start] === 0)) return;
      this.start = start;
      for (let options = (endings[length] ?? 0) & (fits[anchor] ?? 0); options !== 0; options &= options - 1) {
        const letter = 31 - Math.clz32(options & -options);
        this.laid[anchor] = letter;
        for (let at = chains[length * 32 + letter] ?? 0; at !== 0; at = table[at + NEXT] ?? 0) {
          if (((table[at + field] ?? 0) & needed) === 0) continue;
          this.earlier = table[at + EARLIER] ?? 0;
          const link = table[at + LINK] ?? 0;
          const used = table[at + USED] ?? 0;
          if (field === HEAD) this.extend(anchor + 1, link, used);
          else {
            if (link & WORD) this.score(anchor + 1, link, used);
            if ((table[at + HEAD] ?? 0) & next & (this.rack.playable[used] ?? 0)) this.lay(anchor + 1, link, used);
          }
        }
      }
    }
  }

  /** Goes through any tiles from `from` on, and then both ends the word and carries on with it. */
  private extend(from: number, before: number, used: number): void {
    const { graph } = this;
    const { letters, fits } = this.lanes;
    let cell = from;
    let link = before;
    for (; letters[cell] !== VACANT; cell++) {
      link = follow(graph, link, fits[cell] ?? 0);
      if (link === DEAD_END) return;
    }
    if (link & WORD) this.score(cell, link, used);
    const head = graph[link >> FLAG_BITS] ?? 0;
    if (head & (fits[cell] ?? 0) & (this.rack.playable[used] ?? 0)) this.lay(cell, link, used);
  }

  /** Tries each letter that the lexicon, the board and the rack all allow on a vacant cell. */
  private lay(cell: number, link: number, used: number): void {
    const { graph, rack } = this;
    const node = link >> FLAG_BITS;
    const head = graph[node] ?? 0;
    const onward = this.lanes.fits[cell + 1] ?? 0;
    const ending = this.lanes.letters[cell + 1] === VACANT ? WORD : 0;
    let options = head & (this.lanes.fits[cell] ?? 0) & (rack.playable[used] ?? 0);
    for (; options !== 0; options &= options - 1) {
      const bit = options & -options;
      const letter = 31 - Math.clz32(bit);
      const next = graph[node + 1 + bitCount(head & (bit - 1))] ?? 0;
      if ((next & ending) === 0 && ((graph[next >> FLAG_BITS] ?? 0) & onward) === 0) continue;
      this.laid[cell] = letter;
      this.extend(cell + 1, next, rack.take(used, letter));
    }
  }

  /** Scores the word in hand as if it had no blanks, and then places them. */
  private score(end: number, link: number, used: number): void {
    const { laid, spelt, worth, crossWorth, values, anchor, start, rack } = this;
    const { letters, points, crossPoints, shunned } = this.lanes;
    // A lone tile that makes a word both ways is counted across.
    if (anchor > FIRST_DOWN && (used & (used - 1)) === 0 && crossPoints[anchor] !== NO_CROSS_WORD) return;
    let tiles = 0;
    let main = 0;
    let crossed = 0;
    let multiplier = 1;
    let flags = link & this.avoid;
    for (let cell = start; cell < end; cell++) {
      if (letters[cell] !== VACANT) {
        main += points[cell] ?? 0;
        continue;
      }
      const letter = cell < anchor ? (this.earlier >> (5 * (anchor - 1 - cell))) & 31 : (laid[cell] ?? 0);
      const value = (values[letter] ?? 0) * (LETTER_PREMIUMS[cell] ?? 1);
      const wordPremium = WORD_PREMIUMS[cell] ?? 1;
      const cross = crossPoints[cell] ?? 0;
      main += value;
      multiplier *= wordPremium;
      spelt[tiles] = letter;
      worth[tiles] = value;
      crossWorth[tiles] = 0;
      if (cross !== NO_CROSS_WORD) {
        crossed += (cross + value) * wordPremium;
        crossWorth[tiles] = value * wordPremium;
        flags |= (shunned[cell] ?? 0) & (1 << letter);
      }
      tiles++;
    }
    const score = main * multiplier + crossed + (tiles === RACK_SIZE ? BINGO_BONUS : 0);
    this.multiplier = multiplier;
    this.end = end;
    this.tiles = tiles;
    this.shunned = flags !== 0;
    if (rack.blanks === 0) this.visit(score, used, 0);
    else if ((rack.blanks & (rack.blanks - 1)) === 0) this.placeOnlyBlank(score, used);
    else this.placeAllBlanks(score, used);
  }

  /** The usual case of one blank. It can be any tile of the letter that the rack lacks, or any tile if none is lacking. */
  private placeOnlyBlank(score: number, used: number): void {
    const { spelt, tiles, rack } = this;
    if ((used & rack.blanks) === 0) {
      this.visit(score, used, 0);
      for (let tile = 0; tile < tiles; tile++) {
        this.visit(score - this.costOfBlank(tile), rack.swapForBlank(used, spelt[tile] ?? 0), 1 << tile);
      }
      return;
    }
    let lacking = 0;
    for (let tile = 0, taken = 0, free = 1; free !== 0; tile++) {
      lacking = spelt[tile] ?? 0;
      free = (rack.holding[lacking] ?? 0) & ~taken;
      taken |= free & -free;
    }
    for (let tile = 0; tile < tiles; tile++) {
      if (spelt[tile] === lacking) this.visit(score - this.costOfBlank(tile), used, 1 << tile);
    }
  }

  private placeAllBlanks(score: number, used: number): void {
    const { spelt, lacking, tiles } = this;
    const { holding, blanks } = this.rack;
    for (let tile = 0; tile < tiles; tile++) lacking[spelt[tile] ?? 0] = 0;
    let taken = 0;
    for (let tile = 0; tile < tiles; tile++) {
      const letter = spelt[tile] ?? 0;
      const free = (holding[letter] ?? 0) & ~taken;
      taken |= free & -free;
      if (free === 0) lacking[letter] = (lacking[letter] ?? 0) + 1;
    }
    this.placeBlanks(0, bitCount(used & blanks), score, used, 0);
  }

  /** Each way to make blanks of the tiles from `from` on: `owed` of them for lacking letters, and any others by choice. */
  private placeBlanks(from: number, owed: number, score: number, used: number, blanked: number): void {
    const { lacking, rack } = this;
    if (owed === 0) this.visit(score, used, blanked);
    const spare = rack.blanks & ~used;
    if (owed === 0 && spare === 0) return;
    for (let tile = from; tile < this.tiles; tile++) {
      const letter = this.spelt[tile] ?? 0;
      const lack = lacking[letter] ?? 0;
      const less = score - this.costOfBlank(tile);
      if (lack > 0) {
        lacking[letter] = lack - 1;
        this.placeBlanks(tile + 1, owed - 1, less, used, blanked | (1 << tile));
        lacking[letter] = lack;
      } else if (spare !== 0) {
        this.placeBlanks(tile + 1, owed, less, rack.swapForBlank(used, letter), blanked | (1 << tile));
      }
    }
  }

  private costOfBlank(tile: number): number {
    return (this.worth[tile] ?? 0) * this.multiplier + (this.crossWorth[tile] ?? 0);
  }

  private visit(score: number, used: number, blanked: number): void {
    this.count++;
    if (score < (this.collector.bar[used] ?? 0) || this.shunned) return;
    this.collector.offer(STARTS[this.start] ?? '', this.spell(blanked), score, used);
  }

  private spell(blanked: number): string {
    const { start, end, spelt } = this;
    const { codes: onBoard, letters } = this.lanes;
    const codes = SPELLINGS[end - start] ?? [];
    for (let cell = start, tile = 0; cell < end; cell++) {
      if (letters[cell] !== VACANT) codes[cell - start] = onBoard[cell] ?? 0;
      else codes[cell - start] = this.codes[(spelt[tile] ?? 0) + ((blanked >> tile++) & 1) * MAX_LETTERS] ?? 0;
    }
    return String.fromCharCode(...codes);
  }
}
