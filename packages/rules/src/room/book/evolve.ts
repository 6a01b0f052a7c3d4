/** How results, seasons, contests and merges change the book. */
import type { Game } from '../../game.ts';
import type { FeatKind } from '../../game-result.ts';
import type { Contest } from '../contest/contest.ts';
import { findRegular } from '../queries.ts';
import type { Match, RegularId, Room } from '../state.ts';
import type { Book, BookRecord, BookResult, Honoured, Podium } from './book.ts';
import { addRow, leadersOf, tally } from './table.ts';

/** Closed seasons and podiums are each kept to this many, so that a checkpoint stays small. */
const HONOURS_KEPT = 100;
const PODIUM_ROWS = 8;

/** The book's entry for the finished game on a room's table. What a bot played is not a regular's own figure. */
export function bookResultOf(room: Room, match: Match, game: Game, finishedAt: number): BookResult {
  const seats = match.result?.seats ?? [];
  return {
    id: match.id,
    game: game.id,
    finishedAt,
    season: room.season,
    places: match.seats.map(({ regular, name }, seat) => {
      const { place = 1, score = 0 } = seats[seat] ?? {};
      return { regular: regular ?? null, name, place, score };
    }),
    winners: match.result?.winners ?? [],
    ...(match.result?.hasTeams && { hasTeams: true }),
    figures: match.seats.map(({ id, regular }, seat) => {
      if (regular && room.matchNotes.assisted.includes(id)) return null;
      return seats[seat]?.feats.find((feat) => game.feats[feat.id]?.measure === 'trend')?.value ?? null;
    }),
  };
}

/** Whether the book keeps a feat for each regular, and not just the best of all. */
export function isPersonal(measure: FeatKind['measure'] | undefined): boolean {
  return measure === 'total' || measure === 'daily';
}

function beats(bid: BookRecord, held: BookRecord, measure: FeatKind['measure']): boolean {
  if (measure === 'daily' && bid.detail !== held.detail) return (bid.detail ?? '') > (held.detail ?? '');
  return measure === 'lowest' ? bid.value < held.value : bid.value > held.value;
}

/** A new record, with the one that stood before its game. */
function breaking(bid: BookRecord, held: BookRecord): BookRecord {
  return { ...bid, beat: held.savedGame === bid.savedGame ? held.beat : held.value };
}

function withRecord(
  records: readonly BookRecord[],
  bid: BookRecord,
  measure: FeatKind['measure'] | undefined,
): readonly BookRecord[] {
  if (!measure || measure === 'trend' || bid.value <= 0) return records;
  const held = records.find(
    ({ game, feat, regular, detail }) =>
      game === bid.game &&
      feat === bid.feat &&
      (!isPersonal(measure) || regular === bid.regular) &&
      // The fewest is only a contest over one distance: any leg of 101 would beat the best of 501.
      (measure !== 'lowest' || detail === bid.detail),
  );
  if (!held) return [...records, bid];
  const next =
    measure === 'total'
      ? { ...bid, value: held.value + bid.value }
      : beats(bid, held, measure)
        ? breaking(bid, held)
        : held;
  return records.map((record) => (record === held ? next : record));
}

/** The book with the finished game on the table. A seat that a bot has played in sets no record. */
export function withResult(room: Room, match: Match, game: Game, finishedAt: number): Book {
  const { book, matchNotes } = room;
  const records = match.seats
    .flatMap(({ id, regular, name }, seat): BookRecord[] => {
      if (!regular || matchNotes.assisted.includes(id)) return [];
      const feats = match.result?.seats[seat]?.feats ?? [];
      return feats.map(({ id: feat, ...deed }) => ({
        game: game.id,
        feat,
        regular,
        name,
        ...deed,
        savedGame: match.id,
      }));
    })
    .reduce((held, bid) => withRecord(held, bid, game.feats[bid.feat]?.measure), book.records);
  const table = tally(book.table, bookResultOf(room, match, game, finishedAt));
  return { ...book, resultCount: book.resultCount + 1, table, records };
}

/** The book with the room's season closed, and its champions crowned. */
export function withSeasonClosed(room: Room, closedAt: number): Book {
  const { book, season } = room;
  const champions = leadersOf(book.table).map((regular) => ({ regular, name: findRegular(room, regular)?.name ?? '' }));
  return { ...book, table: [], seasons: [...book.seasons, { season, closedAt, champions }].slice(-HONOURS_KEPT) };
}

/** The book with the podium of a contest that is over. */
export function withPodium({ book, game }: Room, contest: Contest, finishedAt: number): Book {
  const { id, format, stages, entrants, placings } = contest;
  const places = (placings ?? []).flatMap(({ entrant, place }) =>
    entrants
      .filter((each) => each.id === entrant && place <= 3 && (place === 1 || !each.withdrawn))
      .map(({ regular, name }) => ({ regular, name, place })),
  );
  const games = format === 'medley' ? stages.map((stage) => stage.game) : [game];
  const podium: Podium = {
    id,
    format,
    games,
    finishedAt,
    entrants: entrants.length,
    places: places.slice(0, PODIUM_ROWS),
  };
  return { ...book, podiums: [...book.podiums, podium].slice(-HONOURS_KEPT) };
}

function isFirstMention({ regular }: Honoured, index: number, all: readonly Honoured[]): boolean {
  return all.findIndex((other) => other.regular === regular) === index;
}

/** The book with one regular's games and feats counted as another's. */
export function withMerge(
  book: Book,
  from: RegularId,
  into: RegularId,
  measureOf: (record: BookRecord) => FeatKind['measure'] | undefined,
): Book {
  const passOn = <Held extends Pick<Honoured, 'regular'>>(held: Held): Held =>
    held.regular === from ? { ...held, regular: into } : held;
  const earlier = Object.entries(book.mergedInto).map(([old, heir]) => [old, heir === from ? into : heir]);
  return {
    ...book,
    table: book.table.map(passOn).reduce(addRow, []),
    records: book.records
      .map(passOn)
      .reduce<readonly BookRecord[]>((held, bid) => withRecord(held, bid, measureOf(bid)), []),
    seasons: book.seasons.map((season) => ({
      ...season,
      champions: season.champions.map(passOn).filter(isFirstMention),
    })),
    podiums: book.podiums.map((podium) => ({ ...podium, places: podium.places.map(passOn) })),
    mergedInto: { ...Object.fromEntries(earlier), [from]: into },
  };
}

/** The book without a regular in its table or its running totals. Their results, records and honours stay. */
export function withRetirement(book: Book, id: RegularId, isTotal: (record: BookRecord) => boolean): Book {
  const best = (record: BookRecord): boolean =>
    !book.records.some(({ game, feat, value }) => game === record.game && feat === record.feat && value > record.value);
  return {
    ...book,
    table: book.table.filter(({ regular }) => regular !== id),
    records: book.records.filter((record) => record.regular !== id || !isTotal(record) || best(record)),
  };
}
