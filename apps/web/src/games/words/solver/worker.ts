import { type FindOptions, findPlays, judgeTurn, type PastTurn, type Verdict } from '@taproom/rules/words';
import { expose } from 'comlink';
import { loadLexicon } from '../load-lexicon.ts';

/** How many plays to find, and in what order. A function can't be sent to a worker. */
export type Search = Omit<FindOptions, 'judge'>;

/** The plays that were found, and how many there are in all. */
export type Solution = ReturnType<typeof findPlays>;

const solver = {
  async solve(board: string, rack: string, search: Search): Promise<Solution> {
    return findPlays(await loadLexicon(), board, rack, search);
  },
  async judge(turn: PastTurn): Promise<Verdict> {
    return judgeTurn(await loadLexicon(), turn);
  },
};

/** What the worker answers. */
export type Solver = typeof solver;

expose(solver);
