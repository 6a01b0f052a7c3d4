/** What the tiles kept after a turn are worth: a sum of terms, whose weights scripts/fit-leaves.ts finds. */
import { ALPHABET, BLANK, RACK_SIZE, sortTiles, withoutTiles } from '../tiles.ts';
import { LEAVE_WEIGHTS } from './leave-weights.ts';

const KINDS = [...(BLANK + ALPHABET)];
const COPIES = 3;
const SIDE = RACK_SIZE + 1;
const FIRST_PAIR = KINDS.length * COPIES;
const FIRST_BALANCE = FIRST_PAIR + (KINDS.length * (KINDS.length - 1)) / 2;
const IS_VOWEL = KINDS.map((tile) => 'AEIOU'.includes(tile));

/** Each term's name: `E` for a first E, `EE` for a second and `EEE` for each further one; a pair `ER`; a balance `2v3c`. */
export const LEAVE_TERMS: readonly string[] = [
  ...KINDS.flatMap((tile) => Array.from({ length: COPIES }, (_, copy) => tile.repeat(copy + 1))),
  ...KINDS.flatMap((second, index) => KINDS.slice(0, index).map((first) => first + second)),
  ...Array.from({ length: SIDE * SIDE }, (_, index) => `${Math.floor(index / SIDE)}v${index % SIDE}c`),
];

/** The terms that sorted tiles have, as indexes into `LEAVE_TERMS`. */
export function termsOf(sorted: string): number[] {
  const terms: number[] = [];
  const kinds: number[] = [];
  let balance = 0;
  let copy = 0;
  for (let index = 0; index < sorted.length; index++) {
    const kind = Math.max(0, sorted.charCodeAt(index) - 64);
    copy = kind === kinds.at(-1) ? Math.min(copy + 1, COPIES - 1) : 0;
    terms.push(kind * COPIES + copy);
    if (kind > 0) balance += IS_VOWEL[kind] ? SIDE : 1;
    if (copy > 0) continue;
    for (const first of kinds) terms.push(FIRST_PAIR + (kind * (kind - 1)) / 2 + first);
    kinds.push(kind);
  }
  if (balance > 0) terms.push(FIRST_BALANCE + balance);
  return terms;
}

/** Gives the worth of sorted tiles, in points. */
export type LeaveJudge = (sorted: string) => number;

/** A judge with a weight for each of `LEAVE_TERMS`. */
export function leaveJudge(weights: readonly number[]): LeaveJudge {
  return (sorted) => Math.round(10 * termsOf(sorted).reduce((sum, term) => sum + (weights[term] ?? 0), 0)) / 10;
}

const fitted = new Map(LEAVE_WEIGHTS.split(/\s+/).map((term) => [term.split('=')[0], Number(term.split('=')[1])]));

/** The judge with the fitted weights. */
export const fittedJudge = leaveJudge(LEAVE_TERMS.map((term) => fitted.get(term) ?? 0));

/** The points that keeping these tiles adds to later turns, compared with keeping none. */
export function leaveValue(tiles: string): number {
  return fittedJudge(sortTiles(tiles));
}

/** What is left of a rack after each set of its slots is used, with a bit for each slot. */
export function leavesOf(rack: string): string[] {
  const leaves = [''];
  for (const tile of rack) {
    const count = leaves.length;
    for (let used = 0; used < count; used++) {
      const leave = leaves[used] ?? '';
      leaves[used] = leave + tile;
      leaves.push(leave);
    }
  }
  return leaves;
}

/** The tiles that are best thrown back, and the worth of the rest: a strength to compare with a play's. */
export function bestExchange(rack: string, judge: LeaveJudge = fittedJudge): { tiles: string; strength: number } {
  const sorted = sortTiles(rack);
  let best = { leave: '', strength: 0 };
  for (const leave of leavesOf(sorted).slice(1)) {
    const strength = judge(leave);
    if (strength > best.strength) best = { leave, strength };
  }
  return { tiles: withoutTiles(sorted, best.leave), strength: best.strength };
}
