/** Points, spare lives and winners. */
import { itemAt } from '../../lists.ts';
import { addCue } from './cues.ts';
import type { Point } from './grid.ts';
import { type Cue, countsLives, type World } from './world.ts';

/** What things score. Each ghost of a fright is worth twice the last. */
export const POINTS = { pellet: 10, power: 50, ghost: 200, rival: 1000, catch: 500, assist: 200 } as const;
const EXTRA_LIFE_AT = 10_000;

function scoreOf(world: World, seat: number): number {
  if (world.mode !== 'team') return itemAt(world.seats, seat).score;
  return world.seats.reduce((sum, { score }) => sum + score, 0);
}

/** Changes a seat's spare lives, which a team shares. */
export function addLives(world: World, seat: number, lives: number): void {
  for (const holder of world.mode === 'team' ? world.seats : [itemAt(world.seats, seat)]) holder.lives += lives;
}

/** Gives a seat points, with a cue if `kind` names one, and the extra life if they earn it. */
export function award(world: World, seat: number, points: number, at: Point, kind?: Cue['kind']): void {
  const before = scoreOf(world, seat);
  itemAt(world.seats, seat).score += points;
  if (kind) addCue(world, kind, seat, at, points);
  if (!countsLives(world.mode) || before >= EXTRA_LIFE_AT || before + points < EXTRA_LIFE_AT) return;
  addLives(world, seat, 1);
  addCue(world, 'life', seat, at);
}

/** Each seat's score. In a team, every seat shows the team's. */
export function scoresOf(world: World): number[] {
  return world.seats.map((_, seat) => scoreOf(world, seat));
}

/** A team's score, or the top score among those who can still win. */
export function leadOf(world: World): number {
  if (world.mode === 'team') return scoreOf(world, 0);
  return Math.max(0, ...world.seats.filter(({ resigned }) => !resigned).map(({ score }) => score));
}

/** The top scorers among those who did not resign; nobody in a team or alone; null until the game is over. */
export function winnersOf(world: World): number[] | null {
  if (world.phase !== 'over') return null;
  if (world.mode === 'team' || world.seats.length === 1) return [];
  const best = leadOf(world);
  return world.seats.flatMap(({ score, resigned }, seat) => (!resigned && score === best ? [seat] : []));
}
