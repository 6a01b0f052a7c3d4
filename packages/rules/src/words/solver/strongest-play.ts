import { EMPTY_BOARD } from '../board.ts';
import type { WrittenPlay } from '../play.ts';
import type { TileSet } from '../tile-set.ts';
import { BLANK } from '../tiles.ts';
import { avoidedFlags, type FindOptions, type FoundPlay, judgeFor, sortedRack } from './find-plays.ts';
import { CELL_AT, Lanes, VACANT } from './lanes.ts';
import { ANY_LETTER, type Lexicon } from './lexicon.ts';
import { SpanSearch } from './span-search.ts';

/** Which words to leave out. */
export type WordOptions = Pick<FindOptions, 'polite' | 'everyday'>;

/** How to judge the tiles that a play keeps. */
export type LeaveOptions = Pick<FindOptions, 'bag' | 'unseen' | 'judge'>;

/** A board for trying plays on. It keeps its cross-checks up to date as they go down and come up. */
export class Searcher {
  private readonly lexicon: Lexicon;
  private readonly lanes = new Lanes();
  private readonly search: SpanSearch;
  /** The cells that each play has filled, latest last. */
  private readonly played: number[][] = [];
  private avoid = 0;
  private startedEmpty = true;

  constructor(lexicon: Lexicon, board = EMPTY_BOARD, options: WordOptions = {}) {
    this.lexicon = lexicon;
    this.search = new SpanSearch(lexicon, this.lanes);
    this.load(board, options);
  }

  /** Starts again from a board. */
  load(board: string, options: WordOptions = {}): void {
    this.avoid = avoidedFlags(options);
    this.startedEmpty = board === EMPTY_BOARD;
    this.played.length = 0;
    this.lanes.load(this.lexicon, board, this.avoid);
  }

  /** The board as it stands. */
  board(): string {
    return this.lanes.board();
  }

  /** The play with the highest score plus leave, if the rack has any play. */
  strongest(rack: string, options: LeaveOptions = {}): FoundPlay | undefined {
    const { set } = this.lexicon;
    const tiles = sortedRack(set, rack);
    const judge = judgeFor(set, () => this.board(), tiles, options);
    return this.search.run(tiles, judge, this.avoid, this.startedEmpty && this.played.length === 0);
  }

  /** Puts down a play that was found on the board as it stands. */
  putDown({ at, word }: WrittenPlay): void {
    const start = CELL_AT.get(at);
    if (start === undefined) throw new RangeError(`No play starts at "${at}".`);
    const cells: number[] = [];
    for (let index = 0; index < word.length; index++) {
      if (this.lanes.letters[start + index] !== VACANT) continue;
      this.lanes.put(this.lexicon.set, start + index, word.charCodeAt(index));
      cells.push(start + index);
    }
    this.played.push(cells);
    this.lanes.mend(this.lexicon, cells, this.avoid);
  }

  /** Takes up the latest play that is still down. */
  takeUp(): void {
    const cells = this.played.pop();
    if (!cells) throw new RangeError('There is no play to take up.');
    for (const cell of cells) this.lanes.lift(cell);
    this.lanes.mend(this.lexicon, cells, this.avoid);
  }
}

const searches = new WeakMap<Lexicon, SpanSearch>();

function lettersOf({ numbers }: TileSet, rack: string): number {
  let letters = 0;
  for (const tile of rack) letters |= tile === BLANK ? ANY_LETTER : 1 << (numbers[tile.charCodeAt(0)] ?? 0);
  return letters;
}

/** The play with the highest score plus leave: the first by strength of `findPlays`, or its equal, found much sooner. */
export function strongestPlay(
  lexicon: Lexicon,
  board: string,
  rack: string,
  options: WordOptions & LeaveOptions = {},
): FoundPlay | undefined {
  const { set } = lexicon;
  const tiles = sortedRack(set, rack);
  const avoid = avoidedFlags(options);
  const search = searches.get(lexicon) ?? new SpanSearch(lexicon, new Lanes());
  searches.set(lexicon, search);
  search.lanes.load(lexicon, board, avoid, lettersOf(set, tiles));
  const judge = judgeFor(set, () => board, tiles, options);
  return search.run(tiles, judge, avoid, board === EMPTY_BOARD);
}
