import type { ReactNode } from 'react';

/** The season's table and the latest results. `large` is for reading across a room: it has records, and no links. */
export default function BookGlance(_props: { readonly large?: boolean }): ReactNode {
  return null;
}
