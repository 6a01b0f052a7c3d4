import type { DartsMove, TotalReading } from '@taproom/rules/darts';

/** A whole visit, entered in one go. */
export type VisitEntry = Extract<DartsMove, { type: 'visit' | 'bust' }>;

/** A count that a scorer is asked for. */
export interface Question {
  readonly about: 'darts' | 'atFinish';
  readonly answers: readonly number[];
  readonly isSkippable: boolean;
}

/** What is still worth asking about a visit: nothing that has only one answer. */
export function nextQuestion(entry: VisitEntry, { end, dartCounts, finishCounts }: TotalReading): Question | null {
  if (entry.darts === undefined && dartCounts.length > 1) {
    return { about: 'darts', answers: dartCounts, isSkippable: end !== 'win' };
  }
  const answers = finishCounts(entry.darts ?? Math.max(...dartCounts));
  return entry.atFinish === undefined && answers.length > 1 ? { about: 'atFinish', answers, isSkippable: true } : null;
}
