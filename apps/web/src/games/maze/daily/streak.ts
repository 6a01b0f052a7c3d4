/** The days in a row on which this browser has run the day's maze to its end. */
import { dayNumber } from '@taproom/rules/maze';
import * as v from 'valibot';
import { keep, recall } from '../../../device/storage.ts';

const streakSchema = v.object({ day: v.pipe(v.string(), v.isoDate()), days: v.number(), best: v.number() });

/** The last day that was run, how many in a row that made, and that day's best score. */
export type Streak = v.InferOutput<typeof streakSchema>;

/** The streak as it stands on a day. It lasts through the day after its last run. */
export function streakOn(day: string, kept = recall('maze.streak', streakSchema)): Streak | null {
  return kept && dayNumber(day) - dayNumber(kept.day) <= 1 ? kept : null;
}

/** A streak with one more run. A run of an earlier day's maze mends nothing. */
export function withRun(kept: Streak | null, day: string, score: number): Streak {
  const streak = streakOn(day, kept);
  if (!streak || streak.day < day) return { day, days: (streak?.days ?? 0) + 1, best: score };
  return streak.day === day ? { ...streak, best: Math.max(streak.best, score) } : streak;
}

/** Counts a run. Counting it again changes nothing. */
export function noteRun(day: string, score: number): Streak {
  const streak = withRun(recall('maze.streak', streakSchema), day, score);
  keep('maze.streak', streak);
  return streak;
}

/** "3-day streak". */
export function streakInWords({ days }: Streak): string {
  return `${days}-day streak`;
}
