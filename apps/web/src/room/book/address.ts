/** The book keeps its place in the page's address, so that Back and shared links return to it. */

/** The book's tabs, in order. */
export const TABS = ['Table', 'Records', 'Results', 'Versus', 'Honours'] as const;

/** One of them. */
export type Tab = (typeof TABS)[number];

/** A place in the book: a tab, or a regular's page. `a` and `b` are the two who are head to head. */
export type BookPlace = { readonly tab?: Tab; readonly regular?: string; readonly a?: string; readonly b?: string };

/** The address of a place in a room's book. */
export function bookPath(code: string, place: BookPlace = {}): string {
  const query = new URLSearchParams(place).toString();
  return `/r/${code}/book${query && `?${query}`}`;
}
