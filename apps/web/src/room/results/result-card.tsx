import { activeContest, type GameResult, type Match, viewerOf } from '@taproom/rules';
import type { CSSProperties, ReactNode } from 'react';
import { listNames, resultLine, WINNERS_NAMED } from '../../ui/names.ts';
import { ShortName, seatColour } from '../../ui/player-name.tsx';
import { figureFor, inOrder, isOneSided, scorelineOf } from '../../ui/result-words.ts';
import shouts from '../../ui/shout.module.css';
import { ordinalOf } from '../book/wording.ts';
import { useSession } from '../session.ts';
import { BrokenRecords } from './broken-records.tsx';
import styles from './results.module.css';
import { Tonight } from './tonight.tsx';

/** The big screen can't scroll, so more places than this take two columns there. */
const ROWS_A_COLUMN = 4;

/** Who won, or who played if there was nobody to beat. */
export function headlineOf({ seats }: Match, result: GameResult): string {
  const names = seats.map(({ name }) => name);
  if (isOneSided(result)) return names.length > WINNERS_NAMED ? `A team of ${names.length}` : listNames(names);
  return resultLine(names, result.winners, result.hasTeams);
}

function Places({ match, result }: { readonly match: Match; readonly result: GameResult }): ReactNode {
  const isRanked = !isOneSided(result);
  return (
    <ol className={styles.places} aria-label="Places" data-crowded={result.seats.length > ROWS_A_COLUMN}>
      {inOrder(result).map((row) => {
        const { value, unit } = figureFor(row);
        const remarks = [row.moment, row.form, match.standing.resigned.includes(row.seat) && 'Resigned'];
        return (
          <li
            key={row.seat}
            style={{ '--seat': seatColour(row.seat) } as CSSProperties}
            data-won={result.winners.includes(row.seat)}
          >
            <span className={styles.place}>{isRanked && ordinalOf(row.place)}</span>
            <span className={styles.who}>
              <ShortName name={match.seats[row.seat]?.name ?? ''} />
              <small>{remarks.filter(Boolean).join(' · ')}</small>
            </span>
            {isRanked && (
              <strong>
                {value} <small>{unit}</small>
              </strong>
            )}
          </li>
        );
      })}
    </ol>
  );
}

interface ResultCardProps {
  readonly match: Match;
  readonly result: GameResult;
  /** Whether the game has just ended on this screen, and so is celebrated. */
  readonly isNews: boolean;
  /** For reading across a room: it has nothing to press. */
  readonly large?: boolean;
  /** Offers for this viewer, at the foot of the card. */
  readonly children?: ReactNode;
}

/** How any game ended: the places, the figure that matters, best moments, records, and the night so far. */
export function ResultCard({ match, result, isNews, large = false, children }: ResultCardProps): ReactNode {
  const { room, you, module } = useSession();
  const scoreline = scorelineOf(result, match.standing.resigned);
  const rows = Math.ceil(result.seats.length / (result.seats.length > ROWS_A_COLUMN ? 2 : 1));
  const [only] = result.seats.length === 1 ? result.seats : [];
  return (
    <section
      className={styles.card}
      data-large={large}
      data-news={isNews}
      style={{ '--rows': rows } as CSSProperties}
      aria-label="Result"
    >
      <header className={`${styles.banner} ${isNews ? shouts.flare : ''}`}>
        <p>{module.rules.title}</p>
        <h2>{headlineOf(match, result)}</h2>
        {scoreline && <strong>{scoreline}</strong>}
        {only && <p>{[only.moment, only.form].filter(Boolean).join(' · ')}</p>}
      </header>
      {!large && module.Afterword && (
        <module.Afterword
          state={match.state}
          players={match.seats}
          savedGame={match.id}
          ownSeats={viewerOf(room, you)}
        />
      )}
      <BrokenRecords savedGame={match.id} isNews={isNews} />
      {!only && <Places match={match} result={result} />}
      {!activeContest(room) && !match.fixture && <Tonight savedGame={match.id} mayShare={!large} />}
      {children}
    </section>
  );
}
