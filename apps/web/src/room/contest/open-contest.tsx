import type { ReactNode } from 'react';

/** Asks the host what kind of contest to open. */
export default function OpenContest(_props: { onClose(): void }): ReactNode {
  return null;
}
