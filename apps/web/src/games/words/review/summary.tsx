import { accuracyOf, type PastTurn, type Verdict } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import { PlayerName, seatColour } from '../../../ui/player-name.tsx';
import type { TablePlayer } from '../../game-module.ts';
import styles from './review.module.css';
import { percent } from './wording.ts';

function Totals({ verdicts }: { readonly verdicts: readonly Verdict[] }): ReactNode {
  if (verdicts.length === 0) return <td colSpan={4}>no turns judged</td>;
  const sum = (field: 'pointsMissed' | 'strengthMissed'): number =>
    Math.round(verdicts.reduce((total, verdict) => total + verdict[field], 0));
  return (
    <>
      <td>
        <b>{percent(accuracyOf(verdicts))}</b>
      </td>
      <td>
        {verdicts.filter(({ strengthMissed }) => strengthMissed === 0).length}/{verdicts.length}
      </td>
      <td>{sum('pointsMissed')}</td>
      <td>{sum('strengthMissed')}</td>
    </>
  );
}

interface SummaryProps {
  readonly players: readonly TablePlayer[];
  readonly turns: readonly PastTurn[];
  readonly verdicts: readonly (Verdict | undefined)[];
}

/** Each player's accuracy, and what they gave up, over the turns judged so far. */
export function Summary({ players, turns, verdicts }: SummaryProps): ReactNode {
  return (
    <table className={styles.summary} aria-label="Summary">
      <thead>
        <tr>
          <td />
          <th scope="col">Accuracy</th>
          <th scope="col">Best moves</th>
          <th scope="col">Points missed</th>
          <th scope="col">Strength given up</th>
        </tr>
      </thead>
      <tbody>
        {[...players.entries()].map(([seat, player]) => (
          <tr key={seat}>
            <th scope="row" style={{ borderLeftColor: seatColour(seat) }}>
              <PlayerName player={player} />
            </th>
            <Totals
              verdicts={verdicts.flatMap((verdict, at) => (verdict && turns[at]?.seat === seat ? [verdict] : []))}
            />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
