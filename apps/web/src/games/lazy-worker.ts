import { type Remote, wrap } from 'comlink';

/** Something to ask a worker. */
export type Question<Api, Answer> = (api: Remote<Api>) => Promise<Answer>;

/** A way to ask one worker things. It starts on the first question, and again on the next after it has failed. */
export function lazyWorker<Api>(start: () => Worker): <Answer>(question: Question<Api, Answer>) => Promise<Answer> {
  let connection: { readonly api: Remote<Api>; readonly lost: Promise<never> } | null = null;

  function connect(): NonNullable<typeof connection> {
    const worker = start();
    // If the worker fails to load, its calls would otherwise wait for ever.
    const lost = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () => {
        worker.terminate();
        connection = null;
        reject(new Error('That could not be loaded. Check your connection.'));
      });
    });
    return { api: wrap<Api>(worker), lost };
  }

  return (question) => {
    connection ??= connect();
    return Promise.race([question(connection.api), connection.lost]);
  };
}
