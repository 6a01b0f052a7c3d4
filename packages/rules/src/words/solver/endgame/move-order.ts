import { bitCount } from '../lexicon.ts';
import { SLOT_SETS } from '../rack-slots.ts';
import type { LanePlays } from './lane-plays.ts';
import type { MoveList } from './move-list.ts';
import { LANES, MOVE, MOVE_SIZE, slotsOf, WITHHELD_PLAY } from './moves.ts';
import type { Position } from './position.ts';
import { Prospects, raceValue } from './race.ts';
import { UNBOUNDED } from './table.ts';
import { NO_SCORE, Threats } from './threats.ts';

const { TILES, PLACE, SCORE } = MOVE;

/** Priorities are in quarters of a point. These two put a move ahead of any estimate, or behind. */
const QUARTERS = 4;
const FIRST = 4000;
const LAST = -4000;

/** The priority that each kept tile costs, since a shorter rack leaves less to search. */
const COST_OF_KEEPING = 16;

/** The priority that a move nears by succeeding again and again with the same rack. */
const MOST_MERIT = 80;

const MERIT_BITS = 16;

/** What becomes of a play that forms a withheld word. */
export type Withheld = 'ranked' | 'last' | 'left out';

/** Decides which of a position's moves need to be tried, and in what order. */
export class MoveOrder {
  /** After `queue`: the most that any dismissed move is worth, and the best estimate for any queued one. */
  dismissed = 0;
  estimate = 0;
  private readonly position: Position;
  private readonly plays: LanePlays;
  private readonly threats = new Threats();
  private readonly mine = new Prospects();
  private readonly theirs = new Prospects();
  private readonly leaveValues = new Int32Array(SLOT_SETS);
  private readonly merits = new Int16Array(1 << MERIT_BITS);

  constructor(position: Position, plays: LanePlays) {
    this.position = position;
    this.plays = plays;
  }

  /** Queues the moves that don't end the game and might reach the goal, with the `hint` first. */
  queue(list: MoveList, goal: number, hint: number, withheld: Withheld): void {
    const { position, threats, leaveValues } = this;
    const { mover, waiter } = position;
    const { moves } = list;
    const count = position.followsPass() ? list.count - 1 : list.count;
    let isPlanned = false;
    this.dismissed = this.estimate = -UNBOUNDED;
    this.studyReplies();
    for (let index = 0; index < count; index++) {
      const place = moves[index * MOVE_SIZE + PLACE] ?? 0;
      const score = moves[index * MOVE_SIZE + SCORE] ?? 0;
      const leave = mover.left ^ slotsOf(place);
      if (place & WITHHELD_PLAY && withheld !== 'ranked') {
        if (withheld === 'last') list.push(index, LAST);
        continue;
      }
      if (leave === 0) continue;
      const ceiling = score - threats.bestAfter(place) - 2 * (mover.points[leave] ?? 0);
      if (ceiling < goal) {
        this.dismissed = Math.max(this.dismissed, ceiling);
        continue;
      }
      if (!isPlanned) this.plan(list);
      isPlanned = true;
      if (leaveValues[leave] === NO_SCORE) leaveValues[leave] = raceValue(this.mine, mover, leave, this.theirs, waiter);
      const value = Math.min(ceiling, score + (leaveValues[leave] ?? 0));
      const merit = this.merits[this.meritAt(moves[index * MOVE_SIZE + TILES] ?? 0, place)] ?? 0;
      this.estimate = Math.max(this.estimate, value);
      list.push(index, index === hint ? FIRST : QUARTERS * value + merit - COST_OF_KEEPING * bitCount(leave));
    }
  }

  /** Learns from a move that was tried. What succeeds in one position is likely to in its neighbours. */
  learn(tiles: number, place: number, succeeded: boolean): void {
    const at = this.meritAt(tiles, place);
    const merit = this.merits[at] ?? 0;
    this.merits[at] = merit + (succeeded ? (MOST_MERIT - merit) >> 1 : (0 - merit) >> 2);
  }

  private meritAt(tiles: number, place: number): number {
    const { left, index } = this.position.mover;
    const rack = Math.imul(2 * left + index, 0x27d4eb2f);
    return Math.imul(Math.imul(tiles, 0x85ebca6b) ^ place ^ rack, 0x9e3779b1) >>> (32 - MERIT_BITS);
  }

  /** Looks at what the opponent could play if the board stayed as it is. */
  private studyReplies(): void {
    const { plays, threats, theirs } = this;
    const { waiter, board } = this.position;
    plays.find(waiter);
    const { store, bounds } = plays;
    threats.clear();
    theirs.clear(waiter);
    for (let lane = 0; lane < LANES; lane++) {
      const to = bounds[2 * lane + 1] ?? 0;
      for (let at = bounds[2 * lane] ?? 0; at < to; at += MOVE_SIZE) {
        const place = store[at + PLACE] ?? 0;
        const score = store[at + SCORE] ?? 0;
        theirs.add(waiter, slotsOf(place), score);
        if (slotsOf(place) === waiter.left) threats.add(place, score);
      }
    }
    threats.chart(board.lanes);
  }

  private plan({ moves, count }: MoveList): void {
    const { mine, leaveValues } = this;
    const { mover, waiter } = this.position;
    mine.clear(mover);
    for (let at = 0; at < (count - 1) * MOVE_SIZE; at += MOVE_SIZE) {
      mine.add(mover, slotsOf(moves[at + PLACE] ?? 0), moves[at + SCORE] ?? 0);
    }
    mine.plan(mover);
    this.theirs.plan(waiter);
    for (let slots = mover.left; slots !== 0; slots = (slots - 1) & mover.left) leaveValues[slots] = NO_SCORE;
  }
}
