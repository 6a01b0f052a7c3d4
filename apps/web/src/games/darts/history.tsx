import { bedAt, bedLabel, type DartsState, type Visit } from '@taproom/rules/darts';
import { memo, type ReactNode } from 'react';
import { seatColour } from '../../ui/player-name.tsx';
import type { TablePlayer } from '../game-module.ts';
import { callFor, distanceLabel, nameOf, starterSentence, totalLabel } from './commentary.ts';
import styles from './history.module.css';

const ENDINGS: Partial<Record<NonNullable<Visit['end']>, string>> = { timeout: 'time up', resigned: 'resigned' };

interface HistoryProps {
  readonly state: DartsState;
  readonly players: readonly TablePlayer[];
}

/** Every visit, newest first, back to nearest the bull. */
export function History({ state, players }: HistoryProps): ReactNode {
  const visits = [...state.history.flat(), ...(state.visit?.darts.length ? [state.visit] : [])];
  const forBull = state.bullOff.flatMap((round) => round.throws);
  return (
    <div className={styles.history}>
      {visits.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">Darts</th>
              <th scope="col">Score</th>
              <th scope="col">Left</th>
            </tr>
          </thead>
          <tbody>
            {visits
              .map((visit, index) => <VisitRow key={index} visit={visit} name={nameOf(players, visit.seat)} />)
              .reverse()}
          </tbody>
        </table>
      )}
      <p className="hint">{starterSentence(state, players) || 'No visits yet.'}</p>
      {forBull.length > 0 && (
        <p className="hint">
          {forBull.map(({ seat, dart }) => `${nameOf(players, seat)}: ${distanceLabel(dart)}`).join(' · ')}
        </p>
      )}
    </div>
  );
}

const VisitRow = memo(function VisitRow({ visit, name }: { readonly visit: Visit; readonly name: string }): ReactNode {
  const aims = visit.darts.map((dart) => bedLabel(bedAt(dart.aim))).join(' ');
  const hits = visit.darts.map((dart) => bedLabel(dart.hit)).join(' ');
  const ending = visit.end && ENDINGS[visit.end];
  return (
    <tr data-call={visit.end === 'win' ? 'win' : callFor(visit)?.kind}>
      <th scope="row" style={{ borderLeftColor: seatColour(visit.seat) }}>
        <bdi>{name}</bdi>
      </th>
      <td>
        <span className={styles.hits}>{hits}</span>
        {aims !== hits && <small>aimed {aims}</small>}
        {ending && <small>{ending}</small>}
      </td>
      <td className={styles.score}>{totalLabel(visit)}</td>
      <td>{visit.end === 'win' ? 'Win' : visit.from - visit.points}</td>
    </tr>
  );
});
