import { layWord, type PastTurn, type Placement, place, toBrackets, type Verdict } from '@taproom/rules/words';
import { type ReactNode, useState } from 'react';
import { WordsBoard } from '../board.tsx';
import { toFragment } from '../helper/fragment.ts';
import { useTileSet } from '../tile-set-context.ts';
import { BestMoves, type Preview } from './best-moves.tsx';
import { LookDeeper } from './look-deeper.tsx';
import styles from './review.module.css';
import { TryAgain } from './try-again.tsx';
import { describeLoss } from './wording.ts';

/** The turns whose answers have been asked for. They stay shown when the turn is opened again. */
const revealed = new WeakSet<PastTurn>();

/** The board with all but the last of some moves on it, and the last one's tiles. */
function laidOut(start: string, { moves }: Preview): { board: string; draft: readonly Placement[] } {
  let [board, draft]: [string, readonly Placement[]] = [start, []];
  for (const move of moves) {
    board = place(board, draft);
    const laid = move.type === 'play' ? layWord(board, move) : null;
    draft = laid?.ok ? laid.value : [];
  }
  return { board, draft };
}

interface TurnDetailProps {
  readonly turn: PastTurn;
  readonly verdict: Verdict | undefined;
  onDeepen(): Promise<void>;
}

/** One turn's board and rack. Where there was a better move, it is offered to be found before it is shown. */
export function TurnDetail({ turn, verdict, onDeepen }: TurnDetailProps): ReactNode {
  const { board, rack, isRackWhole, placements } = turn;
  const [preview, setPreview] = useState<Preview | null>(null);
  const [stage, setStage] = useState<'hidden' | 'trying' | 'shown'>(revealed.has(turn) ? 'shown' : 'hidden');
  const { language } = useTileSet();
  const reveal = (): void => {
    revealed.add(turn);
    setStage('shown');
  };
  // Only a play can be tried, so there is nothing to look for if an exchange or a pass was best.
  const isBestAPlay = verdict?.endgame ? !('pass' in (verdict.endgame.line[0] ?? {})) : !verdict?.exchange;
  const isHidden = stage !== 'shown' && isBestAPlay && !!verdict?.strengthMissed;
  const gap = rack ? `Only part of this rack was recorded (${toBrackets(rack)})` : 'This rack was not recorded';
  return (
    <div className={styles.detail}>
      {!isRackWhole && <p className="hint">{gap}, so the turn is not judged.</p>}
      {isRackWhole && (
        <p>
          Rack <b>{toBrackets(rack)}</b>. {verdict ? describeLoss(turn, verdict) : 'Looking for plays…'}
        </p>
      )}
      {isHidden && (
        <div className={styles.offers}>
          <button type="button" className="button primary" onClick={() => setStage('trying')}>
            Try again
          </button>
          <button type="button" className="button" onClick={reveal}>
            Show the best
          </button>
        </div>
      )}
      {verdict && (
        <div className={styles.board}>
          <WordsBoard {...(preview ? laidOut(board, preview) : { board, draft: placements })} labels />
        </div>
      )}
      {verdict && !isHidden && (
        <>
          <BestMoves verdict={verdict} preview={preview} onPreview={setPreview} />
          <LookDeeper turn={turn} verdict={verdict} preview={preview} onPreview={setPreview} onDeepen={onDeepen} />
        </>
      )}
      {verdict && stage === 'trying' && (
        <TryAgain turn={turn} verdict={verdict} onReveal={reveal} onClose={() => setStage('hidden')} />
      )}
      <div className="cluster">
        {preview && (
          <button type="button" className="button small" onClick={() => setPreview(null)}>
            As played
          </button>
        )}
        <a
          className="button small"
          target="_blank"
          rel="noreferrer"
          href={`/words/helper#${toFragment({ language, board, rack, dealt: false })}`}
        >
          Open in the helper
        </a>
      </div>
    </div>
  );
}
