import {
  type DeeperLook,
  type Endgame,
  type FindOptions,
  findPlays,
  judgeTurn,
  type Language,
  lookDeeper,
  type PastTurn,
  type ScoredMove,
  solveEndgame,
  type Verdict,
  weighAttempt,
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

/** How much a deeper look simulates: a few seconds' worth, and on a slow device whatever fits in the time. */
const DEEPER = { playouts: 8000, seconds: 20 };

function timer(seconds: number): () => boolean {
  const deadline = performance.now() + 1000 * seconds;
  return () => performance.now() >= deadline;
}

const solver = {
  async endgame(question: EndgameQuestion, onLine: (endgame: Endgame) => void): Promise<Endgame> {
    const { language, board, rack, opponent, seconds } = question;
    const lexicon = await loadLexicon(language);
    return solveEndgame(lexicon, board, rack, opponent, { stop: timer(seconds), onLine });
  },
  async solve(language: Language, board: string, rack: string, search: Search): Promise<Solution> {
    return findPlays(await loadLexicon(language), board, rack, search);
  },
  async judge(language: Language, turn: PastTurn, seconds: number): Promise<Verdict> {
    return judgeTurn(await loadLexicon(language), turn, () => timer(seconds));
  },
  async weigh(language: Language, turn: PastTurn, attempt: ScoredMove, seconds: number): Promise<number> {
    return weighAttempt(await loadLexicon(language), turn, attempt, () => timer(seconds));
  },
  async lookDeeper(language: Language, turn: PastTurn, onProgress: (share: number) => void): Promise<DeeperLook> {
    const lexicon = await loadLexicon(language);
    const budget = { playouts: DEEPER.playouts, isTimeUp: timer(DEEPER.seconds) };
    return lookDeeper(lexicon, turn, Math.random, { ...budget, onProgress });
  },
};

/** What the worker answers. */
export type Solver = typeof solver;

expose(solver);
