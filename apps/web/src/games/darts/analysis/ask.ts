/** The one worker that the coach, the win chances and the review of a game share. */
import { type Remote, wrap } from 'comlink';
import type { Analyst } from './worker.ts';

interface Connection {
  readonly analyst: Remote<Analyst>;
  /** Rejects if the worker fails to load, when its calls would otherwise wait for ever. */
  readonly lost: Promise<never>;
}

/** Something to ask the worker. */
export type Question<Answer> = (analyst: Remote<Analyst>) => Promise<Answer>;

let connection: Connection | null = null;
let queue: Promise<unknown> = Promise.resolve();

function connect(): Connection {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const lost = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => {
      worker.terminate();
      connection = null;
      reject(new Error('The analysis could not be loaded.'));
    });
  });
  return { analyst: wrap<Analyst>(worker), lost };
}

/** Asks one question at a time, so that one withdrawn while it waits costs the worker nothing. */
export function ask<Answer>(question: Question<Answer>, withdrawn: AbortSignal): Promise<Answer> {
  const answer = queue.then(() => {
    withdrawn.throwIfAborted();
    connection ??= connect();
    return Promise.race([question(connection.analyst), connection.lost]);
  });
  // The asker hears of a failure; the queue just moves on.
  queue = answer.catch(() => undefined);
  return answer;
}
