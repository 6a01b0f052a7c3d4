import { findRegular, type Seat } from '@taproom/rules';
import type { CSSProperties, ReactNode } from 'react';
import type { Phrases } from '../../games/game-module.ts';
import { DialogButton } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { isolate } from '../../ui/names.ts';
import { PlayerName, paletteColour, seatColour } from '../../ui/player-name.tsx';
import { lineOf } from '../game-line.ts';
import { nextToPlay } from '../next-to-play.ts';
import { MemberSheet } from '../on-demand.ts';
import { mayClaim } from '../seat-offers.tsx';
import { playerAt, type Session, useSession } from '../session.ts';
import styles from './party.module.css';

function seatNotes({ room, module }: Session, { name, owner, bot, open, options }: Seat): Phrases {
  if (open) return ['for whoever follows the link'];
  const isBot = owner === null;
  return [
    isBot && module.rules.botLevels.find(({ id }) => id === bot)?.label,
    ...(module.describeSeat?.(options, { name, isBot, gameOptions: room.options }) ?? []),
  ];
}

function benchNotes(session: Session, member: Seat): Phrases {
  if (session.room.contest) return [];
  return [nextToPlay(session).includes(member) ? 'on next' : member.waiting ? 'waiting' : 'sitting out'];
}

/** One of the party. It is a button only for someone who can do something about them. */
export function MemberTile({ member }: { readonly member: Seat }): ReactNode {
  const session = useSession();
  const { room, you, presence, isHost } = session;
  const index = room.seats.indexOf(member);
  const isSeated = index >= 0;
  const ownColour = findRegular(room, member.regular)?.colour;
  const colour = isSeated ? seatColour(index) : ownColour === undefined ? 'var(--line)' : paletteColour(ownColour);
  const notes = lineOf([
    member.owner === you && 'you',
    member === room.seats.find(({ owner }) => owner === room.host) && 'host',
    ...(isSeated ? seatNotes(session, member) : benchNotes(session, member)),
  ]);
  const face = (
    <>
      <span className={styles.number} aria-hidden="true">
        {isSeated ? index + 1 : <Icon name="bench" />}
      </span>
      <span className={styles.who}>
        <PlayerName player={playerAt(member, presence)} />
        {notes && <small>{notes}</small>}
      </span>
    </>
  );
  const mayOpen = isHost || member.owner === you || (isSeated && mayClaim(member, session));
  return (
    <li style={{ '--seat': colour } as CSSProperties}>
      {mayOpen ? (
        <DialogButton
          title={isolate(member.name)}
          className={styles.tile}
          face={
            <>
              {face}
              <Icon name="more" />
            </>
          }
        >
          {(close) => <MemberSheet member={member} onDone={close} />}
        </DialogButton>
      ) : (
        <div className={styles.tile}>{face}</div>
      )}
    </li>
  );
}
