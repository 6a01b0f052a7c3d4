import type { DartsState } from '@taproom/rules/darts';
import { useCallback, useState } from 'react';
import type { Question } from '../../analyst/ask.ts';
import { useAnswer } from '../../analyst/use-answer.ts';

/** Each seat's chance of winning the leg, from 0 to 1. The old figures stay until new ones arrive, to avoid flicker. */
export function useWinChances(state: DartsState, enabled: boolean): number[] | null {
  const question = useCallback<Question<number[]>>((analyst) => analyst.winChances(state), [state]);
  const isWanted = enabled && state.phase === 'leg';
  const { answer, hasFailed } = useAnswer(isWanted ? question : null);
  const [shown, setShown] = useState<{ readonly leg: number; readonly chances: number[] } | null>(null);
  const leg = state.legs.length;
  if (answer && answer !== shown?.chances) setShown({ leg, chances: answer });
  if (shown && (!isWanted || hasFailed || shown.leg !== leg)) setShown(null);
  return shown?.chances ?? null;
}
