import type { LanePlays } from './lane-plays.ts';
import { LANES, MOVE, MOVE_SIZE, PASS } from './moves.ts';

const INDEX_BITS = 18;
const INDEX_MASK = (1 << INDEX_BITS) - 1;
const HIGHEST_PRIORITY = 2 ** (31 - INDEX_BITS) - 1;

/** The moves at one level of the search, and a queue of those that are still to be tried. The last move is a pass. */
export class MoveList {
  moves = new Int32Array(0);
  count = 0;
  /** A heap of priorities, each above its move's index. Most positions are settled by the first, so a sort is wasted. */
  private heap = new Int32Array(0);
  private queued = 0;

  /** Copies the plays that were last found, and empties the queue. */
  load({ store, bounds }: LanePlays, plays: number): void {
    this.count = plays + 1;
    this.queued = 0;
    if (this.count > this.heap.length) {
      this.heap = new Int32Array(2 * this.count);
      this.moves = new Int32Array(2 * this.count * MOVE_SIZE);
    }
    const { moves } = this;
    let end = 0;
    for (let lane = 0; lane < LANES; lane++) {
      const to = bounds[2 * lane + 1] ?? 0;
      for (let at = bounds[2 * lane] ?? 0; at < to; at++) moves[end++] = store[at] ?? 0;
    }
    moves[end + MOVE.TILES] = moves[end + MOVE.SCORE] = 0;
    moves[end + MOVE.PLACE] = PASS;
  }

  /** Queues a move. */
  push(index: number, priority: number): void {
    const { heap } = this;
    const entry = (Math.max(-HIGHEST_PRIORITY, Math.min(HIGHEST_PRIORITY, priority)) << INDEX_BITS) | index;
    let at = this.queued++;
    for (; at > 0 && (heap[(at - 1) >> 1] ?? 0) < entry; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1] ?? 0;
    heap[at] = entry;
  }

  /** Whether any move is queued. */
  hasNext(): boolean {
    return this.queued > 0;
  }

  /** Takes the index of the queued move with the highest priority. */
  next(): number {
    const { heap } = this;
    const first = heap[0] ?? 0;
    const size = --this.queued;
    const entry = heap[size] ?? 0;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && (heap[child + 1] ?? 0) > (heap[child] ?? 0)) child++;
      if ((heap[child] ?? 0) <= entry) break;
      heap[at] = heap[child] ?? 0;
      at = child;
    }
    heap[at] = entry;
    return first & INDEX_MASK;
  }
}
