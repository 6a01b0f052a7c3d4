/** A game with nothing hidden, played on quickly by the strongest move. It skips the event log, which would cost more than the search. */
import { itemAt } from '../../lists.ts';
import { type Random, randomIndex } from '../../random.ts';
import type { WrittenPlay } from '../play.ts';
import { goingOutFactor, SCORELESS_ROUNDS } from '../settle.ts';
import type { Lexicon } from '../solver/lexicon.ts';
import { Searcher } from '../solver/strongest-play.ts';
import type { TileSet } from '../tile-set.ts';
import { RACK_SIZE, rackValue } from '../tiles.ts';
import { type Choice, exchanging, passing, playing } from './choices.ts';
import type { Outlook } from './win-chance.ts';

/** Weighing exchanges takes as long as a search, and one seldom beats a play of this strength. */
const WEAK_PLAY = 12;

/** Where every tile is. Seats are counted from the one on turn. */
export interface Deal {
  readonly racks: readonly string[];
  readonly scores: readonly number[];
  /** In the order of drawing. */
  readonly bag: string;
  readonly scoreless: number;
}

/** Plays deals out from one board. */
export class Playout {
  turn = 0;
  isOver = false;
  bag = '';
  scores: number[] = [];
  private racks: string[] = [];
  /** What each seat's last leave was worth. */
  private worths: number[] = [];
  private scoreless = 0;
  private passes = 0;
  private playsDown = 0;
  /** The last play goes on the board only if another is looked for. */
  private pending: WrittenPlay | null = null;
  private readonly set: TileSet;
  private readonly searcher: Searcher;
  private readonly random: Random;

  constructor(lexicon: Lexicon, board: string, random: Random) {
    this.set = lexicon.set;
    this.searcher = new Searcher(lexicon, board);
    this.random = random;
  }

  /** Goes back to the first board, with these tiles. */
  start({ racks, scores, bag, scoreless }: Deal): void {
    for (; this.playsDown > 0; this.playsDown--) this.searcher.takeUp();
    this.pending = null;
    this.racks = [...racks];
    this.scores = [...scores];
    this.worths = scores.map(() => 0);
    this.bag = bag;
    this.scoreless = scoreless;
    this.passes = this.turn = 0;
    this.isOver = false;
  }

  /** The strongest move for the seat on turn. */
  strongest(): Choice {
    if (this.pending) {
      this.searcher.putDown(this.pending);
      this.playsDown++;
      this.pending = null;
    }
    const rack = itemAt(this.racks, this.turn);
    const play = this.searcher.strongest(rack, this.bag ? {} : { bag: 0, unseen: this.otherRacks() });
    const swap = this.bag.length >= RACK_SIZE && (play?.strength ?? 0) < WEAK_PLAY && exchanging(this.set, rack);
    if (swap && (!play || swap.strength > play.strength)) return swap;
    return play ? playing(play) : passing(rack);
  }

  /** Makes the first move, or one that `strongest` has just given. */
  make({ move, score, leave, strength }: Choice): void {
    const { turn, racks } = this;
    if (move.type === 'play') this.pending = move;
    racks[turn] = leave + this.draw(RACK_SIZE - leave.length);
    if (move.type === 'exchange') this.putBack(move.tiles);
    this.scores[turn] = itemAt(this.scores, turn) + score;
    this.worths[turn] = strength - score;
    this.scoreless = score === 0 ? this.scoreless + 1 : 0;
    this.passes = move.type === 'pass' ? this.passes + 1 : 0;
    const isStalled = this.passes >= racks.length || this.scoreless >= SCORELESS_ROUNDS * racks.length;
    if (racks[turn] === '' || isStalled) this.settle();
    this.turn = (turn + 1) % racks.length;
  }

  /** Plays on to the end. */
  finish(): void {
    while (!this.isOver) this.make(this.strongest());
  }

  /** How the game stands. */
  outlook(): Outlook {
    return { scores: [...this.scores], worths: [...this.worths], turn: this.turn, bag: this.bag.length };
  }

  /** The first seat draws from the front and the rest from the back, so its choice of move changes their luck least. */
  private draw(wanted: number): string {
    const { bag } = this;
    const cut = this.turn === 0 ? wanted : Math.max(0, bag.length - wanted);
    this.bag = this.turn === 0 ? bag.slice(cut) : bag.slice(0, cut);
    return this.turn === 0 ? bag.slice(0, cut) : bag.slice(cut);
  }

  private putBack(tiles: string): void {
    for (const tile of tiles) {
      const at = randomIndex(this.bag.length + 1, this.random);
      this.bag = this.bag.slice(0, at) + tile + this.bag.slice(at);
    }
  }

  private otherRacks(): string {
    return this.racks.filter((_, seat) => seat !== this.turn).join('');
  }

  private settle(): void {
    const factor = this.racks[this.turn] === '' ? goingOutFactor(this.racks.length) : 1;
    const gain = factor * rackValue(this.set, this.otherRacks());
    this.scores = this.scores.map((score, seat) => {
      const rack = itemAt(this.racks, seat);
      if (rack === '') return score + gain;
      return factor === 1 ? score - rackValue(this.set, rack) : score;
    });
    this.isOver = true;
  }
}
