/** What a Cricket strategy sees, and the questions that every strategy asks of it. */
import { itemAt } from '../../../lists.ts';
import type { Target } from '../../board/target.ts';
import { type Chalk, CRICKET_NUMBERS, type CricketScoring, hasClosed, standingOf } from '../marks.ts';

/** A player or a team, with the scatter in mm of whoever throws for it next. */
export interface Side extends Chalk {
  readonly sigma: number;
}

/** A leg, just before a dart. */
export interface Position {
  /** Those still playing, in order of play, with the thrower first. */
  readonly sides: readonly Side[];
  readonly dartsInHand: number;
  readonly scoring: CricketScoring;
  /** Whether a round limit makes this the thrower's last visit. */
  readonly isLastVisit?: boolean;
}

/** Picks the aim for a dart. */
export type CricketStrategy = (position: Position) => Target;

/** The places in `CRICKET_NUMBERS`, from 20 down to the bull. */
export const INDEXES: readonly number[] = [...CRICKET_NUMBERS.keys()];

/** The bull's place in `CRICKET_NUMBERS`. */
export const BULL = CRICKET_NUMBERS.indexOf(25);

/** Sides that answer each other's points can go on for ever. Once anyone has this many, they stop doing only that. */
const POINT_WAR = 600;

/** Whether a side has yet to close a number. */
export function isOpen(side: Chalk, index: number): boolean {
  return !hasClosed(side, index);
}

/** How many points one side is ahead of another. In cut-throat, fewer is ahead. */
export function leadOver(side: Chalk, rival: Chalk, scoring: CricketScoring): number {
  return standingOf(side, scoring) - standingOf(rival, scoring);
}

/** The thrower's opponent with the best points, if there is any opponent. */
export function bestRival({ sides, scoring }: Position): Side | undefined {
  const [, first, ...others] = sides;
  return first && others.reduce((best, rival) => (leadOver(rival, best, scoring) > 0 ? rival : best), first);
}

/** The thrower's lead over the best of the others. Where points don't count, it is endless. */
export function leadOf(position: Position): number {
  const rival = bestRival(position);
  if (!rival || position.scoring === 'none') return Number.POSITIVE_INFINITY;
  return leadOver(itemAt(position.sides, 0), rival, position.scoring);
}

/** Whether spare marks on a number would be worth points, since some opponent has it open. */
export function paysOn({ sides, scoring }: Position, index: number): boolean {
  return scoring !== 'none' && sides.some((side, at) => at > 0 && isOpen(side, index));
}

/** Whether this dart has to go at an open number. In a point war each visit's last does, so that every leg ends. */
export function mustClose({ sides, dartsInHand }: Position): boolean {
  if (dartsInHand > 1 || sides.every(({ points }) => points < POINT_WAR)) return false;
  return INDEXES.some((index) => isOpen(itemAt(sides, 0), index));
}
