/**
 * Answers one question: does the player on turn gain at least so much? It is alpha-beta search with a window of no width.
 * Where it runs out of depth it uses an estimate, and it keeps track of whether its answer rests on one.
 */
import { itemAt } from '../../../lists.ts';
import { bitCount, type Lexicon } from '../lexicon.ts';
import { LanePlays } from './lane-plays.ts';
import { MoveList } from './move-list.ts';
import { MoveOrder, type Withheld } from './move-order.ts';
import { MOVE, MOVE_SIZE, PASS, slotsOf, WITHHELD_PLAY } from './moves.ts';
import { MOST_PLIES, type Position } from './position.ts';
import { NONE, Table, UNBOUNDED } from './table.ts';

const { TILES, PLACE, SCORE } = MOVE;

/** About a millisecond of work, as `LanePlays` counts it. */
const WORK_BETWEEN_POLLS = 20_000;

/** The sizes of the two tables in a full endgame, which together take about 50 MB. */
const TABLE_BITS = 20;
const LANE_BITS = 18;

/** Thrown out of a search when time is up. */
export class OutOfTime extends Error {}

/** A search's working memory, which keeps what it learns from one question to the next. */
export class EndgameSearch {
  /** Whether the last answer is certain. */
  proven = false;
  /** The move behind the last answer of yes. */
  readonly move = { index: 0, tiles: 0, place: PASS, score: 0 };
  /** Is asked every so often whether to give up. */
  stop: () => boolean = () => false;
  private readonly position: Position;
  private readonly polite: boolean;
  private readonly plays: LanePlays;
  private readonly order: MoveOrder;
  private readonly table: Table;
  private readonly lists = Array.from({ length: MOST_PLIES }, () => new MoveList());
  private rootPly = 0;
  private visits = 0;

  constructor(lexicon: Lexicon, position: Position, polite: boolean) {
    const tiles = bitCount(position.mover.all) + bitCount(position.waiter.all);
    this.position = position;
    this.polite = polite;
    this.plays = new LanePlays(lexicon, position.board, position.mover, Math.min(LANE_BITS, 8 + tiles));
    this.order = new MoveOrder(position, this.plays);
    this.table = new Table(Math.min(TABLE_BITS, 2 * tiles + 2));
  }

  /** A bound on the position's value: a floor if it is at least `goal`, and otherwise a ceiling. */
  test(goal: number, depth: number): number {
    this.rootPly = this.position.ply;
    return this.visit(goal, depth);
  }

  private visit(goal: number, depth: number): number {
    const { position, table } = this;
    const low = position.low();
    const high = position.high();
    const known = table.find(low, high);
    if (known !== NONE && position.ply > this.rootPly) {
      const bound = table.provenBound(known, goal);
      this.proven = bound !== UNBOUNDED;
      const answer = this.proven ? bound : table.guessedBound(known, goal, depth);
      if (answer !== UNBOUNDED) return answer;
    }
    const visitsBefore = this.visits++;
    const value = this.tryMoves(goal, depth, known === NONE ? NONE : table.bestMove(known));
    const entry = table.claim(low, high, this.visits - visitsBefore);
    if (this.proven) table.prove(entry, goal, value);
    else table.guess(entry, goal, value, depth);
    if (value >= goal) table.setBestMove(entry, this.move.index);
    return value;
  }

  private tryMoves(goal: number, depth: number, hint: number): number {
    const { position, order } = this;
    const { mover, waiter } = position;
    const list = this.listMoves();
    const withheld = this.withheld();
    const ending = this.bestEnding(list, withheld);
    this.proven = true;
    if (ending >= goal) return ending;
    order.queue(list, goal, hint, withheld);
    let best = Math.max(ending, order.dismissed);
    if (depth <= 0 && list.hasNext()) {
      this.proven = false;
      this.choose(list, list.next());
      return Math.max(best, order.estimate);
    }
    // A player who is stuck has no choice to look into, and so uses up no depth.
    const deeper = list.count === 1 ? depth : depth - 1;
    let proven = true;
    while (list.hasNext()) {
      const index = list.next();
      const tiles = list.moves[index * MOVE_SIZE + TILES] ?? 0;
      const place = list.moves[index * MOVE_SIZE + PLACE] ?? 0;
      const score = list.moves[index * MOVE_SIZE + SCORE] ?? 0;
      let value = score + 2 * waiter.pointsLeft();
      this.proven = true;
      if (slotsOf(place) !== mover.left) {
        position.play(tiles, place);
        value = score - this.visit(score - goal + 1, deeper);
        position.undo();
      }
      order.learn(tiles, place, value >= goal);
      if (value >= goal) {
        this.choose(list, index);
        return value;
      }
      best = Math.max(best, value);
      proven &&= this.proven;
    }
    this.proven = proven;
    return best;
  }

  private listMoves(): MoveList {
    const { position, plays } = this;
    if (plays.work >= WORK_BETWEEN_POLLS) {
      plays.work -= WORK_BETWEEN_POLLS;
      if (this.stop()) throw new OutOfTime();
    }
    const list = itemAt(this.lists, position.ply);
    position.settle();
    list.load(plays, plays.find(position.mover));
    return list;
  }

  /** Only the moves of the line that is returned are ever seen, so deeper ones can be any word. */
  private withheld(): Withheld {
    if (this.position.ply > this.rootPly) return 'ranked';
    return this.polite && this.position.ply === 0 ? 'left out' : 'last';
  }

  /** Chooses the best move that ends the game, by going out or by a second pass, and gives its value. */
  private bestEnding(list: MoveList, withheld: Withheld): number {
    const { mover, waiter } = this.position;
    const { moves, count } = list;
    const settlement = 2 * waiter.pointsLeft();
    const excluded = withheld === 'ranked' ? 0 : WITHHELD_PLAY;
    let best = this.position.followsPass() ? waiter.pointsLeft() - mover.pointsLeft() : -UNBOUNDED;
    let chosen = count - 1;
    for (let index = 0; index < count - 1; index++) {
      const place = moves[index * MOVE_SIZE + PLACE] ?? 0;
      if (slotsOf(place) !== mover.left || place & excluded) continue;
      const value = (moves[index * MOVE_SIZE + SCORE] ?? 0) + settlement;
      if (value < best) continue;
      best = value;
      chosen = index;
    }
    this.choose(list, chosen);
    return best;
  }

  private choose({ moves }: MoveList, index: number): void {
    this.move.index = index;
    this.move.tiles = moves[index * MOVE_SIZE + TILES] ?? 0;
    this.move.place = moves[index * MOVE_SIZE + PLACE] ?? 0;
    this.move.score = moves[index * MOVE_SIZE + SCORE] ?? 0;
  }
}
