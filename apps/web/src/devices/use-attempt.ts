import type { Reply } from '@taproom/protocol';
import { useState } from 'react';

interface Attempt {
  readonly isBusy: boolean;
  readonly problem: string | null;
  attempt<Done extends object>(work: () => Promise<Reply<Done>>, onDone: (done: Done) => void): Promise<void>;
}

/** Runs a request for a button, and says whether it is under way and why it last failed. */
export function useAttempt(): Attempt {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  return {
    isBusy,
    problem,
    async attempt(work, onDone) {
      setBusy(true);
      setProblem(null);
      const reply = await work();
      setBusy(false);
      if (reply.ok) onDone(reply);
      else setProblem(reply.error.message);
    },
  };
}
