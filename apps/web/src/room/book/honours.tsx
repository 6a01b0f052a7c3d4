import { type ClosedSeason, type ContestFormat, type Podium, tally } from '@taproom/rules';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { useSession } from '../session.ts';
import styles from './book.module.css';
import { Champions } from './champions.tsx';
import lists from './lists.module.css';
import { Reading } from './notices.tsx';
import { SeasonTable } from './standings.tsx';
import { useBook } from './use-book.ts';
import { Who } from './who.tsx';
import { countOf, dayOf, ordinalOf, titleOf } from './wording.ts';

const FORMAT_NAMES: Readonly<Record<ContestFormat, string>> = {
  knockout: 'Knockout',
  'round-robin': 'Round robin',
  'winner-stays': 'Winner stays on',
  medley: 'Medley',
};

function OldTable({ season }: { readonly season: number }): ReactNode {
  const { results, isShort } = useBook((shelf) => shelf.results.some((result) => result.season < season));
  const tallied = useMemo(() => {
    if (isShort) return null;
    const played = results.filter((result) => result.season === season).reverse();
    const formerNames = new Map(played.flatMap(({ places }) => places.map(({ regular, name }) => [regular, name])));
    return { table: played.reduce(tally, []), formerNames };
  }, [results, isShort, season]);
  return tallied ? <SeasonTable label={`Season ${season}`} {...tallied} /> : <Reading />;
}

function Season({ closed }: { readonly closed: ClosedSeason }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <li className="stack">
      <Champions {...closed} />
      <div className={styles.heading}>
        <p className="hint">Closed {dayOf(closed.closedAt)}</p>
        <button type="button" className="button small" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Season {closed.season} table
        </button>
      </div>
      {isOpen && <OldTable season={closed.season} />}
    </li>
  );
}

function Contest({ id, format, games, finishedAt, entrants, places }: Podium): ReactNode {
  const { room } = useSession();
  return (
    <li className={lists.result}>
      <div className={lists.resultHead}>
        <p>
          <strong>{FORMAT_NAMES[format]}</strong> <span className={lists.caption}>{dayOf(finishedAt)}</span>
        </p>
        <Link href={`/r/${room.code}/podium/${id}`} className="button small">
          Podium
        </Link>
      </div>
      <p className={lists.caption}>
        {[...new Set(games)].map(titleOf).join(', ')} · {countOf(entrants, 'entrant')}
      </p>
      <ol>
        {places.map(({ place, regular, name }) => (
          <li key={`${place} ${regular} ${name}`} data-won={place === 1 || undefined}>
            <span className={lists.caption}>{ordinalOf(place)}</span>
            <Who regular={regular} name={name} />
          </li>
        ))}
      </ol>
    </li>
  );
}

/** Closed seasons and contests' podiums, newest first. */
export function HonoursTab(): ReactNode {
  const { seasons, podiums } = useBook().page;
  return (
    <>
      <section className="card stack">
        <h2>Seasons</h2>
        {seasons.length === 0 ? (
          <p className="hint">When the host closes a season, its champion and its table are kept here.</p>
        ) : (
          <ol className="stack">
            {seasons.toReversed().map((closed) => (
              <Season key={closed.season} closed={closed} />
            ))}
          </ol>
        )}
      </section>
      <section className="card stack">
        <h2>Contests</h2>
        {podiums.length === 0 ? (
          <p className="hint">No contest has finished yet. The host can start one in the room.</p>
        ) : (
          <ol className={lists.results}>
            {podiums.toReversed().map((podium) => (
              <Contest key={podium.id} {...podium} />
            ))}
          </ol>
        )}
      </section>
    </>
  );
}
