import type { ReactNode } from 'react';

/** Why something failed, announced as it appears; nothing if it did not. */
export function Refusal({ problem }: { readonly problem: string | null }): ReactNode {
  return (
    problem && (
      <p className="refusal" role="alert">
        {problem}
      </p>
    )
  );
}
