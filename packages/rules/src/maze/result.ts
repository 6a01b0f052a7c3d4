import { type Feat, type FeatKind, type GameResult, placesBy } from '../game-result.ts';
import { itemAt } from '../lists.ts';
import { dayOf, isDuring } from './days.ts';
import { type Mode, scoresOf, type World, winnersOf } from './sim/index.ts';
import type { MazeState } from './state.ts';

/** What a seat can be remembered for. Scores compare only within a mode and a speed, so each has its own record. */
export const FEATS = {
  'team-score': { label: 'Team high score', measure: 'highest' },
  'race-score': { label: 'Race high score', measure: 'highest' },
  'hunt-score': { label: 'Hunt high score', measure: 'highest' },
  'sprint-score': { label: 'Sprint high score', measure: 'highest' },
  level: { label: 'Level reached', measure: 'highest' },
  'gentle-team-score': { label: 'Gentle team high score', measure: 'highest' },
  'gentle-race-score': { label: 'Gentle race high score', measure: 'highest' },
  'gentle-hunt-score': { label: 'Gentle hunt high score', measure: 'highest' },
  'gentle-sprint-score': { label: 'Gentle sprint high score', measure: 'highest' },
  'day-score': { label: 'Maze of the day', measure: 'daily' },
  score: { label: 'Score', measure: 'trend' },
} as const satisfies Record<string, FeatKind>;

type MazeFeat = Feat & { readonly id: keyof typeof FEATS };

/** Which of a room's high scores a game can beat. */
export function categoryOf({ mode, gentle }: World): Mode | `gentle-${Mode}` {
  return gentle ? `gentle-${mode}` : mode;
}

function featsOf({ options, world, levelsReached, beganAt }: MazeState, seat: number, score: number): MazeFeat[] {
  const feats: MazeFeat[] = [{ id: `${categoryOf(world)}-score`, value: score }];
  if (!world.gentle) feats.push({ id: 'level', value: itemAt(levelsReached, seat) }, { id: 'score', value: score });
  const day = dayOf(options);
  if (day && isDuring(day, beganAt ?? 0)) feats.push({ id: 'day-score', value: score, detail: day });
  return feats;
}

function momentOf({ world, levelsReached }: MazeState, seat: number): string | undefined {
  if (world.mode === 'team' && world.seats.length > 1) return `Scored ${itemAt(world.seats, seat).score} of it`;
  const level = itemAt(levelsReached, seat);
  return level > 1 ? `Reached level ${level}` : undefined;
}

/** How a game ended: by score, with those who resigned last. A team shares its score and its place. */
export function result(state: MazeState): GameResult {
  const { world } = state;
  const scores = scoresOf(world);
  const places = placesBy(scores.map((score, seat) => [world.seats[seat]?.resigned ? 0 : 1, score]));
  const seats = scores.map((score, seat) => ({
    place: places[seat] ?? 1,
    score,
    feats: featsOf(state, seat, score),
    moment: momentOf(state, seat),
  }));
  return { seats, winners: winnersOf(world) ?? [] };
}
