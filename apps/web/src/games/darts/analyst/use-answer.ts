import { useEffect, useState } from 'react';
import type { Question } from './ask.ts';

interface Outcome<Answer> {
  readonly answer: Answer | null;
  readonly hasFailed: boolean;
}

/** The worker's answer to a memoised question, never to an earlier one. Nothing loads until there is a question. */
export function useAnswer<Answer>(question: Question<Answer> | null): Outcome<Answer> {
  const [latest, setLatest] = useState<(Outcome<Answer> & { readonly question: Question<Answer> }) | null>(null);
  useEffect(() => {
    if (!question) return;
    const asking = new AbortController();
    const settle = (outcome: Outcome<Answer>): void => {
      if (!asking.signal.aborted) setLatest({ ...outcome, question });
    };
    import('./ask.ts')
      .then(({ ask }) => ask(question, asking.signal))
      .then(
        (answer) => settle({ answer, hasFailed: false }),
        () => settle({ answer: null, hasFailed: true }),
      );
    return () => asking.abort();
  }, [question]);
  return latest?.question === question ? latest : { answer: null, hasFailed: false };
}
