import { type BookResult, ranked } from '@taproom/rules';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../ui/icon.tsx';
import { listNames, resultLine } from '../../ui/names.ts';
import { NamesTogether } from '../../ui/player-name.tsx';
import { useSession } from '../session.ts';
import { bookPath } from './address.ts';
import { Champions, useCrowned } from './champions.tsx';
import styles from './glance.module.css';
import lists from './lists.module.css';
import { BookStatus } from './notices.tsx';
import { RecordList } from './records.tsx';
import { ReplayLink } from './replay-link.tsx';
import { Standings } from './standings.tsx';
import { BookContext, useBook, useFetchedBook } from './use-book.ts';
import { HasLinks, presentName } from './who.tsx';
import { countOf, dayOf, figureOf, titleOf } from './wording.ts';

const SHOWN = { rows: 5, results: 3, records: 2 };
const RETRY_MS = 10_000;

function LatestResult({ id, game, finishedAt, places, winners, hasTeams }: BookResult): ReactNode {
  const { room } = useSession();
  const names = places.map((place) => presentName(room, place));
  const isContested = places.length > 1 && winners.length > 0;
  const score = places[0]?.score ?? 0;
  return (
    <li>
      <div>
        <p className={lists.caption}>
          {titleOf(game)} · {dayOf(finishedAt)}
        </p>
        <p className={styles.line}>
          {isContested
            ? resultLine(names, winners, hasTeams)
            : `${listNames(names)} ${score > 0 ? `scored ${figureOf(score)}` : 'played'}`}
        </p>
      </div>
      <ReplayLink savedGame={id} label={`Replay ${titleOf(game)}, ${dayOf(finishedAt)}`} />
    </li>
  );
}

function Summary({ large }: { readonly large: boolean }): ReactNode {
  const { page, results } = useBook();
  const crowned = useCrowned();
  const rows = ranked(page.table, null);
  const lastSeason = page.seasons.at(-1);
  // Each game's first records come before any game's later ones.
  const rank = (record: (typeof page.records)[number]): number =>
    page.records.filter(({ game }) => game === record.game).indexOf(record);
  const records = page.records.toSorted((a, b) => rank(a) - rank(b)).slice(0, SHOWN.records);
  return (
    <div className={styles.parts}>
      <div className={styles.top}>
        {rows.length > 0 && <Standings label={`Top of season ${page.season}`} rows={rows.slice(0, SHOWN.rows)} />}
        {rows.length > SHOWN.rows && <p className={lists.caption}>and {countOf(rows.length - SHOWN.rows, 'other')}</p>}
        {rows.length === 0 && <p className={lists.caption}>A clean slate. The first to win a game goes top.</p>}
        {rows.length === 0 && lastSeason && <Champions {...lastSeason} festive={crowned !== undefined} />}
      </div>
      {!large && results.length > 0 && (
        <div>
          <h3>Latest results</h3>
          <ol className={lists.records}>
            {results.slice(0, SHOWN.results).map((result) => (
              <LatestResult key={result.id} {...result} />
            ))}
          </ol>
        </div>
      )}
      {large && records.length > 0 && (
        <div>
          <h3>Records</h3>
          <RecordList records={records} />
        </div>
      )}
    </div>
  );
}

/** The season's table and the latest results. `large` is for reading across a room: it has records in place of results, and no links. */
export default function BookGlance({ large = false }: { readonly large?: boolean }): ReactNode {
  const { room } = useSession();
  const book = useFetchedBook(SHOWN.results);
  // Nobody is at the big screen to press Try again.
  useEffect(() => {
    if (!large || !book.problem) return;
    const timer = setInterval(book.retry, RETRY_MS);
    return () => clearInterval(timer);
  }, [large, book]);
  const names = useMemo(() => room.regulars.map(({ name }) => name), [room.regulars]);
  return (
    <section className={`card stack ${styles.glance}`} data-large={large || undefined} aria-label="The book">
      <div className={styles.heading}>
        <h2>Season {room.season}</h2>
        {!large && (
          <Link href={bookPath(room.code)} className="button small">
            Open the book <Icon name="forward" />
          </Link>
        )}
      </div>
      <BookContext value={book}>
        <HasLinks value={!large}>
          <BookStatus />
          <NamesTogether value={names}>{book.shelf && <Summary large={large} />}</NamesTogether>
        </HasLinks>
      </BookContext>
    </section>
  );
}
