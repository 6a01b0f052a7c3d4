import {
  type Match,
  MISSES_TO_RESIGN,
  type MoveNote,
  openSeatOf,
  personOnTurn,
  turnDeadline,
  viewerOf,
} from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { whenInWords } from '../../ui/dates.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { isolate } from '../../ui/names.ts';
import { Invite } from '../invite.tsx';
import { Prompt } from '../prompt.tsx';
import { useSession } from '../session.ts';
import { AfterMove, TellOfTurn } from './after-move.tsx';
import styles from './days.module.css';
import { NextGame } from './next-game.tsx';
import { useNews } from './use-news.ts';

/** As many moves as fit above the board on a phone. The rest are under Moves. */
const MOVES_SHOWN = 3;

function News({
  match,
  moves,
  onDismiss,
}: {
  readonly match: Match;
  readonly moves: readonly MoveNote[];
  onDismiss(): void;
}): ReactNode {
  const told = moves
    .slice(-MOVES_SHOWN)
    .map(
      ({ seat, text, byStandIn }) =>
        `${isolate(match.seats[seat]?.name ?? '')}${byStandIn ? "'s stand-in" : ''} ${text}`,
    );
  const earlier = moves.length > MOVES_SHOWN ? '… ' : '';
  return (
    <Prompt text={`Since you last looked: ${earlier}${told.join('; ')}.`}>
      <IconButton icon="close" label="Seen it" look="quiet small" onClick={onDismiss} />
    </Prompt>
  );
}

function SendLink(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button small primary" onClick={() => setOpen(true)}>
        Send the link
      </button>
      {isOpen && (
        <Dialog title="Whoever opens this takes the seat" onClose={() => setOpen(false)}>
          <Invite />
        </Dialog>
      )}
    </>
  );
}

function Deadline({ match }: { readonly match: Match }): ReactNode {
  const { client, room, you } = useSession();
  const turn = match.standing.turn;
  const seat = match.seats[turn ?? -1];
  if (turn === null || !seat) return <p />;
  if (seat.open) return <p>Waiting for someone to take the open seat.</p>;
  const isOwn = personOnTurn(room) === you;
  const deadline = turnDeadline(room);
  if (deadline === null) return <p>{isOwn ? 'Move when you like.' : `Waiting for ${isolate(seat.name)}.`}</p>;
  const time = client.clock.time();
  const due = deadline + time - client.clock.now();
  const isLastChance = match.missed[turn] === MISSES_TO_RESIGN - 1;
  return (
    <p data-urgent={isLastChance}>
      {isOwn ? 'Move' : `${isolate(seat.name)} has`} {isOwn ? 'by' : 'until'}{' '}
      <time dateTime={new Date(due).toISOString()}>{whenInWords(due, time)}</time>
      {isLastChance && (isOwn ? ', or you resign' : ', or resigns')}.
    </p>
  );
}

/** Above the table in a game over days: what has happened, the deadline, and what to do while waiting. */
export default function DaysBar({ match }: { readonly match: Match }): ReactNode {
  const { room, you } = useSession();
  const [news, dismiss] = useNews(match);
  const isPlayer = viewerOf(room, you).length > 0;
  const isWaiting = isPlayer && personOnTurn(room) !== you;
  return (
    <>
      {news.length > 0 && <News match={match} moves={news} onDismiss={dismiss} />}
      <AfterMove match={match} />
      {room.phase === 'playing' && (
        <div className={styles.bar}>
          <Deadline match={match} />
          {isWaiting && openSeatOf(room) && <SendLink />}
          {isWaiting && <TellOfTurn match={match} />}
          {isWaiting && <NextGame />}
        </div>
      )}
      {room.phase === 'finished' && isPlayer && (
        <div className={styles.bar}>
          <NextGame />
        </div>
      )}
    </>
  );
}
