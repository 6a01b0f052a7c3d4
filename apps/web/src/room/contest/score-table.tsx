/** The formats that are shown as rows: a round robin's table, a medley's points and winner-stays-on's queue. */
import {
  type Contest,
  type ContestEntrant,
  FORMAT_RULES,
  placesOf,
  pointsFor,
  queueOf,
  rankingOf,
  recordIn,
} from '@taproom/rules';
import type { ReactNode } from 'react';
import { ShortName } from '../../ui/player-name.tsx';
import { ordinalOf } from '../book/wording.ts';
import { titleOfGame } from './contest-games.ts';
import styles from './score-table.module.css';
import type { StandingsProps } from './standings.tsx';

/** As many rows as a television shows one under another. */
const ROWS_ON_SCREEN = 11;

interface Column {
  readonly heading: string;
  /** What a short heading stands for. */
  readonly meaning?: string;
  cell(id: number): ReactNode;
}

interface Row {
  readonly label: string;
  readonly entrant: ContestEntrant;
}

/** The last column is the one that ranks. */
function columnsOf(contest: Contest): Column[] {
  const { format, entrants, outcomes, stages } = contest;
  const record = (id: number): ReturnType<typeof recordIn> => recordIn(outcomes, id);
  const played: Column = { heading: 'P', meaning: 'Played', cell: (id) => record(id).played };
  if (format === 'winner-stays') return [played, { heading: 'Wins', cell: (id) => record(id).wins }];
  const merits = FORMAT_RULES[format].merits(contest);
  const points: Column = {
    heading: 'Pts',
    meaning: 'Points',
    cell: (id) => merits[entrants.findIndex((entrant) => entrant.id === id)]?.[0],
  };
  if (format === 'round-robin') {
    const won: Column = { heading: 'W', meaning: 'Won', cell: (id) => record(id).wins };
    return [played, won, { heading: 'D', meaning: 'Drawn', cell: (id) => record(id).draws }, points];
  }
  const games = stages.map(
    (stage, index): Column => ({
      heading: titleOfGame(stage),
      cell(id) {
        const place = placesOf(contest, id)[index];
        return place ? <span title={ordinalOf(place)}>{pointsFor(place)}</span> : '–';
      },
    }),
  );
  return [...games, points];
}

function rowsOf(contest: Contest): Row[] {
  const isQueue = contest.format === 'winner-stays' && !contest.placings;
  const order = isQueue
    ? queueOf(contest).map((id, index) => ({ id, label: ['On', 'On', 'Next'][index] ?? ordinalOf(index - 1) }))
    : rankingOf(contest).map(({ entrant, place }) => ({ id: entrant, label: `${place}` }));
  return order.flatMap(({ id, label }) =>
    contest.entrants.flatMap((entrant) =>
      entrant.id === id ? [{ entrant, label: entrant.withdrawn ? 'Out' : label }] : [],
    ),
  );
}

/** A contest's rows. A television sets a long table in parts, side by side, with only the column that ranks. */
export function ScoreTable({ contest, own, on, large }: StandingsProps): ReactNode {
  const rows = rowsOf(contest);
  const parts = large ? Math.ceil(rows.length / ROWS_ON_SCREEN) : 1;
  const length = Math.ceil(rows.length / parts);
  const columns = [...columnsOf(contest).entries()].slice(parts > 1 ? -1 : 0);
  return Array.from({ length: parts }, (_, part) => part * length).map((first) => (
    <table key={first} className={styles.table}>
      <thead>
        <tr>
          <th scope="col">
            <span className="visually-hidden">Place</span>
          </th>
          <th scope="col">Player</th>
          {columns.map(([key, { heading, meaning }]) => (
            <th key={key} scope="col">
              {meaning ? <abbr title={meaning}>{heading}</abbr> : heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.slice(first, first + length).map(({ label, entrant: { id, name, withdrawn } }) => (
          <tr key={id} data-on={on.includes(id)} data-own={own.includes(id)} data-withdrawn={withdrawn}>
            <td>{label}</td>
            <th scope="row">
              <span className={styles.name}>
                <ShortName name={name} />
              </span>
            </th>
            {columns.map(([key, { cell }]) => (
              <td key={key}>{cell(id)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  ));
}
