import { allVisits, bedAt, bedLabel, type DartsState, type Visit } from '@taproom/rules/darts';
import { memo, type ReactNode, useState } from 'react';
import { Choice } from '../../ui/choice.tsx';
import { seatColour } from '../../ui/player-name.tsx';
import type { TablePlayer } from '../game-module.ts';
import { callFor, distanceLabel, isMatch, nameOf, starterSentence, totalLabel } from './commentary.ts';
import styles from './history.module.css';
import { Stats } from './stats.tsx';

const ENDINGS: Partial<Record<NonNullable<Visit['end']>, string>> = { timeout: 'time up', resigned: 'resigned' };

const VIEWS = [
  { value: 'visits', label: 'Visits' },
  { value: 'stats', label: 'Stats' },
] as const;

interface HistoryProps {
  readonly state: DartsState;
  readonly players: readonly TablePlayer[];
}

/** The game so far: its visits, or its statistics. */
export function History(game: HistoryProps): ReactNode {
  const [view, setView] = useState<'visits' | 'stats'>('visits');
  return (
    <div className={`stack ${styles.views}`}>
      <Choice label="Show" value={view} choices={VIEWS} onChange={setView} />
      {view === 'stats' ? <Stats {...game} /> : <Visits {...game} />}
    </div>
  );
}

function legHeading({ state: { legs, options }, players }: HistoryProps, index: number): string {
  const { set = 0, winner = null } = legs[index] ?? {};
  const number = index - legs.findIndex((leg) => leg.set === set) + 1;
  const name = options.sets > 1 ? `Set ${set + 1}, leg ${number}` : `Leg ${number}`;
  return winner === null ? name : `${name} · won by ${nameOf(players, winner)}`;
}

/** Every visit, newest first, back to nearest the bull. */
function Visits({ state, players }: HistoryProps): ReactNode {
  const visits = allVisits(state);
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
          {state.legs
            .map((_, leg) => (
              <tbody key={leg}>
                {isMatch(state) && (
                  <tr>
                    <th scope="rowgroup" colSpan={4}>
                      {legHeading({ state, players }, leg)}
                    </th>
                  </tr>
                )}
                {visits
                  .filter((visit) => visit.leg === leg)
                  .map((visit, index) => <VisitRow key={index} visit={visit} name={nameOf(players, visit.seat)} />)
                  .reverse()}
              </tbody>
            ))
            .reverse()}
        </table>
      )}
      <p className="hint">{starterSentence(state, players) || 'No visits yet.'}</p>
      {forBull.length > 0 && (
        <p className="hint">
          For the bull:{' '}
          {forBull.map(({ seat, dart }) => `${nameOf(players, seat)}: ${distanceLabel(dart)}`).join(' · ')}
        </p>
      )}
    </div>
  );
}

const VisitRow = memo(function VisitRow({ visit, name }: { readonly visit: Visit; readonly name: string }): ReactNode {
  const aims = visit.darts.map((dart) => bedLabel(dart.aim ? bedAt(dart.aim) : dart.hit)).join(' ');
  const hits = visit.darts.map((dart) => bedLabel(dart.hit)).join(' ');
  const ending = visit.end && ENDINGS[visit.end];
  return (
    <tr data-call={visit.end === 'win' ? 'win' : callFor(visit)?.kind}>
      <th scope="row" style={{ borderLeftColor: seatColour(visit.seat) }}>
        <bdi>{name}</bdi>
      </th>
      <td>
        <span className={styles.hits}>{hits}</span>
        {visit.thrown > 0 && !hits && <small>{visit.thrown} thrown</small>}
        {aims !== hits && <small>aimed {aims}</small>}
        {ending && <small>{ending}</small>}
      </td>
      <td className={styles.score}>{totalLabel(visit)}</td>
      <td>{visit.end === 'win' ? 'Out' : visit.from - visit.points}</td>
    </tr>
  );
});
