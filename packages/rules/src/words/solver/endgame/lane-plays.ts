/** A play changes few lanes, and the same lanes come up all through a search, so each lane's plays are found once and kept. */
import { SIZE } from '../../board.ts';
import { BINGO_BONUS } from '../../play.ts';
import { RACK_SIZE } from '../../tiles.ts';
import { type Lanes, LETTER_PREMIUMS, NO_CROSS_WORD, STRIDE, VACANT, WORD_PREMIUMS } from '../lanes.ts';
import { bitCount, DEAD_END, FLAG_BITS, follow, type Lexicon, WITHHELD, WORD } from '../lexicon.ts';
import { SLOT_SETS } from '../rack-slots.ts';
import type { LiveBoard } from './live-board.ts';
import { blankShift, LANES, lowestBit, MOVE, MOVE_SIZE, placeOf, SLOT_BITS, WITHHELD_PLAY } from './moves.ts';
import type { Side } from './side.ts';

/** An entry of the index is the halves of a key, and where its list begins and ends. */
const ENTRY = 4;

/** The store is emptied once it has this many numbers for each entry of the index. */
const STORE_PER_ENTRY = 16;

/** Finds and keeps the plays in each lane for each rack. */
export class LanePlays {
  /** Every list, end to end. */
  store = new Int32Array(1 << 14);
  /** Where each lane's list begins and ends in the store, after `find`. */
  readonly bounds = new Int32Array(2 * LANES);
  /** A running measure of effort: steps through the lexicon, and lanes and plays handed out. */
  work = 0;
  private readonly lexicon: Lexicon;
  private readonly board: LiveBoard;
  private readonly lanes: Lanes;
  private readonly index: Int32Array;
  private storeEnd = 0;
  private side: Side;
  private lane = 0;
  private fewest = 0;

  constructor(lexicon: Lexicon, board: LiveBoard, side: Side, indexBits: number) {
    this.lexicon = lexicon;
    this.board = board;
    this.lanes = board.lanes;
    this.side = side;
    this.index = new Int32Array(ENTRY << indexBits);
  }

  /** Sets `bounds` to the plays that a side has now, and returns how many there are. */
  find(side: Side): number {
    const { index, bounds } = this;
    const { laneLows, laneHighs } = this.board;
    if (this.storeEnd > (index.length / ENTRY) * STORE_PER_ENTRY) {
      index.fill(0);
      this.storeEnd = 0;
    }
    const rack = Math.imul(side.index * SLOT_SETS + side.left, 0x9e3779b1);
    let total = 0;
    for (let lane = 0; lane < LANES; lane++) {
      const low = (laneLows[lane] ?? 0) ^ rack;
      const high = laneHighs[lane] ?? 0;
      const at = ((low >>> 8) * ENTRY) & (index.length - 1);
      if (index[at] !== low || index[at + 1] !== high) {
        index[at] = low;
        index[at + 1] = high;
        index[at + 2] = this.storeEnd;
        this.searchLane(side, lane);
        index[at + 3] = this.storeEnd;
      }
      const from = index[at + 2] ?? 0;
      const to = index[at + 3] ?? 0;
      bounds[2 * lane] = from;
      bounds[2 * lane + 1] = to;
      total += to - from;
    }
    this.work += LANES + total / MOVE_SIZE;
    return total / MOVE_SIZE;
  }

  private searchLane(side: Side, lane: number): void {
    const { letters, fits, crossPoints } = this.lanes;
    const used = side.all ^ side.left;
    const playable = side.slots.playable[used] ?? 0;
    const size = bitCount(side.left);
    this.side = side;
    this.lane = lane;
    // Going backwards, this is how many tiles a word needs to connect from the cell in hand.
    let reach = SIZE;
    for (let cell = lane * STRIDE + SIZE; cell > lane * STRIDE; cell--) {
      if (letters[cell] !== VACANT) reach = 0;
      else if (((fits[cell] ?? 0) & playable) === 0) reach = SIZE;
      else reach = crossPoints[cell] === NO_CROSS_WORD ? reach + 1 : 1;
      if (reach > size || letters[cell - 1] !== VACANT) continue;
      this.fewest = Math.max(reach, 1);
      this.extend(cell, this.lexicon.root, used, 0, 0, 0, 0, 1, 0);
    }
  }

  /** Goes through any tiles from `from` on, and then both ends the word and carries on with it. */
  private extend(
    from: number,
    before: number,
    used: number,
    count: number,
    tiles: number,
    cells: number,
    laidPoints: number,
    multiplier: number,
    crossScore: number,
  ): void {
    const { graph, set } = this.lexicon;
    const { letters, fits, points, crossPoints, shunned } = this.lanes;
    const { slots } = this.side;
    let cell = from;
    let link = before;
    let main = laidPoints;
    this.work++;
    for (; letters[cell] !== VACANT; cell++) {
      link = follow(graph, link, fits[cell] ?? 0);
      if (link === DEAD_END) return;
      main += points[cell] ?? 0;
    }
    if (link & WORD && count >= this.fewest) {
      this.keep(tiles, link & WITHHELD ? cells | WITHHELD_PLAY : cells, used, count, main * multiplier + crossScore);
    }
    const node = link >> FLAG_BITS;
    const head = graph[node] ?? 0;
    let options = head & (fits[cell] ?? 0) & (slots.playable[used] ?? 0);
    if (options === 0) return;
    const letterPremium = LETTER_PREMIUMS[cell] ?? 1;
    const wordPremium = WORD_PREMIUMS[cell] ?? 1;
    const cross = crossPoints[cell] ?? 0;
    const crossMultiplier = cross === NO_CROSS_WORD ? 0 : wordPremium;
    const onward = fits[cell + 1] ?? 0;
    const ending = letters[cell + 1] === VACANT && count + 1 >= this.fewest ? WORD : 0;
    const blanks = slots.blanks & ~used;
    for (; options !== 0; options &= options - 1) {
      const bit = options & -options;
      const next = graph[node + 1 + bitCount(head & (bit - 1))] ?? 0;
      if ((next & ending) === 0 && ((graph[next >> FLAG_BITS] ?? 0) & onward) === 0) continue;
      const letter = 31 - Math.clz32(bit);
      const own = (slots.holding[letter] ?? 0) & ~used;
      const filled = cells | (1 << ((cell % STRIDE) - 1)) | ((shunned[cell] ?? 0) & bit ? WITHHELD_PLAY : 0);
      for (let choices = (own & -own) | (blanks & -blanks); choices !== 0; choices &= choices - 1) {
        const slot = lowestBit(choices);
        const isBlank = (blanks >> slot) & 1;
        const value = isBlank ? 0 : (set.points[letter] ?? 0) * letterPremium;
        this.extend(
          cell + 1,
          next,
          used | (1 << slot),
          count + 1,
          tiles | (slot << (SLOT_BITS * count)) | (isBlank ? letter << blankShift(slot) : 0),
          filled,
          main + value,
          multiplier * wordPremium,
          crossScore + (cross + value) * crossMultiplier,
        );
      }
    }
  }

  private keep(tiles: number, cells: number, used: number, count: number, score: number): void {
    const { lane, storeEnd: at } = this;
    // A lone tile that makes a word both ways is counted across.
    if (count === 1 && lane >= SIZE && this.lanes.crossPoints[lane * STRIDE + 1 + lowestBit(cells)] !== NO_CROSS_WORD)
      return;
    if (at + MOVE_SIZE > this.store.length) {
      const larger = new Int32Array(this.store.length * 4);
      larger.set(this.store);
      this.store = larger;
    }
    this.store[at + MOVE.TILES] = tiles;
    this.store[at + MOVE.PLACE] = placeOf(lane, cells, used & this.side.left);
    this.store[at + MOVE.SCORE] = score + (count === RACK_SIZE ? BINGO_BONUS : 0);
    this.storeEnd = at + MOVE_SIZE;
  }
}
