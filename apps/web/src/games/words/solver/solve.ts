/** The search for plays, in one worker that the table, the helper and the review share. */

import type { DeeperLook, Endgame, Language, PastTurn, ScoredMove, Verdict } from '@taproom/rules/words';
import { proxy } from 'comlink';
import { lazyWorker } from '../../lazy-worker.ts';
import type { EndgameQuestion, Search, Solution, Solver } from './worker.ts';

const startWorker = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

const ask = lazyWorker<Solver>(startWorker);

/** For what someone asks of one turn, which must not wait while the review solves the endgame. */
const askAside = lazyWorker<Solver>(startWorker);

/** How long the review gives each search of an endgame, at first and when asked to look deeper. */
const ENDGAME_SECONDS = { first: 10, deeper: 60 };

/** The best plays for a rack. It rejects if the word list can't be fetched, and the next call tries again. */
export function solve(language: Language, board: string, rack: string, search: Search): Promise<Solution> {
  return ask((solver) => solver.solve(language, board, rack, search));
}

/** How a past turn compares with the best that was there. */
export function judge(language: Language, turn: PastTurn): Promise<Verdict> {
  return ask((solver) => solver.judge(language, turn, ENDGAME_SECONDS.first));
}

/** The same, with longer for an endgame. */
export function judgeDeeper(language: Language, turn: PastTurn): Promise<Verdict> {
  return askAside((solver) => solver.judge(language, turn, ENDGAME_SECONDS.deeper));
}

/** The strength that another move would have had on a past turn. */
export function weigh(language: Language, turn: PastTurn, attempt: ScoredMove): Promise<number> {
  return askAside((solver) => solver.weigh(language, turn, attempt, ENDGAME_SECONDS.first));
}

/** Simulates a past turn. `onProgress` hears the share that is done. */
export function simulateTurn(
  language: Language,
  turn: PastTurn,
  onProgress: (share: number) => void,
): Promise<DeeperLook> {
  return askAside((solver) => solver.lookDeeper(language, turn, proxy(onProgress)));
}

/** Hears how the search for an endgame goes. */
export interface EndgameListener {
  onLine(endgame: Endgame): void;
  onDone(endgame: Endgame): void;
  onFailure(): void;
}

/** Solves an endgame in a second worker, so that it holds up no other search. Returns a way to call it off. */
export function solveEndgameApart(question: EndgameQuestion, listener: EndgameListener): () => void {
  let worker: Worker | undefined;
  let isOver = false;
  const end = (): void => {
    isOver = true;
    worker?.terminate();
  };
  const finish = (report: () => void): void => {
    if (!isOver) report();
    end();
  };
  const askApart = lazyWorker<Solver>(() => {
    if (isOver) throw new Error('The search was called off.');
    worker = startWorker();
    return worker;
  });
  const onLine = proxy((endgame: Endgame) => {
    if (!isOver) listener.onLine(endgame);
  });
  askApart((solver) => solver.endgame(question, onLine)).then(
    (endgame) => finish(() => listener.onDone(endgame)),
    () => finish(listener.onFailure),
  );
  return end;
}
