import { allVisits, type DartsState, legName } from '@taproom/rules/darts';
import { type ReactNode, useState } from 'react';
import type { TablePlayer } from '../../../game-module.ts';
import { Landings } from '../../match/stats/landings.tsx';
import styles from '../../match/stats/stats-panel.module.css';
import { ChoicesAndLuck } from './choices-and-luck.tsx';
import { raceOf } from './race.ts';
import { RaceChart } from './race-chart.tsx';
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
