import {
  type Endgame,
  type FindOptions,
  findPlays,
  judgeTurn,
  type Language,
  type PastTurn,
  solveEndgame,
  type Verdict,
} from '@taproom/rules/words';
import { expose } from 'comlink';
import { loadLexicon } from '../load-lexicon.ts';

/** How many plays to find, and in what order. A function can't be sent to a worker. */
export type Search = Omit<FindOptions, 'judge'>;

/** The plays that were found, and how many there are in all. */
export type Solution = ReturnType<typeof findPlays>;

/** An endgame to solve, and how long that may take. */
export interface EndgameQuestion {
  readonly language: Language;
  readonly board: string;
  readonly rack: string;
  readonly opponent: string;
  readonly seconds: number;
}

const solver = {
  async endgame(question: EndgameQuestion, onLine: (endgame: Endgame) => void): Promise<Endgame> {
    const { language, board, rack, opponent, seconds } = question;
    const lexicon = await loadLexicon(language);
    const deadline = performance.now() + 1000 * seconds;
    return solveEndgame(lexicon, board, rack, opponent, { stop: () => performance.now() >= deadline, onLine });
  },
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
