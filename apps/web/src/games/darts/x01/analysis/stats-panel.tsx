import { allVisits, type DartsState, legName } from '@taproom/rules/darts';
import { type ReactNode, useState } from 'react';
import type { TablePlayer } from '../../../game-module.ts';
import { ChoicesAndLuck } from './choices-and-luck.tsx';
import { LandingMap } from './landing-map.tsx';
import { raceOf } from './race.ts';
import { RaceChart } from './race-chart.tsx';
import { MarkedName } from './seat-mark.tsx';
import styles from './stats-panel.module.css';
import { StatsTable } from './stats-table.tsx';

interface SectionProps {
  readonly state: DartsState;
  readonly names: readonly string[];
}

function Race({ state, names }: SectionProps): ReactNode {
  const [picked, setPicked] = useState<number | null>(null);
  const latest = allVisits(state).at(-1)?.leg;
  if (latest === undefined) return null;
  // An undo, or a step back in a replay, can take the picked leg away.
  const leg = Math.min(picked ?? latest, latest);
  const pick = (index: number): void => setPicked(index === latest ? null : index);
  return (
    <section className="stack">
      <div className={styles.heading}>
        <h3>Race to zero</h3>
        {latest > 0 && (
          <select className="input" aria-label="Leg" value={leg} onChange={({ target }) => pick(Number(target.value))}>
            {state.legs.slice(0, latest + 1).map((_, index) => (
              <option key={legName(state, index)} value={index}>
                {legName(state, index)}
              </option>
            ))}
          </select>
        )}
      </div>
      <RaceChart race={raceOf(state, leg)} names={names} />
    </section>
  );
}

function Landings({ state, names }: SectionProps): ReactNode {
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

interface StatsPanelProps {
  readonly state: DartsState;
  readonly players: readonly TablePlayer[];
}

/** The match in figures and pictures, live and after. */
export default function StatsPanel({ state, players }: StatsPanelProps): ReactNode {
  const names = players.map(({ name }) => name);
  const wasAimed = state.options.throws !== 'board' && state.history.length > 0;
  return (
    <div className={styles.panel}>
      <StatsTable state={state} names={names} />
      {state.phase === 'over' && wasAimed && <ChoicesAndLuck state={state} names={names} />}
      <Race state={state} names={names} />
      <Landings state={state} names={names} />
    </div>
  );
}
