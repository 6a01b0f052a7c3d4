/** An estimate of an endgame: a race to go out, in which each side keeps the plays that it has now and neither blocks. */
import { SLOT_SETS } from '../rack-slots.ts';
import type { Side } from './side.ts';
import { NO_SCORE } from './threats.ts';

/** How many turns each side looks ahead. */
const TURNS = 3;

/** What one side can make of each set of its tiles. */
export class Prospects {
  /** At `turn * SLOT_SETS + slots`, with turns from 0: the best score for playing all of the set by then. */
  readonly out = new Int32Array(TURNS * SLOT_SETS);
  /** The same for playing any of the set, with twice the tiles' points added, since they are no longer held at the end. */
  readonly shed = new Int32Array(TURNS * SLOT_SETS);

  /** Forgets a side's plays. */
  clear({ left, alike }: Side): void {
    for (let slots = left; slots !== 0; slots = (slots - 1) & left) this.out[alike[slots] ?? 0] = NO_SCORE;
  }

  /** Takes account of a play. */
  add({ alike }: Side, slots: number, score: number): void {
    const at = alike[slots] ?? 0;
    if (score > (this.out[at] ?? 0)) this.out[at] = score;
  }

  /** Combines the plays over several turns, once all are added. */
  plan({ left, alike, points }: Side): void {
    const { out, shed } = this;
    for (let slots = left; slots !== 0; slots = (slots - 1) & left) out[slots] = out[alike[slots] ?? 0] ?? 0;
    for (let turn = 0; turn < TURNS; turn++) {
      const now = turn * SLOT_SETS;
      const before = now - SLOT_SETS;
      for (let slots = left & -left; slots !== 0; slots = (slots - left) & left) {
        let best = out[slots] ?? 0;
        if (turn > 0) {
          const rest = slots & (slots - 1);
          for (let later = rest; later !== 0; later = (later - 1) & rest) {
            best = Math.max(best, (out[slots ^ later] ?? 0) + (out[before + later] ?? 0));
          }
          out[now + slots] = best;
        }
        best = Math.max(0, best + 2 * (points[slots] ?? 0));
        for (let rest = slots; rest !== 0; rest &= rest - 1)
          best = Math.max(best, shed[now + (slots ^ (rest & -rest))] ?? 0);
        shed[now + slots] = best;
      }
    }
  }
}

/** What a side can expect from keeping `leave`, if the other doesn't go out in reply. */
export function raceValue(mine: Prospects, me: Side, leave: number, theirs: Prospects, other: Side): number {
  const myPenalty = 2 * (me.points[leave] ?? 0);
  const theirPenalty = 2 * other.pointsLeft();
  let value = 0;
  for (let turn = TURNS - 1; turn >= 0; turn--) {
    const own = turn * SLOT_SETS + leave;
    const opposing = turn * SLOT_SETS + other.left;
    const myGain = (mine.shed[own] ?? 0) - myPenalty;
    const theirGain = (theirs.shed[opposing] ?? 0) - theirPenalty;
    if (turn === TURNS - 1) value = myGain - theirGain;
    else value = Math.min(value, myGain - (theirs.out[opposing + SLOT_SETS] ?? 0));
    value = Math.max(value, (mine.out[own] ?? 0) - theirGain);
  }
  return value;
}
