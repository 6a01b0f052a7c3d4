/** What the book shows: its totals and results, with everyone under their present id and name. */
import type { Catalog } from '../../game.ts';
import { findRegular } from '../queries.ts';
import type { Regular, RegularId, Room } from '../state.ts';
import type { BookRecord, BookResult, ClosedSeason, Honoured, Podium, TableRow } from './book.ts';
import { ranked } from './table.ts';

/** A line of `GET /api/rooms/:code/standings`. */
export interface StandingsRow extends Omit<TableRow, 'game'> {
  readonly name: string;
}

type LabelledRecord = BookRecord & { readonly label: string };

/** The answer to `GET /api/rooms/:code/book`. */
export interface BookPage {
  /** The room's. */
  readonly name: string | null;
  readonly season: number;
  readonly resultCount: number;
  readonly regulars: readonly Omit<Regular, 'owner'>[];
  readonly table: readonly TableRow[];
  /** The best of each feat. One where the lowest wins has a record for each `detail`, such as a leg's start. */
  readonly records: readonly LabelledRecord[];
  /** Each regular's best at a game of the day, on the last day that they played it, which is the `detail`. Best first. */
  readonly daily: readonly LabelledRecord[];
  /** By game, the name of the figure that its results follow. */
  readonly figures: Readonly<Record<string, string>>;
  readonly seasons: readonly ClosedSeason[];
  readonly podiums: readonly Podium[];
}

function renamed<Held extends Honoured>(room: Room, held: Held): Held {
  return { ...held, name: findRegular(room, held.regular)?.name ?? held.name };
}

/** The current season's table for one game, or for all, best first. */
export function standingsOf(room: Room, game: string | null): StandingsRow[] {
  return ranked(room.book.table, game).map(({ regular, played, wins, form }) => {
    return { regular, name: findRegular(room, regular)?.name ?? '', played, wins, form };
  });
}

/** A stored result, with merged regulars under the id that they have now. */
export function presentResult({ book }: Room, result: BookResult): BookResult {
  const now = (regular: RegularId | null): RegularId | null => regular && (book.mergedInto[regular] ?? regular);
  return { ...result, places: result.places.map((place) => ({ ...place, regular: now(place.regular) })) };
}

/** A contest's podium, if the book still has it. */
export function findPodium(room: Room, id: number): Podium | undefined {
  const podium = room.book.podiums.find((each) => each.id === id);
  return podium && { ...podium, places: podium.places.map((place) => renamed(room, place)) };
}

/** The book, but for its list of results. `games` are the ids of every game. */
export function bookPageOf(room: Room, games: readonly string[], catalog: Catalog): BookPage {
  const { book } = room;
  const kinds = games.flatMap((game) =>
    Object.entries(catalog(game)?.feats ?? {}).map(([feat, kind]) => ({ game, feat, ...kind })),
  );
  const heldOf = ({ game, feat, label, measure }: (typeof kinds)[number]): LabelledRecord[] => {
    const held = book.records
      .filter((record) => record.game === game && record.feat === feat)
      .sort((a, b) => b.value - a.value);
    return (measure === 'total' ? held.slice(0, 1) : held).map((record) => ({ ...renamed(room, record), label }));
  };
  return {
    name: room.name,
    season: room.season,
    resultCount: book.resultCount,
    regulars: room.regulars.map(({ id, name, colour }) => ({ id, name, colour })),
    table: book.table,
    records: kinds.filter(({ measure }) => measure !== 'daily').flatMap(heldOf),
    daily: kinds.filter(({ measure }) => measure === 'daily').flatMap(heldOf),
    figures: Object.fromEntries(
      kinds.filter(({ measure }) => measure === 'trend').map(({ game, label }) => [game, label]),
    ),
    seasons: book.seasons.map((season) => ({
      ...season,
      champions: season.champions.map((each) => renamed(room, each)),
    })),
    podiums: book.podiums.flatMap(({ id }) => findPodium(room, id) ?? []),
  };
}
