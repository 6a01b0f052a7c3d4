import type { ReactNode } from 'react';

/** What comes next, once one of a contest's fixtures has ended. */
export default function AfterFixture(): ReactNode {
  return null;
}
