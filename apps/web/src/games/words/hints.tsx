import { spell, toBrackets, type WrittenPlay } from '@taproom/rules/words';
import { type ReactNode, useEffect, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import styles from './pickers.module.css';
import { solve } from './solver/solve.ts';
import { useTileSet } from './tile-set-context.ts';

const PLAYS_LISTED = 6;

type Plays = Awaited<ReturnType<typeof solve>>['plays'];

interface HintsProps {
  readonly board: string;
  readonly rack: string;
  onTry(play: WrittenPlay): void;
  onPlay(play: WrittenPlay): void;
  onClose(): void;
}

/** The highest-scoring plays, each to try on the board or to play at once. */
export function Hints({ board, rack, onTry, onPlay, onClose }: HintsProps): ReactNode {
  const [plays, setPlays] = useState<Plays | 'searching' | 'failed'>('searching');
  const { language } = useTileSet();
  useEffect(() => {
    solve(language, board, rack, { top: PLAYS_LISTED, by: 'score', polite: true }).then(
      (found) => setPlays(found.plays),
      () => setPlays('failed'),
    );
  }, [language, board, rack]);
  return (
    <Dialog title="Best plays" onClose={onClose}>
      <p className="hint" role="status">
        {plays === 'searching' && 'Searching…'}
        {plays === 'failed' && "Can't fetch the word list. Close this and try again."}
        {typeof plays === 'object' &&
          (plays.length > 0 ? 'Everyone can see that you used a hint.' : 'These tiles make no play. Exchange or pass.')}
      </p>
      {typeof plays === 'object' && (
        <ol className={styles.hints}>
          {plays.map(({ at, word, score, leave }) => (
            <li key={at + word}>
              <p>
                <b>{spell(word)}</b>
                <small>
                  {at} · {leave ? `keeps ${toBrackets(leave)}` : 'uses every tile'}
                </small>
              </p>
              <strong>{score}</strong>
              <button
                type="button"
                className="button small"
                aria-label={`Try ${spell(word)} at ${at}`}
                onClick={() => onTry({ at, word })}
              >
                Try
              </button>
              <button
                type="button"
                className="button small primary"
                aria-label={`Play ${spell(word)} at ${at}`}
                onClick={() => onPlay({ at, word })}
              >
                Play
              </button>
            </li>
          ))}
        </ol>
      )}
    </Dialog>
  );
}
