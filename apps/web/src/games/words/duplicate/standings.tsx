import type { DuplicateState } from '@taproom/rules/words';
import type { CSSProperties, ReactNode } from 'react';
import { bareNameOf } from '../../../ui/names.ts';
import { ShortName, seatColour } from '../../../ui/player-name.tsx';
import type { TablePlayer } from '../../game-module.ts';
import styles from './duplicate.module.css';
import { shareLabel } from './wording.ts';

const MOST_COLUMNS = 4;

interface StandingsProps {
  readonly state: DuplicateState;
  readonly players: readonly TablePlayer[];
  /** This device's seats. */
  readonly own: readonly number[];
}

/** Everyone, best first, with a tick for those whose play is in. */
export function Standings({ state, players, own }: StandingsProps): ReactNode {
  const ranked = [...state.players.entries()].sort(
    ([, a], [, b]) => Number(a.resigned) - Number(b.resigned) || b.score - a.score,
  );
  const columns = Math.ceil(ranked.length / Math.ceil(ranked.length / MOST_COLUMNS));
  return (
    <ol
      className={styles.standings}
      aria-label="Scores"
      style={{ '--columns': columns, '--seats': ranked.length } as CSSProperties}
    >
      {ranked.map(([seat, { score, entry, resigned }]) => {
        const isIn = state.deadline !== null && !resigned && (entry !== null || players[seat]?.kind !== 'person');
        const share = shareLabel(state, score);
        return (
          <li
            key={seat}
            style={{ '--seat': seatColour(seat) } as CSSProperties}
            data-own={own.includes(seat)}
            data-resigned={resigned}
          >
            <span className={styles.who}>
              <ShortName name={bareNameOf(players, seat)} />
            </span>
            {isIn && (
              <span className={styles.tick} role="img" aria-label="is in">
                ✓
              </span>
            )}
            <span className={styles.share} data-final={state.winners !== null}>
              {share} {share && <small>of best</small>}
            </span>
            <b data-testid={`score-${seat}`}>{score}</b>
          </li>
        );
      })}
    </ol>
  );
}
