import { type EndgameTurn, type ScoredMove, toBrackets, type Verdict } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import { PlayRow, samePlay } from '../solver/play-row.tsx';
import { MoveRow } from './move-row.tsx';

/** Moves to show on a turn's board, one after another. `row` names the row that asked for them. */
export interface Preview {
  readonly row: string;
  readonly moves: readonly ScoredMove['move'][];
}

/** What a list of moves needs in order to preview them. */
export interface Previewing {
  readonly preview: Preview | null;
  onPreview(preview: Preview): void;
}

function asMove(turn: EndgameTurn): ScoredMove['move'] {
  return 'pass' in turn ? { type: 'pass' } : { type: 'play', at: turn.at, word: turn.word };
}

/** What was there on a turn: the strongest plays, or in an endgame the best line. */
export function BestMoves({ verdict, preview, onPreview }: Previewing & { readonly verdict: Verdict }): ReactNode {
  const { plays, exchange, missedBingo, endgame } = verdict;
  if (endgame) {
    return (
      <ol aria-label="Best line">
        {endgame.line.map((turn, at) => (
          <MoveRow
            key={at}
            move={asMove(turn)}
            detail={at === 0 ? 'the best move' : at % 2 === 1 ? "the opponent's answer" : 'and then'}
            figure={'pass' in turn ? '' : turn.score}
            previewed={preview?.row === `line ${at}`}
            onPreview={() => onPreview({ row: `line ${at}`, moves: endgame.line.slice(0, at + 1).map(asMove) })}
          />
        ))}
      </ol>
    );
  }
  const listed = missedBingo && !plays.some((play) => samePlay(play, missedBingo)) ? [...plays, missedBingo] : plays;
  return (
    <>
      {exchange && (
        <p>
          Exchanging <b>{toBrackets(exchange.tiles)}</b> was stronger than any play ({exchange.strength.toFixed(1)}).
        </p>
      )}
      <ol aria-label="Best plays">
        {listed.map((play) => {
          const row = `${play.at} ${play.word}`;
          return (
            <PlayRow
              key={row}
              play={play}
              showStrength
              previewed={preview?.row === row}
              onPreview={() => onPreview({ row, moves: [asMove(play)] })}
            />
          );
        })}
      </ol>
    </>
  );
}
