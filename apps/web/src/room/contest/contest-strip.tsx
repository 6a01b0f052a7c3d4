import type { ReactNode } from 'react';

/** One line above the table during a contest: what is being played, and who is next. */
export default function ContestStrip(): ReactNode {
  return null;
}
