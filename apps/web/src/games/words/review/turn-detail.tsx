import { type FoundPlay, layWord, type PastTurn, toBrackets, type Verdict } from '@taproom/rules/words';
import { type ReactNode, useState } from 'react';
import { WordsBoard } from '../board.tsx';
import { toFragment } from '../helper/fragment.ts';
import { PlayRow, samePlay } from '../solver/play-row.tsx';
import { useTileSet } from '../tile-set-context.ts';
import styles from './review.module.css';

function describeLoss({ pointsMissed, strengthMissed }: Verdict): string {
  const points = pointsMissed === 1 ? '1 point' : `${pointsMissed} points`;
  if (strengthMissed === 0) {
    return pointsMissed === 0 ? 'Nothing was better.' : `The strongest move, though it passed up ${points}.`;
  }
  const score = pointsMissed === 0 ? 'Nothing scored more' : `It scored ${points} less than the top play`;
  return `Gave up ${strengthMissed.toFixed(1)} in strength. ${score}.`;
}

/** One turn's board and rack, with the plays that were there. */
export function TurnDetail({
  turn,
  verdict,
}: {
  readonly turn: PastTurn;
  readonly verdict: Verdict | undefined;
}): ReactNode {
  const { board, rack, isRackWhole, placements } = turn;
  const [previewed, setPreviewed] = useState<FoundPlay | null>(null);
  const { language } = useTileSet();
  const laid = previewed && layWord(board, previewed);
  const gap = rack ? `Only part of this rack was recorded (${toBrackets(rack)})` : 'This rack was not recorded';
  return (
    <div className={styles.detail}>
      {!isRackWhole && <p className="hint">{gap}, so the turn is not judged.</p>}
      {isRackWhole && (
        <p>
          Rack <b>{toBrackets(rack)}</b>. {verdict ? describeLoss(verdict) : 'Looking for plays…'}
        </p>
      )}
      {verdict && (
        <>
          <div className={styles.board}>
            <WordsBoard board={board} draft={laid?.ok ? laid.value : placements} labels />
          </div>
          {verdict.exchange && (
            <p>
              Exchanging <b>{toBrackets(verdict.exchange.tiles)}</b> was stronger than any play (
              {verdict.exchange.strength.toFixed(1)}).
            </p>
          )}
          <ol aria-label="Best plays">
            {verdict.plays.map((play) => (
              <PlayRow
                key={`${play.at} ${play.word}`}
                play={play}
                showStrength
                previewed={samePlay(play, previewed)}
                onPreview={() => setPreviewed(play)}
              />
            ))}
          </ol>
        </>
      )}
      <div className="cluster">
        {previewed && (
          <button type="button" className="button small" onClick={() => setPreviewed(null)}>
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
