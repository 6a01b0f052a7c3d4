/** A visit entered as a total: whether darts could have made it, and what a scorer may be asked about it. */
import { accept, type Result, refuse } from '../../result.ts';
import { BEDS } from '../board/geometry.ts';
import type { VisitCounts } from '../match/schemas.ts';
import { DARTS_PER_VISIT } from '../match/state.ts';
import { afterDart, BUST, isOneDartFinish, type LegRules, lowestScore } from './scoring.ts';

/** Where a player stands as a visit begins. */
export interface Position {
  readonly score: number;
  readonly out: LegRules['out'];
  readonly isIn: boolean;
}

/** What a total comes to, and every way that darts could have made it. */
export interface TotalReading {
  readonly end: 'scored' | 'bust' | 'win';
  /** How many darts it may have taken, fewest first. */
  readonly dartCounts: readonly number[];
  /** How many of so many darts may have gone at a finish, fewest first. More than one answer is worth asking for. */
  finishCounts(darts: number): readonly number[];
}

interface Way {
  readonly left: number;
  readonly darts: number;
  /** The darts that were thrown with a finish on. */
  readonly chances: number;
}

/** Every distinct way that a visit can end. */
function waysFrom({ score, out, isIn }: Position): Way[] {
  const ended: Way[] = [];
  let open: Way[] = [{ left: score, darts: 0, chances: 0 }];
  for (let darts = 1; darts <= DARTS_PER_VISIT; darts++) {
    const next = new Map<number, Way>();
    for (const way of open) {
      const chances = way.chances + Number(isOneDartFinish(way.left, out));
      for (const bed of BEDS) {
        const left = afterDart(way.left, bed, out, isIn || way.left < score);
        if (chances >= (next.get(left)?.chances ?? 0)) next.set(left, { left, darts, chances });
      }
    }
    open = [...next.values()].filter(({ left }) => left > 0 && darts < DARTS_PER_VISIT);
    ended.push(...[...next.values()].filter((way) => !open.includes(way)));
  }
  return ended;
}

function reading(end: TotalReading['end'], ways: readonly Way[]): TotalReading {
  const least = end === 'win' ? 1 : 0;
  return {
    end,
    dartCounts: ways.map(({ darts }) => darts),
    finishCounts(darts) {
      const most = ways.find((way) => way.darts === darts)?.chances ?? least;
      return Array.from({ length: most - least + 1 }, (_, index) => least + index);
    },
  };
}

/** Reads a bust, which is refused where darts could not make one. Once some are `thrown`, it stands for the next dart. */
export function readBust(position: Position, thrown = 0): Result<TotalReading> {
  const ways = waysFrom(position).filter(({ left }) => left === BUST);
  if (ways.length === 0) return refuse('illegal-move', `You can't bust from ${position.score}.`);
  const isPossible = thrown === 0 || ways.some(({ darts }) => darts === 1);
  return isPossible ? accept(reading('bust', ways)) : refuse('illegal-move', `One dart can't bust ${position.score}.`);
}

/** Reads a total. One that would leave too little is a bust. */
export function readTotal(position: Position, total: number): Result<TotalReading> {
  const { score, out, isIn } = position;
  // From a score that no visit can finish or bust, only the in rule limits what three darts make.
  const farFromOut = score + 200;
  if (!waysFrom({ ...position, score: farFromOut }).some(({ left }) => left === farFromOut - total)) {
    return refuse('illegal-move', `Three darts can't make ${total}${isIn ? '' : ' starting on a double'}.`);
  }
  const left = score - total;
  if (left !== 0 && left < lowestScore(out)) return readBust(position);
  const ways = waysFrom(position).filter((way) => way.left === left);
  if (ways.length > 0) return accept(reading(left === 0 ? 'win' : 'scored', ways));
  return refuse('illegal-move', `${score} can't be finished in three darts with ${out} out.`);
}

/** Checks a scorer's counts against a reading. Left out, darts are as many as possible, and darts at a finish unknown. */
export function settleCounts(
  read: TotalReading,
  counts: VisitCounts,
): Result<{ darts: number; atFinish: number | null }> {
  const darts = counts.darts ?? Math.max(...read.dartCounts);
  if (!read.dartCounts.includes(darts))
    return refuse('illegal-move', `That takes ${read.dartCounts.join(' or ')} darts, not ${darts}.`);
  const possible = read.finishCounts(darts);
  const atFinish = counts.atFinish ?? (possible.length === 1 ? Math.min(...possible) : null);
  if (atFinish === null || possible.includes(atFinish)) return accept({ darts, atFinish });
  return refuse('illegal-move', `Only ${possible.join(' or ')} of those darts can have gone at a finish.`);
}
