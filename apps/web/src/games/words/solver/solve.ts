/** The search for plays, in one worker that the table, the helper and the review share. */
import { type Remote, wrap } from 'comlink';
import type { Turn } from '../review/turns.ts';
import type { Verdict } from '../review/verdict.ts';
import type { Search, Solution, Solver } from './worker.ts';

interface Connection {
  readonly solver: Remote<Solver>;
  /** Rejects if the worker fails to load, when its calls would otherwise wait for ever. */
  readonly lost: Promise<never>;
}

let connection: Connection | null = null;

function connect(): Connection {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const lost = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => {
      worker.terminate();
      connection = null;
      reject(new Error('The solver could not be loaded.'));
    });
  });
  return { solver: wrap<Solver>(worker), lost };
}

function ask<Answer>(question: (solver: Remote<Solver>) => Promise<Answer>): Promise<Answer> {
  connection ??= connect();
  return Promise.race([question(connection.solver), connection.lost]);
}

/** The best plays for a rack. It rejects if the word list can't be fetched, and the next call tries again. */
export function solve(board: string, rack: string, search: Search): Promise<Solution> {
  return ask((solver) => solver.solve(board, rack, search));
}

/** How a past turn compares with the best that was there. */
export function judge(turn: Turn): Promise<Verdict> {
  return ask((solver) => solver.judge(turn));
}
