import { type Endgame, spell, toBrackets, type WrittenPlay } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import rowStyles from '../solver/play-row.module.css';
import styles from './helper.module.css';
import type { EndgameSolving } from './use-endgame.ts';

/** The plays of a line, without its passes. */
export function playsOf(endgame: Endgame | null | undefined): WrittenPlay[] {
  return endgame?.line.flatMap((turn) => ('pass' in turn ? [] : [turn])) ?? [];
}

function verdict({ spread, exact }: Endgame): string {
  const points = Math.abs(spread) === 1 ? '1 point' : `${Math.abs(spread)} points`;
  const outcome = spread === 0 ? 'neither side gains' : `you ${spread > 0 ? 'gain' : 'lose'} ${points}`;
  return `${exact ? 'With best play by both' : 'In the best line so far'}, ${outcome} from here, counting the tiles left over.`;
}

interface EndgameLineProps {
  readonly solving: EndgameSolving;
  readonly previewed: WrittenPlay | undefined;
  onPreview(play: WrittenPlay): void;
  onPlay(play: WrittenPlay): void;
}

/** The best play by both sides to the end of the game. */
export function EndgameLine({ solving, previewed, onPreview, onPlay }: EndgameLineProps): ReactNode {
  const { opponent, endgame, status, searchAgain } = solving;
  const first = endgame?.line[0];
  return (
    <section className={styles.found} aria-label="Endgame">
      <header>
        <h2>Endgame</h2>
        {status === 'searching' || endgame?.exact ? (
          <span className="hint" role="status">
            {endgame?.exact ? 'Solved' : 'Searching…'}
          </span>
        ) : (
          <button type="button" className="button small" onClick={searchAgain}>
            {status === 'failed' ? 'Try again' : 'Search longer'}
          </button>
        )}
      </header>
      <p className="hint">
        In a game for two the bag is empty, and your opponent holds <b>{toBrackets(opponent)}</b>.{' '}
        {endgame && verdict(endgame)}
      </p>
      {status === 'failed' && (
        <p className="refusal" role="alert">
          The search didn't load. Check your connection.
        </p>
      )}
      <ol aria-label="Best line">
        {endgame?.line.map((turn, index) => {
          const who = index % 2 === 0 ? 'You' : 'Opponent';
          const play = 'pass' in turn ? null : turn;
          return (
            <li key={index} className={rowStyles.row}>
              <button
                type="button"
                className={rowStyles.play}
                disabled={!play}
                aria-pressed={play === previewed}
                onClick={() => play && onPreview(play)}
                onFocus={() => play && onPreview(play)}
              >
                <span className={rowStyles.at}>{play?.at}</span>{' '}
                <span className={rowStyles.word}>
                  <b>{play ? spell(play.word) : 'Pass'}</b> <small>{who}</small>
                </span>{' '}
                <span className={rowStyles.score}>{play?.score}</span>
              </button>
            </li>
          );
        })}
      </ol>
      {first && !('pass' in first) && (
        <button type="button" className="button" onClick={() => onPlay(first)}>
          Play {spell(first.word)}
        </button>
      )}
    </section>
  );
}
