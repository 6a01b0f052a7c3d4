/** The one worker that the coach, the win chances, the review of a game and "Even it up" share. */
import { lazyWorker, type Question as WorkerQuestion } from '../../lazy-worker.ts';
import type { Analyst } from './worker.ts';

/** Something to ask the worker. */
export type Question<Answer> = WorkerQuestion<Analyst, Answer>;

const askNow = lazyWorker<Analyst>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
let queue: Promise<unknown> = Promise.resolve();

/** Asks one question at a time, so that one withdrawn while it waits costs the worker nothing. */
export function ask<Answer>(question: Question<Answer>, withdrawn: AbortSignal): Promise<Answer> {
  const answer = queue.then(() => {
    withdrawn.throwIfAborted();
    return askNow(question);
  });
  // The asker hears of a failure; the queue just moves on.
  queue = answer.catch(() => undefined);
  return answer;
}
