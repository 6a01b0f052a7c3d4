import { CELLS, type Lanes, TWINS } from '../lanes.ts';
import { cellsOf, laneStart, lowestBit } from './moves.ts';

/** Each threat is a bit, and one is spare to mean that none is left. */
const MOST = 31;

/** In place of a score, where there is no play. Sums of a few of these are still far from any real score. */
export const NO_SCORE = -10_000;

/**
 * The best ways in which the opponent could go out. A play that leaves one of them alone is worth no more than what that
 * reply makes of it, which settles most plays without putting them down.
 */
export class Threats {
  private readonly scores = new Int32Array(MOST + 1);
  private readonly places = new Int32Array(MOST + 1);
  private count = 0;
  /** For each cell, a bit for each threat that a tile there would block or change. */
  private readonly spoils = new Int32Array(CELLS);

  /** Forgets them all. */
  clear(): void {
    this.count = 0;
  }

  /** Keeps a way out if it is among the best. */
  add(place: number, score: number): void {
    const { scores, places } = this;
    let at = this.count;
    for (; at > 0 && (scores[at - 1] ?? 0) < score; at--) {
      scores[at] = scores[at - 1] ?? 0;
      places[at] = places[at - 1] ?? 0;
    }
    scores[at] = score;
    places[at] = place;
    if (this.count < MOST) this.count++;
  }

  /** Works out what spoils each, once all are added. */
  chart(lanes: Lanes): void {
    this.scores[this.count] = NO_SCORE;
    if (this.count === 0) return;
    this.spoils.fill(0);
    for (let threat = 0; threat < this.count; threat++) {
      const place = this.places[threat] ?? 0;
      const start = laneStart(place);
      const bit = 1 << threat;
      let cell = start + lowestBit(place);
      this.mark(lanes.runStart(cell) - 1, bit);
      for (let cells = cellsOf(place); cells !== 0; cells &= cells - 1) {
        cell = start + lowestBit(cells);
        this.mark(cell, bit);
        this.mark(lanes.runStart(TWINS[cell] ?? 0) - 1, bit);
        this.mark(lanes.gapAfter(TWINS[cell] ?? 0), bit);
      }
      this.mark(lanes.gapAfter(cell), bit);
    }
  }

  /** The score of the best way out that a play leaves alone, or `NO_SCORE`. */
  bestAfter(place: number): number {
    if (this.count === 0) return NO_SCORE;
    const start = laneStart(place);
    let spoilt = 0;
    for (let cells = cellsOf(place); cells !== 0; cells &= cells - 1)
      spoilt |= this.spoils[start + lowestBit(cells)] ?? 0;
    return this.scores[lowestBit(~spoilt)] ?? NO_SCORE;
  }

  private mark(cell: number, bit: number): void {
    const twin = TWINS[cell] ?? 0;
    this.spoils[cell] = (this.spoils[cell] ?? 0) | bit;
    this.spoils[twin] = (this.spoils[twin] ?? 0) | bit;
  }
}
