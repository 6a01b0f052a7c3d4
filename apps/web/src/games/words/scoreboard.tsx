import { timeLeft, type WordsState } from '@taproom/rules/words';
import type { CSSProperties, ReactNode } from 'react';
import { formatClock, useTicking } from '../../ui/countdown.tsx';
import { Icon } from '../../ui/icon.tsx';
import { PlayerName, seatColour } from '../../ui/player-name.tsx';
import type { TablePlayer } from '../game-module.ts';
import styles from './scoreboard.module.css';

interface ScoreboardProps {
  readonly state: WordsState;
  readonly players: readonly TablePlayer[];
  /** Null in a replay, where the clocks stand at the start of the turn. */
  readonly now: (() => number) | null;
}

/** Each player's score, clock and hints used. */
export function Scoreboard({ state, players, now }: ScoreboardProps): ReactNode {
  useTicking(!!now && state.options.minutes !== null && state.turn !== null);
  return (
    <ol className={styles.scoreboard} aria-label="Scores" data-crowded={players.length > 2}>
      {players.map((player, seat) => {
        const hints = state.sheet.filter((line) => line.type === 'hint' && line.seat === seat).length;
        const left = timeLeft(state, seat, now?.() ?? state.turnStartedAt);
        return (
          <li
            key={seat}
            style={{ '--seat': seatColour(seat) } as CSSProperties}
            aria-current={state.turn === seat}
            data-won={state.winners?.includes(seat)}
            data-resigned={state.players[seat]?.resigned}
          >
            <PlayerName player={player} />
            <strong data-testid={`score-${seat}`}>{state.players[seat]?.score}</strong>
            <small>
              {hints > 0 && (
                <span role="img" aria-label={`Hints used: ${hints}`} title="Hints used">
                  <Icon name="hint" />
                  {hints}
                </span>
              )}
              {left !== null && (
                <span role="timer" aria-label={left < 0 ? 'Overtime' : 'Time left'} data-overtime={left < 0}>
                  {left < 0 && '−'}
                  {formatClock(Math.abs(left))}
                </span>
              )}
            </small>
          </li>
        );
      })}
    </ol>
  );
}
