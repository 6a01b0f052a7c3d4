import { type Regular, ranked } from '@taproom/rules';
import { type ReactNode, useMemo } from 'react';
import { Link, useLocation } from 'wouter';
import { LISTINGS } from '../../games/registry.ts';
import { paletteColour } from '../../ui/player-name.tsx';
import { useSession } from '../session.ts';
import { bookPath } from './address.ts';
import styles from './book.module.css';
import { ManageRegular } from './host-controls.tsx';
import lists from './lists.module.css';
import { Reading } from './notices.tsx';
import { RecordList } from './records.tsx';
import { ResultList } from './result-list.tsx';
import { Form } from './standings.tsx';
import { samplesOf } from './trend.ts';
import { TrendChart } from './trend-chart.tsx';
import { useBook, useWholeBook } from './use-book.ts';
import { countOf, titleOf } from './wording.ts';

interface RegularProps {
  readonly regular: Regular;
}

function ThisSeason({ regular }: RegularProps): ReactNode {
  const { table, season } = useBook().page;
  const rows = [null, ...LISTINGS.map(({ id }) => id)].flatMap((game) =>
    ranked(table, game).filter((row) => row.regular === regular.id),
  );
  if (rows.length === 0) return <p className="hint">Yet to play in season {season}.</p>;
  return (
    <table className={lists.table}>
      <thead>
        <tr>
          <th scope="col">Season {season}</th>
          <th scope="col" className={lists.played}>
            Played
          </th>
          <th scope="col" className={lists.won}>
            Won
          </th>
          <th scope="col" className={lists.recent}>
            Form
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ game, played, wins, form }) => (
          <tr key={game}>
            <th scope="row">{game ? titleOf(game) : 'Overall'}</th>
            <td className={lists.played}>{played}</td>
            <td className={lists.won}>{wins}</td>
            <td className={lists.recent}>
              <Form form={form} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Profile({ regular }: RegularProps): ReactNode {
  const { room, you, act, connected } = useSession();
  const { seasons, podiums } = useBook().page;
  const [, navigate] = useLocation();
  const titles = seasons.filter(({ champions }) => champions.some((champion) => champion.regular === regular.id));
  const contests = podiums.filter(({ places }) =>
    places.some((each) => each.place === 1 && each.regular === regular.id),
  );
  const honours = [
    ...titles.map(({ season }) => `Season ${season} champion`),
    ...(contests.length > 0 ? [`Won ${countOf(contests.length, 'contest')}`] : []),
  ];
  // The wait for an answer, and the answer, are shown in the room.
  const claim = async (): Promise<void> => {
    if (await act({ type: 'claim-regular', regular: regular.id })) navigate(`/r/${room.code}`);
  };
  return (
    <section className={`card stack ${styles.profile}`} style={{ borderTopColor: paletteColour(regular.colour) }}>
      <h2>
        <bdi>{regular.name}</bdi>
      </h2>
      {honours.length > 0 && <p className={styles.honours}>{honours.join(' · ')}</p>}
      <ThisSeason regular={regular} />
      <div className="cluster">
        <Link href={bookPath(room.code, { tab: 'Versus', a: regular.id })} className="button small">
          Compare with…
        </Link>
        {regular.owner === you ? (
          <span className="hint">Plays on this device</span>
        ) : (
          <button type="button" className="button small" disabled={!connected} onClick={claim}>
            That's me
          </button>
        )}
      </div>
    </section>
  );
}

/** One regular: their season, their figures over time, their records and their results. */
export function RegularPage({ regular }: RegularProps): ReactNode {
  const { page, results, isShort } = useWholeBook();
  const { id, colour } = regular;
  const played = useMemo(
    () => results.filter(({ places }) => places.some((place) => place.regular === id)),
    [results, id],
  );
  const records = page.records.filter((record) => record.regular === id);
  return (
    <>
      <Profile regular={regular} />
      {isShort ? (
        <Reading />
      ) : (
        Object.entries(page.figures).map(([game, figure]) => (
          <TrendChart
            key={game}
            title={`${titleOf(game)} · ${figure}`}
            samples={samplesOf(played, id, game)}
            colour={paletteColour(colour)}
          />
        ))
      )}
      {records.length > 0 && (
        <section className="card stack">
          <h2>Records held</h2>
          <RecordList records={records} />
        </section>
      )}
      <ManageRegular regular={regular} />
      {played.length > 0 && (
        <section className="card stack">
          <h2>{isShort ? 'Results' : countOf(played.length, 'result')}</h2>
          <ResultList results={played} />
        </section>
      )}
    </>
  );
}
