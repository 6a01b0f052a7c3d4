import { type GameRecord, itemAt } from '@taproom/rules';
import {
  type Chances,
  chancesThrough,
  missingList,
  type PastTurn,
  tileSet,
  turningPoints,
  turnsOf,
  type Verdict,
  type WordsOptions,
  withEndgames,
} from '@taproom/rules/words';
import { type ReactNode, useState } from 'react';
import { seatColour } from '../../../ui/player-name.tsx';
import { useWideScreen } from '../../../ui/use-wide-screen.ts';
import type { ReviewProps } from '../../game-module.ts';
import { WordsBoard } from '../board.tsx';
import { TileSetContext } from '../tile-set-context.ts';
import { useLanguages } from '../use-languages.ts';
import { ChanceGraph } from './chance-graph.tsx';
import styles from './review.module.css';
import { Summary } from './summary.tsx';
import { TurnDetail } from './turn-detail.tsx';
import { useVerdicts } from './use-verdicts.ts';
import { describeMove } from './wording.ts';

/** From this much strength given up, a turn stands out. */
const COSTLY = 15;

const readings = new WeakMap<GameRecord, { readonly turns: PastTurn[]; readonly fitted: Chances }>();

function readingOf(record: GameRecord): { turns: PastTurn[]; fitted: Chances } {
  const known = readings.get(record);
  if (known) return known;
  const turns = turnsOf(record);
  const reading = { turns, fitted: chancesThrough(record, turns) };
  readings.set(record, reading);
  return reading;
}

function reveal(item: HTMLElement | null): void {
  item?.scrollIntoView({ block: 'start' });
}

function Mark({ turn, verdict }: { readonly turn: PastTurn; readonly verdict: Verdict | undefined }): ReactNode {
  if (!turn.isRackWhole) return <span className={styles.mark}>{turn.rack ? 'part rack' : 'no rack'}</span>;
  if (!verdict) return <span className={styles.mark}>…</span>;
  const missed = verdict.strengthMissed;
  const shortfall = missed >= COSTLY ? 'costly' : 'close';
  return (
    <span className={styles.mark} data-tone={missed === 0 ? 'best' : shortfall}>
      {missed === 0 ? 'best' : `−${missed.toFixed(verdict.endgame ? 0 : 1)}`}
    </span>
  );
}

/** What an annotator wrote after one event, and up to another. */
function Notes({ record, after = -1, until = Number.POSITIVE_INFINITY }: NotesProps): ReactNode {
  return record.notes?.map(
    ({ position, text }, at) =>
      position > after &&
      position <= until && (
        <p key={at} className={styles.note} dir="auto">
          {text}
        </p>
      ),
  );
}

interface NotesProps {
  readonly record: GameRecord;
  readonly after?: number;
  readonly until: number | undefined;
}

/** Who was winning through a game, and every turn beside the best moves that were there. */
export default function Review({ record, players, position, seek }: ReviewProps): ReactNode {
  const { turns, fitted } = readingOf(record);
  const set = tileSet((record.options as WordsOptions).language);
  const { verdicts, retry, deepen } = useVerdicts(set.language, turns);
  const isListMissing = useLanguages()?.includes(set.language) === false;
  const [open, setOpen] = useState<PastTurn | null>(null);
  const [hasSought, setSought] = useState(false);
  const isTableHidden = !useWideScreen();
  if (turns.length === 0) return <p className="hint">This game ended before anyone took a turn.</p>;

  const taken = turns.filter(({ index }) => index < position).length;
  const current = turns[taken - 1];
  const chances = withEndgames(fitted, turns, verdicts);
  const turning = turningPoints(chances);
  const missedBingos = turns.flatMap(({ seat }, at) => (verdicts[at]?.missedBingo ? [{ at, seat }] : []));
  const seekTurns = (count: number): void => {
    setSought(true);
    setOpen(null);
    seek((turns[count - 1]?.index ?? -1) + 1);
  };
  const turnButton = (turn: PastTurn, at: number, isInList: boolean): ReactNode => (
    <button
      type="button"
      className={styles.turn}
      style={{ borderLeftColor: seatColour(turn.seat) }}
      aria-expanded={turn === open}
      aria-current={isInList && turn === current}
      onClick={() => {
        setOpen(turn === open ? null : turn);
        seek(turn.index + 1);
      }}
    >
      <span>
        <small>
          <bdi>{itemAt(players, turn.seat).name}</bdi>
          {turning.includes(at) && <b> · turning point</b>}
          {verdicts[at]?.missedBingo && <b> · missed bingo</b>}
        </small>{' '}
        {describeMove(turn)}
      </span>{' '}
      <Mark turn={turn} verdict={verdicts[at]} />
    </button>
  );

  return (
    <TileSetContext value={set}>
      <div className="stack">
        {players.length > 1 && (
          <div className={styles.moment}>
            <ChanceGraph
              chances={chances}
              players={players}
              taken={taken}
              label={current ? `Turn ${taken}, ${describeMove(current)}` : 'The start'}
              turningPoints={turning}
              missedBingos={missedBingos}
              onSeek={seekTurns}
            />
            {current ? (
              turnButton(current, taken - 1, false)
            ) : (
              <p className="hint">Tap or drag the graph to move through the game.</p>
            )}
            {isTableHidden && hasSought && current && (
              <div className={styles.glance}>
                <WordsBoard board={current.board} draft={current.placements} />
              </div>
            )}
          </div>
        )}
        <Summary players={players} turns={turns} verdicts={verdicts} />
        <p className="hint">
          Strength is a play's score plus the worth of the tiles it keeps. Accuracy falls with the strength given up.
        </p>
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
        <Notes record={record} until={turns[0]?.index} />
        <ol aria-label="Turns" className={styles.turns}>
          {turns.map((turn, at) => (
            <li key={turn.index} ref={turn === open ? reveal : null}>
              {turnButton(turn, at, true)}
              {turn === open && <TurnDetail turn={turn} verdict={verdicts[at]} onDeepen={() => deepen(turn)} />}
              <Notes record={record} after={turn.index} until={turns[at + 1]?.index} />
            </li>
          ))}
        </ol>
      </div>
    </TileSetContext>
  );
}
