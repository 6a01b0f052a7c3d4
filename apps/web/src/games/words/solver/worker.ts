import {
  type FindOptions,
  findPlays,
  judgeTurn,
  type Language,
  type PastTurn,
  type Verdict,
} from '@taproom/rules/words';
import { expose } from 'comlink';
import { loadLexicon } from '../load-lexicon.ts';

/** How many plays to find, and in what order. A function can't be sent to a worker. */
export type Search = Omit<FindOptions, 'judge'>;

/** The plays that were found, and how many there are in all. */
export type Solution = ReturnType<typeof findPlays>;

const solver = {
  async solve(language: Language, board: string, rack: string, search: Search): Promise<Solution> {
    return findPlays(await loadLexicon(language), board, rack, search);
  },
  async judge(language: Language, turn: PastTurn): Promise<Verdict> {
    return judgeTurn(await loadLexicon(language), turn);
  },
};

/** What the worker answers. */
export type Solver = typeof solver;

expose(solver);
