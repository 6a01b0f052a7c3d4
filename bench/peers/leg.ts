/** The peers' darts: 501, double out, for two, on Taproom's board and with its scatter. */
import { bedAt, centreOf, isDouble, scoreOf } from '../../packages/rules/src/darts/board/geometry.ts';
import { land } from '../../packages/rules/src/darts/board/scatter.ts';
import { parseTarget } from '../../packages/rules/src/darts/board/target.ts';
import { DEFAULT_SKILL, SKILLS } from '../../packages/rules/src/darts/throwing/skill.ts';

/** What each player starts from. */
export const START = 501;

/** A dart in the board. */
export interface Dart {
  readonly aimX: number;
  readonly aimY: number;
  readonly x: number;
  readonly y: number;
  readonly hit: ReturnType<typeof bedAt>;
}

/** A leg as it stands, in whatever containers a peer keeps it. */
export interface Leg {
  remaining: { [seat: number]: number };
  turn: number;
  /** What the visit began from, and a bust goes back to. */
  from: number;
  thrown: number;
}

/** Lands a dart. Null if the target makes no sense. */
export function throwAt(target: unknown, random: () => number): Dart | null {
  const bed = typeof target === 'string' ? parseTarget(target) : null;
  if (!bed?.ok) return null;
  const aim = centreOf(bed.value);
  const at = land(aim, SKILLS[DEFAULT_SKILL].sigma, random);
  return { aimX: aim[0], aimY: aim[1], x: at[0], y: at[1], hit: bedAt(at) };
}

/** Scores a dart, in place. A win starts the next leg at once, so the peers pay nothing for a rematch. */
export function score(leg: Leg, { hit }: Dart): void {
  const left = (leg.remaining[leg.turn] ?? START) - scoreOf(hit).points;
  const isWin = left === 0 && isDouble(hit);
  const isBust = !isWin && left < 2;
  leg.remaining[leg.turn] = isBust ? leg.from : left;
  if (isWin) for (const seat of [0, 1]) leg.remaining[seat] = START;
  if (++leg.thrown < 3 && !isWin && !isBust) return;
  leg.turn = 1 - leg.turn;
  leg.from = leg.remaining[leg.turn] ?? START;
  leg.thrown = 0;
}
