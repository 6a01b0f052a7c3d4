/** What the tiles kept after a turn are worth: a sum of terms, whose weights scripts/fit-leaves.ts finds. */
import { fromBrackets } from '../digraphs.ts';
import type { TileSet } from '../tile-set.ts';
import { BLANK, RACK_SIZE, sortTiles, withoutTiles } from '../tiles.ts';
import { LEAVE_WEIGHTS } from './leave-weights/index.ts';

const COPIES = 3;
const SIDE = RACK_SIZE + 1;

/** Each term's name: `E` for a first E, `EE` for a second and `EEE` for each further one; a pair `ER`; a balance `2v3c`. */
export function leaveTerms(set: TileSet): string[] {
  const kinds = [...(BLANK + set.letters)];
  return [
    ...kinds.flatMap((tile) => Array.from({ length: COPIES }, (_, copy) => tile.repeat(copy + 1))),
    ...kinds.flatMap((second, index) => kinds.slice(0, index).map((first) => first + second)),
    ...Array.from({ length: SIDE * SIDE }, (_, index) => `${Math.floor(index / SIDE)}v${index % SIDE}c`),
  ];
}

/** The terms that sorted tiles have, as indexes into `leaveTerms`. */
export function termsOf({ letters, numbers, vowelBits }: TileSet, sorted: string): number[] {
  const firstPair = (letters.length + 1) * COPIES;
  const firstBalance = firstPair + ((letters.length + 1) * letters.length) / 2;
  const terms: number[] = [];
  const kinds: number[] = [];
  let balance = 0;
  let copy = 0;
  let last = -1;
  for (let index = 0; index < sorted.length; index++) {
    const kind = (numbers[sorted.charCodeAt(index)] ?? -1) + 1;
    copy = kind === last ? Math.min(copy + 1, COPIES - 1) : 0;
    terms.push(kind * COPIES + copy);
    if (kind > 0) balance += (vowelBits >>> (kind - 1)) & 1 ? SIDE : 1;
    if (copy > 0) continue;
    for (const first of kinds) terms.push(firstPair + (kind * (kind - 1)) / 2 + first);
    kinds.push(kind);
    last = kind;
  }
  if (balance > 0) terms.push(firstBalance + balance);
  return terms;
}

/** Gives the worth of sorted tiles, in points. */
export type LeaveJudge = (sorted: string) => number;

/** A judge with a weight for each of `leaveTerms`. */
export function leaveJudge(set: TileSet, weights: readonly number[]): LeaveJudge {
  return (sorted) => Math.round(10 * termsOf(set, sorted).reduce((sum, term) => sum + (weights[term] ?? 0), 0)) / 10;
}

/** A set's fitted weight for each of `leaveTerms`. */
export function fittedWeights(set: TileSet): number[] {
  const terms = fromBrackets(LEAVE_WEIGHTS[set.language]).split(/\s+/);
  const fitted = new Map(terms.map((term) => [term.split('=')[0], Number(term.split('=')[1])]));
  return leaveTerms(set).map((term) => fitted.get(term) ?? 0);
}

const judges = new Map<TileSet, LeaveJudge>();

/** The judge with a set's fitted weights. */
function fittedJudge(set: TileSet): LeaveJudge {
  const judge = judges.get(set) ?? leaveJudge(set, fittedWeights(set));
  judges.set(set, judge);
  return judge;
}

/** The points that keeping these tiles adds to later turns, compared with keeping none. */
export function leaveValue(set: TileSet, tiles: string): number {
  return fittedJudge(set)(sortTiles(tiles));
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
export function bestExchange(
  set: TileSet,
  rack: string,
  judge = fittedJudge(set),
): { tiles: string; strength: number } {
  const sorted = sortTiles(rack);
  let best = { leave: '', strength: 0 };
  for (const leave of leavesOf(sorted).slice(1)) {
    const strength = judge(leave);
    if (strength > best.strength) best = { leave, strength };
  }
  return { tiles: withoutTiles(sorted, best.leave), strength: best.strength };
}
