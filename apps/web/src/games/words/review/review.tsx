import { type GameRecord, itemAt } from '@taproom/rules';
import {
  HIDDEN,
  missingList,
  type PastTurn,
  spell,
  tileSet,
  toBrackets,
  turnsOf,
  type Verdict,
  type WordsOptions,
} from '@taproom/rules/words';
import { type ReactNode, useState } from 'react';
import { PlayerName, seatColour } from '../../../ui/player-name.tsx';
import type { ReviewProps } from '../../game-module.ts';
import { TileSetContext } from '../tile-set-context.ts';
import { useLanguages } from '../use-languages.ts';
import styles from './review.module.css';
import { TurnDetail } from './turn-detail.tsx';
import { useVerdicts } from './use-verdicts.ts';

/** From this much strength given up, a turn stands out. */
const COSTLY = 15;

const turnsByRecord = new WeakMap<GameRecord, PastTurn[]>();

function reveal(item: HTMLElement | null): void {
  item?.scrollIntoView({ block: 'start' });
}

function describeMove({ move, withdrawn }: PastTurn): string {
  if (move.type === 'exchange')
    return `Exchanged ${move.tiles.includes(HIDDEN) ? move.tiles.length : toBrackets(move.tiles)}`;
  if (move.type === 'pass') return move.cause ? 'Ran out of time' : 'Passed';
  return `${move.at} ${spell(move.word)} ${withdrawn ? 'withdrawn' : move.score}`;
}

function Mark({ turn, verdict }: { readonly turn: PastTurn; readonly verdict: Verdict | undefined }): ReactNode {
  if (!turn.isRackWhole) return <span className={styles.mark}>{turn.rack ? 'part rack' : 'no rack'}</span>;
  if (!verdict) return <span className={styles.mark}>…</span>;
  const missed = verdict.strengthMissed;
  const shortfall = missed >= COSTLY ? 'costly' : 'close';
  return (
    <span className={styles.mark} data-tone={missed === 0 ? 'best' : shortfall}>
      {missed === 0 ? 'best' : `−${missed.toFixed(1)}`}
    </span>
  );
}

function Totals({ verdicts }: { readonly verdicts: readonly Verdict[] }): ReactNode {
  if (verdicts.length === 0) return <td colSpan={3}>no turns judged</td>;
  const sum = (field: 'pointsMissed' | 'strengthMissed'): number =>
    Math.round(verdicts.reduce((total, verdict) => total + verdict[field], 0));
  return (
    <>
      <td>
        {verdicts.filter(({ strengthMissed }) => strengthMissed === 0).length}/{verdicts.length}
      </td>
      <td>{sum('pointsMissed')}</td>
      <td>{sum('strengthMissed')}</td>
    </>
  );
}

/** Every turn of a game beside the best plays that were there. */
export default function Review({ record, players, position, seek }: ReviewProps): ReactNode {
  const turns = turnsByRecord.get(record) ?? turnsOf(record);
  turnsByRecord.set(record, turns);
  const set = tileSet((record.options as WordsOptions).language);
  const { verdicts, retry } = useVerdicts(set.language, turns);
  const isListMissing = useLanguages()?.includes(set.language) === false;
  const [open, setOpen] = useState<PastTurn | null>(null);
  const current = turns.findLast(({ index }) => index < position);
  const toggle = (turn: PastTurn): void => {
    setOpen(turn === open ? null : turn);
    seek(turn.index + 1);
  };
  if (turns.length === 0) return <p className="hint">This game ended before anyone took a turn.</p>;

  return (
    <div className="stack">
      <table className={styles.summary} aria-label="Summary">
        <thead>
          <tr>
            <td />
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
      <p className="hint">Strength is a play's score plus the worth of the tiles it keeps.</p>
      {isListMissing && (
        <p className="refusal" role="alert">
          {missingList(set.language)}
        </p>
      )}
      {retry && !isListMissing && (
        <button type="button" className="button danger" onClick={retry}>
          No word list. Try again
        </button>
      )}
      <ol aria-label="Turns" className={styles.turns}>
        {turns.map((turn, at) => (
          <li key={turn.index} ref={turn === open ? reveal : null}>
            <button
              type="button"
              className={styles.turn}
              style={{ borderLeftColor: seatColour(turn.seat) }}
              aria-expanded={turn === open}
              aria-current={turn === current}
              onClick={() => toggle(turn)}
            >
              <span>
                <small>
                  <bdi>{itemAt(players, turn.seat).name}</bdi>
                </small>{' '}
                {describeMove(turn)}
              </span>{' '}
              <Mark turn={turn} verdict={verdicts[at]} />
            </button>
            {turn === open && (
              <TileSetContext value={set}>
                <TurnDetail turn={turn} verdict={verdicts[at]} />
              </TileSetContext>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
