import type { ReactNode } from 'react';
import BookGlance from './book-glance.tsx';

/** The page of a room's book. */
export default function BookView(): ReactNode {
  return <BookGlance />;
}
