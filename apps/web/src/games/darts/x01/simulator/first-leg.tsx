import { aimLabel, bedLabel, pickInWords, type SimulatedBullOff, type SimulatedDart } from '@taproom/rules/darts';
import { type ReactNode, useState } from 'react';
import { nameOf } from '../../../../ui/names.ts';
import { MarkedName } from '../../match/stats/seat-mark.tsx';
import styles from './simulator.module.css';
import type { LegLog } from './worker.ts';

interface FirstLegProps extends LegLog {
  readonly names: readonly string[];
}

/** A leg between players who can hardly hit the board runs to thousands of darts. */
const MOST_SHOWN = 900;

function inVisits(darts: readonly SimulatedDart[]): (SimulatedDart & { readonly order: number })[][] {
  const visits: ReturnType<typeof inVisits> = [];
  for (const [order, dart] of darts.entries()) {
    const visit = visits.at(-1);
    if (visit && dart.thrown > 0) visit.push({ ...dart, order });
    else visits.push([{ ...dart, order }]);
  }
  return visits;
}

function LegTable({ darts, names }: Omit<FirstLegProps, 'bullOffs'>): ReactNode {
  return (
    <table className={styles.leg} aria-label="The first leg">
      <thead>
        <tr>
          {['Player', 'Aim', 'Hit', 'Left'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {inVisits(darts).map((visit) => (
        <tbody key={visit[0]?.order}>
          {visit.map(({ order, seat, aim, hit, remaining, bust }, index) => (
            <tr key={order}>
              {index === 0 && (
                <th scope="rowgroup" rowSpan={visit.length}>
                  <MarkedName seat={seat} name={names[seat] ?? ''} />
                </th>
              )}
              <td>{aimLabel(aim)}</td>
              <td>{bedLabel(hit)}</td>
              <td className={bust ? 'refusal' : undefined}>
                {bust ? `Bust, ${remaining}` : remaining || <b>Game shot</b>}
              </td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

function BullOff({
  bullOff,
  names,
}: {
  readonly bullOff?: SimulatedBullOff;
  readonly names: readonly string[];
}): ReactNode {
  if (!bullOff) return null;
  const { rounds, winner, by, isDecider } = bullOff;
  const players = names.map((name) => ({ name }));
  return (
    <div className={styles.bullOff}>
      {rounds.map((throws, round) => (
        <p key={round} className="hint">
          {round === 0 ? 'For the bull: ' : 'A tie, so again: '}
          {throws.map(({ seat, distance }) => `${nameOf(players, seat)}: ${distance.toFixed(1)} mm`).join(' · ')}
        </p>
      ))}
      <p>{pickInWords(nameOf(players, winner), by, isDecider)}</p>
    </div>
  );
}

/** Nearest the bull, and each aim, hit and remaining score of a run's first leg, drawn only once it is opened. */
export function FirstLeg({ darts, bullOffs, names }: FirstLegProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="card" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className={styles.summary}>The first leg, dart by dart</summary>
      <BullOff bullOff={bullOffs.find(({ isDecider }) => !isDecider)} names={names} />
      {isOpen && <LegTable darts={darts.slice(0, MOST_SHOWN)} names={names} />}
      {darts.length > MOST_SHOWN && <p className="hint">{`The first ${MOST_SHOWN} of ${darts.length} darts.`}</p>}
      <BullOff bullOff={bullOffs.find(({ isDecider }) => isDecider)} names={names} />
    </details>
  );
}
