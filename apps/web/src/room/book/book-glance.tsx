import type { ReactNode } from 'react';

/** The season's table and the latest results, for the lobby. */
export default function BookGlance(): ReactNode {
  return null;
}
