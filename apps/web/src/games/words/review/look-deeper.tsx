import { type DeeperLook, type PastTurn, toBrackets, type Verdict } from '@taproom/rules/words';
import { type ReactNode, useState } from 'react';
import { simulateTurn } from '../solver/solve.ts';
import { useTileSet } from '../tile-set-context.ts';
import type { Previewing } from './best-moves.tsx';
import { MoveRow } from './move-row.tsx';
import styles from './review.module.css';
import { percent, signed } from './wording.ts';

/** Outlives the turn's detail, so that a turn is simulated once. */
const known = new WeakMap<PastTurn, DeeperLook>();

interface LookDeeperProps extends Previewing {
  readonly turn: PastTurn;
  readonly verdict: Verdict;
  /** Searches the turn's endgame for longer. */
  onDeepen(): Promise<void>;
}

/** Simulates a turn on request, or in an endgame that is not yet solved, searches for longer. */
export function LookDeeper({ turn, verdict: { endgame }, preview, onPreview, onDeepen }: LookDeeperProps): ReactNode {
  const { language } = useTileSet();
  const [work, setWork] = useState<{ readonly share?: number } | 'failed' | null>(null);
  const look = known.get(turn);
  const isSolo = turn.situation.scores.length === 1;
  const start = (): void => {
    setWork(endgame ? {} : { share: 0 });
    // Progress comes by another channel than the answer, and so may arrive after it.
    const onProgress = (share: number): void => setWork((now) => (now && now !== 'failed' ? { share } : now));
    const job = endgame ? onDeepen() : simulateTurn(language, turn, onProgress).then((found) => known.set(turn, found));
    job.then(
      () => setWork(null),
      () => setWork('failed'),
    );
  };

  if (endgame?.exact) return null;
  if (look) {
    return (
      <>
        <p className="hint">
          {isSolo ? 'The score' : 'The win chance'} after each move, over random deals of the unseen tiles:
        </p>
        <ol aria-label="Simulated moves">
          {look.map(({ move, score, leave, chance, spread, wasPlayed }, at) => (
            <MoveRow
              key={at}
              move={move}
              detail={[
                wasPlayed && 'as played',
                `scores ${score}`,
                leave && `keeps ${toBrackets(leave)}`,
                !isSolo && `lead ${signed(spread)}`,
              ]
                .filter(Boolean)
                .join(' · ')}
              figure={isSolo ? Math.round(spread) : percent(chance)}
              previewed={preview?.row === `simulated ${at}`}
              onPreview={() => onPreview({ row: `simulated ${at}`, moves: [move] })}
            />
          ))}
        </ol>
      </>
    );
  }
  if (work && work !== 'failed') {
    return (
      <label className={styles.progress}>
        Looking deeper… <progress value={work.share} />
      </label>
    );
  }
  return (
    <>
      {work && (
        <p className="refusal" role="alert">
          The search didn't load. Check your connection.
        </p>
      )}
      <button type="button" className="button" onClick={start}>
        Look deeper
      </button>
    </>
  );
}
