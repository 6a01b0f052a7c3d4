import { createContext, use, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { fetchBook, fetchResults } from '../../api.ts';
import { useSession } from '../session.ts';
import { extended, refreshed, revisionOf, type Shelf } from './shelf.ts';

/** The most results that the server gives at once. */
export const RESULTS_A_PAGE = 200;

/** A room's book as it arrives. */
export interface FetchedBook {
  /** Null until the first answer. It stays while a newer one is fetched, and if that fails. */
  readonly shelf: Shelf | null;
  /** Why the last request failed. */
  readonly problem: string | null;
  retry(): void;
  fetchOlder(): Promise<void>;
}

/** Fetches the room's book with its latest results, and again whenever it changes or the connection returns. */
export function useFetchedBook(latest: number): FetchedBook {
  const { room, connected } = useSession();
  const { code } = room;
  const [shelf, setShelf] = useState<Shelf | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [attempt, setAttempt] = useState(0);
  const edition = connected ? `${attempt} ${revisionOf(room)}` : null;
  useEffect(() => {
    if (edition === null) return;
    let isLatest = true;
    void Promise.all([fetchBook(code), fetchResults(code, latest)]).then(([page, results]) => {
      if (!isLatest) return;
      if (!page.ok) return setProblem(page.error.message);
      if (!results.ok) return setProblem(results.error.message);
      setProblem(null);
      setShelf((held) => refreshed(held, { page: page.body, ...results.body }));
    });
    return () => {
      isLatest = false;
    };
  }, [code, latest, edition]);

  const extending = useRef<Shelf | null>(null);
  const fetchOlder = useCallback(async () => {
    const before = shelf?.results.at(-1)?.id;
    if (!before || extending.current === shelf) return;
    extending.current = shelf;
    const older = await fetchResults(code, RESULTS_A_PAGE, before);
    // A shelf that has been refreshed meanwhile asks for itself.
    if (older.ok) setShelf((held) => (held && held === shelf ? extended(held, older.body) : held));
    else setProblem(older.error.message);
  }, [code, shelf]);
  return useMemo(
    () => ({ shelf, problem, fetchOlder, retry: () => setAttempt((count) => count + 1) }),
    [shelf, problem, fetchOlder],
  );
}

/** Provides the book to its parts. */
export const BookContext = createContext<FetchedBook | null>(null);

/** The book that this component is part of. Older results are fetched, a page at a time, until it has enough. */
export function useBook(hasEnough: (shelf: Shelf) => boolean = () => true): Shelf & { readonly isShort: boolean } {
  const book = use(BookContext);
  if (!book?.shelf) throw new Error('This component belongs inside a book that has arrived');
  const { shelf, problem, fetchOlder } = book;
  const isShort = shelf.more && !hasEnough(shelf);
  useEffect(() => {
    if (isShort && !problem) void fetchOlder();
  }, [isShort, problem, fetchOlder]);
  return { ...shelf, isShort };
}

/** The book, with every result on its way. */
export function useWholeBook(): ReturnType<typeof useBook> {
  return useBook(() => false);
}
