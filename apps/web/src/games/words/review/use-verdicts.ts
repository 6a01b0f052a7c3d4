import type { Language, PastTurn, Verdict } from '@taproom/rules/words';
import { useEffect, useState } from 'react';
import { judge, judgeDeeper } from '../solver/solve.ts';

/** Outlives the review's tab, which a phone closes after every look at the board. */
const known = new WeakMap<PastTurn, Verdict>();

/** Judges the turns one by one. `retry` is there only after a failure, and `deepen` gives an endgame longer. */
export function useVerdicts(
  language: Language,
  turns: readonly PastTurn[],
): {
  verdicts: (Verdict | undefined)[];
  retry: (() => void) | null;
  deepen(turn: PastTurn): Promise<void>;
} {
  const [, setLatest] = useState<Verdict | null>(null);
  const [failed, setFailed] = useState(false);
  const next = turns.find((turn) => turn.isRackWhole && !known.has(turn));
  useEffect(() => {
    if (!next || failed) return;
    const keep = (verdict: Verdict): void => {
      known.set(next, verdict);
      setLatest(verdict);
    };
    judge(language, next).then(keep, () => setFailed(true));
  }, [language, next, failed]);
  const deepen = async (turn: PastTurn): Promise<void> => {
    const verdict = await judgeDeeper(language, turn);
    known.set(turn, verdict);
    setLatest(verdict);
  };
  return { verdicts: turns.map((turn) => known.get(turn)), retry: failed ? () => setFailed(false) : null, deepen };
}
