import { allVisits, type MatchState } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { LandingMap } from './landing-map.tsx';
import { MarkedName } from './seat-mark.tsx';
import styles from './stats-panel.module.css';

interface LandingsProps {
  readonly state: MatchState;
  readonly names: readonly string[];
}

/** A map for each player of where their darts landed. */
export function Landings({ state, names }: LandingsProps): ReactNode {
  const visits = allVisits(state);
  const maps = names
    .map((name, seat) => ({ name, seat, darts: visits.flatMap((visit) => (visit.seat === seat ? visit.darts : [])) }))
    .filter(({ darts }) => darts.length > 0);
  if (maps.length === 0) return null;
  return (
    <section className="stack">
      <h3>Where the darts landed</h3>
      <div className={styles.maps}>
        {maps.map(({ name, seat, darts }) => (
          <figure key={seat}>
            <LandingMap seat={seat} darts={darts} />
            <figcaption>
              <MarkedName seat={seat} name={name} />
            </figcaption>
          </figure>
        ))}
      </div>
      {maps.some(({ darts }) => darts.some(({ at }) => !at)) && (
        <p className="hint">Darts entered on the keypad are drawn in the middle of their bed.</p>
      )}
      {visits.some(({ darts, thrown }) => darts.length < thrown) && (
        <p className="hint">Visits entered as a total are not on the map.</p>
      )}
    </section>
  );
}
