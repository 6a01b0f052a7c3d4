import type { Language, PastTurn, Verdict } from '@taproom/rules/words';
import { useEffect, useState } from 'react';
import { judge } from '../solver/solve.ts';

/** Outlives the review's tab, which a phone closes after every look at the board. */
const known = new WeakMap<PastTurn, Verdict>();

/** Judges the turns one by one. `retry` is there only after a failure. */
export function useVerdicts(
  language: Language,
  turns: readonly PastTurn[],
): {
  verdicts: (Verdict | undefined)[];
  retry: (() => void) | null;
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
  return { verdicts: turns.map((turn) => known.get(turn)), retry: failed ? () => setFailed(false) : null };
}
