import type { Language } from '@taproom/rules/words';
import { useEffect, useState } from 'react';
import { solve } from '../solver/solve.ts';
import type { Solution } from '../solver/worker.ts';

const FIRST_PAGE = 20;

/** The order of a list of plays. */
export type Order = 'score' | 'strength';

/** The search for a position's plays, as far as it has got. */
export interface Solving {
  /** The latest answer, which may be to an earlier question. */
  readonly solution: Solution | null;
  readonly status: 'searching' | 'done' | 'failed';
  showMore(): void;
  retry(): void;
}

/** Solves a position whenever it changes. */
export function useSolution(language: Language, board: string, rack: string, by: Order): Solving {
  const question = `${language} ${board} ${rack} ${by}`;
  const [request, setRequest] = useState({ question, top: FIRST_PAGE });
  const [answer, setAnswer] = useState<{ question: string; solution: Solution | null } | null>(null);
  if (request.question !== question) setRequest({ question, top: FIRST_PAGE });

  useEffect(() => {
    if (!rack) return;
    let wanted = true;
    const settle = (solution: Solution | null): void => {
      if (wanted) setAnswer({ question: request.question, solution });
    };
    solve(language, board, rack, { top: request.top, by, polite: request.top !== 0 }).then(settle, () => settle(null));
    return () => {
      wanted = false;
    };
  }, [language, board, rack, by, request]);

  const solution = answer?.solution ?? null;
  const more = request.top * 5;
  const settled = solution ? 'done' : 'failed';
  return {
    solution,
    status: answer?.question === question ? settled : 'searching',
    showMore: () => setRequest({ question, top: more < (solution?.count ?? 0) ? more : 0 }),
    retry: () => {
      setAnswer(null);
      setRequest({ ...request });
    },
  };
}
