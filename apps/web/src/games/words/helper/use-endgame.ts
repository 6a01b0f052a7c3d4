import { type Endgame, type Language, opposingRack, tileSet } from '@taproom/rules/words';
import { useEffect, useState } from 'react';
import { solveEndgameApart } from '../solver/solve.ts';

/** How long the first search may take. Each further one takes six times as long. */
const FIRST_SECONDS = 10;
const LONGER = 6;

/** The search for a position's endgame, as far as it has got. */
export interface EndgameSolving {
  readonly opponent: string;
  /** The best line so far. */
  readonly endgame: Endgame | null;
  readonly status: 'searching' | 'done' | 'failed';
  /** Searches again: for longer, unless the last search failed. */
  searchAgain(): void;
}

type Answer = Pick<EndgameSolving, 'endgame' | 'status'> & { readonly question: string };

/** Solves a position's endgame whenever it changes. It is null unless the unseen tiles can only be one opponent's rack. */
export function useEndgame(language: Language, board: string, rack: string): EndgameSolving | null {
  const opponent = opposingRack(tileSet(language), board, rack);
  const question = `${language} ${board} ${rack}`;
  const [request, setRequest] = useState({ question, seconds: FIRST_SECONDS });
  const [answer, setAnswer] = useState<Answer | null>(null);
  if (request.question !== question) {
    setRequest({ question, seconds: FIRST_SECONDS });
    setAnswer(null);
  }

  useEffect(() => {
    if (opponent === null) return;
    const show = (status: Answer['status'], endgame: Endgame | null): void =>
      setAnswer({ question: request.question, status, endgame });
    return solveEndgameApart(
      { language, board, rack, opponent, seconds: request.seconds },
      {
        onLine: (endgame) => show('searching', endgame),
        onDone: (endgame) => show('done', endgame),
        onFailure: () => show('failed', null),
      },
    );
  }, [language, board, rack, opponent, request]);

  if (opponent === null) return null;
  const { endgame, status } = answer?.question === question ? answer : { endgame: null, status: 'searching' as const };
  return {
    opponent,
    endgame,
    status,
    searchAgain: () => {
      setAnswer({ question, endgame, status: 'searching' });
      setRequest({ question, seconds: request.seconds * (status === 'failed' ? 1 : LONGER) });
    },
  };
}
