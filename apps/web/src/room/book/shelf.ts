/** What has been fetched of a room's book, and when it goes out of date. */
import type { ResultsPage } from '@taproom/protocol';
import type { BookPage, PublicRoom } from '@taproom/rules';

/** The book's totals, and its results from the newest back as far as they have been fetched. */
export interface Shelf extends ResultsPage {
  readonly page: BookPage;
}

/** Changes whenever the book may have. Names are not part of it, since they come from the room itself. */
export function revisionOf({ savedGame, season, regulars, match, contest }: PublicRoom): string {
  // A game that is reopened and finished again keeps its id.
  return JSON.stringify([savedGame, match?.result && match.playSeq, season, regulars.length, contest?.placings]);
}

/** A fresh shelf, with the older results that were already held if they still follow on from it. */
export function refreshed(held: Shelf | null, fresh: Shelf): Shelf {
  const joint = held?.results.findIndex(({ id }) => id === fresh.results.at(-1)?.id) ?? -1;
  if (!held || joint < 0) return fresh;
  // After a merge, held results have an id that is no longer anyone's.
  const stillHere = new Set(fresh.page.regulars.map(({ id }) => id));
  if (!held.page.regulars.every(({ id }) => stillHere.has(id))) return fresh;
  return { ...fresh, results: [...fresh.results, ...held.results.slice(joint + 1)], more: held.more };
}

/** A shelf with the next page of older results. */
export function extended(held: Shelf, { results, more }: ResultsPage): Shelf {
  return { ...held, results: [...held.results, ...results], more };
}
