/** What one dart does to Cricket's chalkboard. Rooms, bots and the coach all use this. */
import { itemAt } from '../../lists.ts';
import { type Bed, scoreOf } from '../board/geometry.ts';

/** The numbers that count, as they are chalked from the top. 25 is the bull. */
export const CRICKET_NUMBERS = [20, 19, 18, 17, 16, 15, 25] as const;

/** The marks that close a number. */
export const MARKS_TO_CLOSE = 3;

/** A visit of this many marks is called out. */
export const BIG_VISIT = 5;

/** The most marks that a visit can make. */
export const MOST_MARKS = 9;

/** Who gets the points for a mark beyond the third: the thrower, the opponents, or nobody. */
export const CRICKET_SCORINGS = ['standard', 'cut-throat', 'none'] as const;

/** A way to score. */
export type CricketScoring = (typeof CRICKET_SCORINGS)[number];

/** One side's column: a player's, or a team's. */
export interface Chalk {
  /** In the order of `CRICKET_NUMBERS`, from 0 to 3. */
  readonly marks: readonly number[];
  readonly points: number;
}

/** A column before any dart. */
export const CLEAN_CHALK: Chalk = { marks: CRICKET_NUMBERS.map(() => 0), points: 0 };

/** The place of a bed's number in `CRICKET_NUMBERS`, and its marks. Null for a bed that doesn't count. */
export function marksOf(hit: Bed): { index: number; marks: number } | null {
  const { number, multiplier } = hit === 'BULL' ? { number: 25, multiplier: 2 } : scoreOf(hit);
  const index = (CRICKET_NUMBERS as readonly number[]).indexOf(number);
  return index < 0 ? null : { index, marks: multiplier };
}

/** Whether a side has closed the number at an index. */
export function hasClosed({ marks }: Chalk, index: number): boolean {
  return marks[index] === MARKS_TO_CLOSE;
}

/** The sides still playing after a dart, with the marks that closed or scored, and the points that those were worth. */
export function afterDart(
  sides: readonly Chalk[],
  thrower: number,
  hit: Bed,
  scoring: CricketScoring,
): { sides: Chalk[]; marks: number; points: number } {
  const landed = marksOf(hit);
  if (!landed) return { sides: [...sides], marks: 0, points: 0 };
  const { index } = landed;
  const had = itemAt(itemAt(sides, thrower).marks, index);
  const closing = Math.min(landed.marks, MARKS_TO_CLOSE - had);
  const isOpen = scoring !== 'none' && sides.some((side, at) => at !== thrower && !hasClosed(side, index));
  const spare = isOpen ? landed.marks - closing : 0;
  const points = spare * itemAt(CRICKET_NUMBERS, index);
  const after = sides.map((side, at): Chalk => {
    if (at === thrower)
      return {
        marks: side.marks.with(index, had + closing),
        points: side.points + (scoring === 'standard' ? points : 0),
      };
    return scoring === 'cut-throat' && !hasClosed(side, index) ? { ...side, points: side.points + points } : side;
  });
  return { sides: after, marks: closing + spare, points };
}

/** A side's points, signed so that more is better. */
export function standingOf({ points }: Chalk, scoring: CricketScoring): number {
  return scoring === 'cut-throat' ? -points : points;
}

/** The side that has closed everything and is behind nobody. The thrower is looked at first, then on in order of play. */
export function winnerOf(sides: readonly Chalk[], thrower: number, scoring: CricketScoring): number | null {
  for (let step = 0; step < sides.length; step++) {
    const at = (thrower + step) % sides.length;
    const side = itemAt(sides, at);
    if (side.marks.some((marks) => marks < MARKS_TO_CLOSE)) continue;
    if (sides.every((other) => standingOf(other, scoring) <= standingOf(side, scoring))) return at;
  }
  return null;
}
