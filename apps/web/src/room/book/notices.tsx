import { type ReactNode, use } from 'react';
import { useSession } from '../session.ts';
import styles from './book.module.css';
import { BookContext, useBook } from './use-book.ts';
import { HasLinks } from './who.tsx';
import { figureOf } from './wording.ts';

/** Says why the book is missing or may be out of date, if it is. */
export function BookStatus(): ReactNode {
  const { connected } = useSession();
  const book = use(BookContext);
  if (book?.problem && connected) {
    return (
      <div className={styles.problem} role="alert">
        <p>{book.problem}</p>
        {use(HasLinks) && (
          <button type="button" className="button small" onClick={book.retry}>
            Try again
          </button>
        )}
      </div>
    );
  }
  if (book?.shelf) return null;
  return (
    <p className={styles.waiting} role="status">
      {connected ? 'Opening the book…' : 'The book will open when the connection is back.'}
    </p>
  );
}

/** How far the fetching of older results has got. */
export function Reading(): ReactNode {
  const { results, page } = useBook();
  const isStopped = Boolean(use(BookContext)?.problem);
  return (
    <label className={`hint ${styles.reading}`}>
      {isStopped ? 'Stopped at' : 'Reading'} {figureOf(results.length)} of {figureOf(page.resultCount)} results
      <progress value={results.length} max={page.resultCount} />
    </label>
  );
}
