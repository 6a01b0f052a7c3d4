import { formatRoomCode } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { DialogButton } from '../ui/dialog.tsx';
import { Icon, IconButton } from '../ui/icon.tsx';
import { TopBar } from '../ui/page.tsx';
import { Invite } from './invite.tsx';
import type { PanelTab } from './panel/panel.tsx';
import { ReactionButtons } from './reactions.tsx';
import styles from './room.module.css';
import { useSession } from './session.ts';

interface RoomBarProps {
  /** Whether the panel stands beside the table, with its own tabs and reactions. */
  readonly hasPanel: boolean;
  readonly unread: number;
  onTab(tab: PanelTab): void;
  /** Puts that panel away; null while it has to stay. */
  readonly onHide: (() => void) | null;
}

/** The bar over a room: its code, who is watching, reactions, and the ways to the panel. */
export function RoomBar({ hasPanel, unread, onTab, onHide }: RoomBarProps): ReactNode {
  const { room, presence, ownSeats } = useSession();
  const [isReacting, setReacting] = useState(false);
  // In play, a spectator has them under the table.
  const offersReactions = !hasPanel && !!room.match && (ownSeats.length > 0 || room.phase === 'finished');
  return (
    <TopBar crowded>
      {room.name && room.match && <bdi className={styles.roomName}>{room.name}</bdi>}
      <DialogButton
        title="Invite friends"
        className={`button small ${styles.code}`}
        face={
          <>
            <Icon name={room.guestList ? 'lock' : 'link'} />
            <span className="visually-hidden">{room.guestList ? 'Locked room' : 'Invite friends to room'}</span>
            {formatRoomCode(room.code)}
          </>
        }
      >
        {() => <Invite />}
      </DialogButton>
      <button
        type="button"
        className={`button quiet ${styles.counter}`}
        data-crowded={offersReactions}
        onClick={() => onTab('People')}
      >
        <Icon name="eye" /> {presence.spectators} <span className="visually-hidden">watching</span>
      </button>
      {offersReactions && <IconButton icon="smile" label="React" onClick={() => setReacting(true)} />}
      {!hasPanel && (
        <>
          <span className={styles.unread} data-unread={unread || undefined}>
            <IconButton icon="chat" label={unread ? `Chat, ${unread} unread` : 'Chat'} onClick={() => onTab('Chat')} />
          </span>
          <IconButton icon="menu" label="Room menu" onClick={() => onTab('Room')} />
        </>
      )}
      {hasPanel && onHide && <IconButton icon="forward" label="Hide the panel" onClick={onHide} />}
      {offersReactions && isReacting && (
        <div className={styles.reactionBar}>
          <ReactionButtons onSent={() => setReacting(false)} />
          <IconButton icon="close" label="Close reactions" onClick={() => setReacting(false)} />
        </div>
      )}
    </TopBar>
  );
}
