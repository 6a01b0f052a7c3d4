/** The search for plays, in one worker that the table, the helper and the review share. */
import type { Language, PastTurn, Verdict } from '@taproom/rules/words';
import { lazyWorker } from '../../lazy-worker.ts';
import type { Search, Solution, Solver } from './worker.ts';

const ask = lazyWorker<Solver>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

/** The best plays for a rack. It rejects if the word list can't be fetched, and the next call tries again. */
export function solve(language: Language, board: string, rack: string, search: Search): Promise<Solution> {
  return ask((solver) => solver.solve(language, board, rack, search));
}

/** How a past turn compares with the best that was there. */
export function judge(language: Language, turn: PastTurn): Promise<Verdict> {
  return ask((solver) => solver.judge(language, turn));
}
