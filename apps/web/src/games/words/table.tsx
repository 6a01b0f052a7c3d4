import {
  HIDDEN,
  isBingo,
  packed,
  playsOnBoard,
  spell,
  tileSetOf,
  type WordsEvent,
  type WordsMove,
  type WordsState,
} from '@taproom/rules/words';
import type { ReactNode } from 'react';
import { Countdown } from '../../ui/countdown.tsx';
import { nameOf } from '../../ui/names.ts';
import { ScrollArea } from '../../ui/scroll-area.tsx';
import { Shout } from '../../ui/shout.tsx';
import { useIsFresh } from '../../ui/use-is-fresh.ts';
import type { TableProps } from '../game-module.ts';
import { Actions } from './actions.tsx';
import { settlement, spokenNews } from './commentary.ts';
import { nameBlank, takeBack, unnamedBlank } from './draft.ts';
import { BlankPicker } from './pickers.tsx';
import { Playfield } from './playfield.tsx';
import { Rack, RackCover, ShownRack } from './rack.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { result, Settlement, Status } from './status.tsx';
import styles from './table.module.css';
import { TileSetContext } from './tile-set-context.ts';
import { BagButton, BagCount, Unseen } from './unseen.tsx';
import { useDrag } from './use-drag.ts';
import { useKeys } from './use-keys.ts';
import { useTurn } from './use-turn.ts';

type Props = TableProps<WordsState, WordsMove, WordsEvent>;

/** A game of Words, live or in a replay. */
export function Table(props: Props): ReactNode {
  return (
    <TileSetContext value={tileSetOf(props.state)}>
      <PackedTable {...props} state={packed(props.state)} />
    </TileSetContext>
  );
}

/** From here down, a tile is one character. */
function PackedTable({ state, players, live, footer }: Props): ReactNode {
  const turn = useTurn(state, live);
  const drag = useDrag(turn, state.board);
  useKeys(tileSetOf(state), turn, state.board, drag.boardRef);
  const plays = playsOnBoard(state);
  const last = plays.at(-1);
  const isFresh = useIsFresh(plays.length);
  const [seat] = turn.seats;
  const blank = unnamedBlank(turn.draft);
  const rackOnTurn = state.players[state.turn ?? 0]?.rack ?? '';
  const seen = live ? turn.rack : rackOnTurn;
  return (
    <div className={styles.table}>
      <Scoreboard state={state} players={players} now={live && (() => live.now())} />
      <Playfield board={state.board} marked={last?.placements} turn={turn} drag={drag}>
        {isFresh && last && isBingo(last) && (
          <Shout key={plays.length} text="Bingo!" caption={`${spell(last.word.toUpperCase())} for ${last.points}`} />
        )}
      </Playfield>
      {state.winners ? (
        <Settlement state={state} players={players} />
      ) : (
        <>
          <ScrollArea label="Unseen tiles" className={styles.unseen}>
            <Unseen state={state} seen={seen} />
          </ScrollArea>
          <Status state={state} players={players} turn={turn}>
            {live && live.deadline !== null && <Countdown deadline={live.deadline} now={() => live.now()} />}
            {live?.bigScreen === 'here' ? <BagCount state={state} /> : <BagButton state={state} seen={seen} />}
          </Status>
          {seat === undefined && (
            <ShownRack
              tiles={live ? HIDDEN.repeat(rackOnTurn.length) : rackOnTurn}
              owner={nameOf(players, state.turn ?? 0)}
            />
          )}
        </>
      )}
      {seat !== undefined &&
        (turn.isCovered ? (
          <RackCover key={seat} players={players} seat={seat} onLift={turn.uncover} />
        ) : (
          <Rack turn={turn} drag={drag} board={state.board} />
        ))}
      <div className={styles.controls}>
        {seat !== undefined && <Actions state={state} players={players} turn={turn} />}
        {footer}
      </div>
      {blank && (
        <BlankPicker
          onPick={(letter) => turn.edit((draft) => nameBlank(draft, letter))}
          onClose={() => turn.edit((draft) => takeBack(draft, blank.id))}
        />
      )}
      <p className="visually-hidden" aria-live="polite" aria-atomic>
        {state.winners
          ? [`${result(state, players)}.`, ...settlement(state, players)].join(' ')
          : spokenNews(state, players)}
      </p>
    </div>
  );
}
