import { type Remote, wrap } from 'comlink';
import { reloadIfUpgraded } from '../device/upgrade.ts';

/** How long to wait before each further try of a worker that failed. */
const RETRY_MS = [500, 2000];

/** Something to ask a worker. */
export type Question<Api, Answer> = (api: Remote<Api>) => Promise<Answer>;

class WorkerLost extends Error {}

/** A way to ask one worker things. It starts on the first question, and afresh whenever it has failed. */
export function lazyWorker<Api>(start: () => Worker): <Answer>(question: Question<Api, Answer>) => Promise<Answer> {
  let connection: { readonly api: Remote<Api>; readonly lost: Promise<never> } | null = null;

  function connect(): NonNullable<typeof connection> {
    const worker = start();
    // If the worker fails to load, its calls would otherwise wait for ever.
    const lost = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () => {
        worker.terminate();
        connection = null;
        // An upgrade takes the old build's workers away.
        void reloadIfUpgraded();
        reject(new WorkerLost('That could not be loaded. Check your connection.'));
      });
    });
    return { api: wrap<Api>(worker), lost };
  }

  function ask<Answer>(question: Question<Api, Answer>): Promise<Answer> {
    connection ??= connect();
    return Promise.race([question(connection.api), connection.lost]);
  }

  return async (question) => {
    for (const wait of RETRY_MS) {
      try {
        return await ask(question);
      } catch (error) {
        if (!(error instanceof WorkerLost)) throw error;
        await new Promise((resolve) => setTimeout(resolve, wait));
      }
    }
    return ask(question);
  };
}
