import {
  type DuplicateEvent,
  type DuplicateMove,
  type DuplicateState,
  isBingo,
  packed,
  REVEAL_MS,
  spell,
  tileSetOf,
} from '@taproom/rules/words';
import { type ReactNode, useEffect, useState } from 'react';
import { Shout } from '../../../ui/shout.tsx';
import type { TableProps } from '../../game-module.ts';
import { nameBlank, takeBack, unnamedBlank } from '../draft.ts';
import { BlankPicker } from '../pickers.tsx';
import { Playfield } from '../playfield.tsx';
import { Rack, ShownRack } from '../rack.tsx';
import styles from '../table.module.css';
import { TileSetContext } from '../tile-set-context.ts';
import { RecallOrShuffle, Tool } from '../tools.tsx';
import { useDrag } from '../use-drag.ts';
import { useKeys } from '../use-keys.ts';
import { RevealShow } from './reveal.tsx';
import { Standings } from './standings.tsx';
import { Outcome, Status } from './status.tsx';
import { useRound } from './use-round.ts';

type Props = TableProps<DuplicateState, DuplicateMove, DuplicateEvent>;

/** A game of Duplicate, live or in a replay. */
export function Table(props: Props): ReactNode {
  return (
    <TileSetContext value={tileSetOf(props.state)}>
      <PackedTable {...props} state={packed(props.state)} />
    </TileSetContext>
  );
}

/** Whether a round has closed in the last few seconds while we watched, and a way to end its show early. */
function useShow(roundsClosed: number): [isOn: boolean, close: () => void] {
  const [seen, setSeen] = useState(roundsClosed);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(roundsClosed), REVEAL_MS);
    return () => clearTimeout(timer);
  }, [roundsClosed]);
  return [roundsClosed > seen, () => setSeen(roundsClosed)];
}

/** From here down, a tile is one character. */
function PackedTable({ state, players, live, footer }: Props): ReactNode {
  const { board, reveals, winners } = state;
  const round = useRound(state, live);
  const drag = useDrag(round, board);
  useKeys(tileSetOf(state), round, board, drag.boardRef);
  const [hasJustClosed, closeShow] = useShow(reveals.length);
  const isShowing = live ? hasJustClosed && round.placements.length === 0 : state.deadline === null && !winners;
  const last = reveals.at(-1);
  const blank = unnamedBlank(round.draft);
  const isPlaying = round.seat !== undefined;
  return (
    <div className={styles.table}>
      <Standings state={state} players={players} own={live?.seats ?? []} />
      <Playfield board={board} marked={last?.best.placements} turn={round} drag={drag}>
        {hasJustClosed && last && isBingo(last.best) && last.plays.some((play) => play?.score === last.best.score) && (
          <Shout
            key={reveals.length}
            text="Bingo!"
            caption={`${spell(last.best.word.toUpperCase())} for ${last.best.score}`}
          />
        )}
      </Playfield>
      {winners ? (
        <Outcome state={state} players={players} />
      ) : (
        <Status state={state} players={players} round={round} now={live?.now ?? null} />
      )}
      {isPlaying ? (
        <Rack turn={round} drag={drag} board={board} />
      ) : (
        !winners && <ShownRack tiles={state.rack} owner="Everyone" />
      )}
      <div className={styles.controls}>
        {isPlaying && (
          <div key={`${reveals.length} ${round.seat}`} className={styles.moves}>
            <RecallOrShuffle turn={round} />
            <Tool icon="pass" label="Pass" disabled={!round.pass} onClick={() => round.pass?.()} />
            <button type="button" className="button primary" disabled={!round.submit} onClick={() => round.submit?.()}>
              {round.isDraftIn ? 'Handed in' : 'Play'} {round.play?.ok && <strong>{round.play.value.score}</strong>}
            </button>
          </div>
        )}
        {footer}
      </div>
      {isShowing && last && (
        <RevealShow
          key={reveals.length}
          reveal={last}
          players={players}
          onClose={live?.seats.length ? closeShow : null}
          isLive={live !== null}
        />
      )}
      {blank && (
        <BlankPicker
          onPick={(letter) => round.edit((draft) => nameBlank(draft, letter))}
          onClose={() => round.edit((draft) => takeBack(draft, blank.id))}
        />
      )}
    </div>
  );
}
