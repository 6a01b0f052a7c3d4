import { belongsHere, formatRoomCode, playedIn, viewerOf } from '@taproom/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { rememberResults } from '../device/memories.ts';
import { useWakeLock } from '../device/use-wake-lock.ts';
import { rememberRoom } from '../device/visits.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Icon, IconButton } from '../ui/icon.tsx';
import { TopBar, useTitle } from '../ui/page.tsx';
import { Stage } from '../ui/stage.tsx';
import { useWideScreen } from '../ui/use-wide-screen.ts';
import { handoverKey, onArrival } from './arrival.ts';
import { ConnectionNotice } from './connection-notice.tsx';
import { GameTable } from './game-table.tsx';
import { Invite } from './invite.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { TakeHandover } from './on-demand.ts';
import { Panel, type PanelTab } from './panel/panel.tsx';
import { useUnreadChat } from './panel/use-unread-chat.tsx';
import { Prompts } from './prompts.tsx';
import { FloatingReactions } from './reactions.tsx';
import styles from './room.module.css';
import { useSession } from './session.ts';
import { useTurnAlert } from './use-turn-alert.ts';

/** Keeps the home page's lists up to date, and does what the page came here to do. */
function useArrival(): void {
  const { room, you, act } = useSession();
  const { code, finishedGames } = room;
  const onTable = room.match?.id;
  const isPlaying = room.phase === 'playing' && viewerOf(room, you).length > 0;
  const stake = isPlaying ? 'playing' : belongsHere(room, you) ? 'member' : 'watched';
  useEffect(() => rememberRoom(code, stake), [code, stake]);
  useEffect(() => {
    for (const command of onArrival.get(code)?.(room) ?? []) void act(command);
    onArrival.delete(code);
  }, [code, room, act]);
  useEffect(() => {
    rememberResults({
      room: code,
      results: finishedGames,
      isOurs: (result) => result.id === onTable || playedIn(result, you),
    });
  }, [code, finishedGames, onTable, you]);
}

/** A joined room: the lobby or the table, with chat and people beside it or a tap away. */
export function RoomView(): ReactNode {
  const { room, module, presence } = useSession();
  const wide = useWideScreen();
  const handover = useLocationProperty(handoverKey);
  const [tab, setTab] = useState<PanelTab>('Chat');
  const [open, setOpen] = useState<'invite' | 'panel' | null>(null);
  const showsPanel = wide || open === 'panel';
  const unread = useUnreadChat(showsPanel && tab === 'Chat');
  const title = room.name
    ? `${room.name} · ${module.rules.title}`
    : `${module.rules.title} · ${formatRoomCode(room.code)}`;
  useTitle(useTurnAlert() ? `● Your turn · ${title}` : title);
  useWakeLock(room.phase === 'playing' && room.pace === 'live');
  useArrival();

  const showTab = (next: PanelTab): void => {
    setTab(next);
    if (!wide) setOpen('panel');
  };
  const panel = <Panel tab={tab} unread={unread} onTab={setTab} onDone={() => setOpen(null)} />;
  const bar = (
    <TopBar crowded>
      {room.name && room.match && <bdi className={styles.roomName}>{room.name}</bdi>}
      <button
        type="button"
        className={`button small ${styles.code}`}
        title="Invite friends"
        onClick={() => setOpen('invite')}
      >
        <Icon name={room.guestList ? 'lock' : 'link'} />
        <span className="visually-hidden">{room.guestList ? 'Locked room' : 'Invite friends to room'}</span>
        {formatRoomCode(room.code)}
      </button>
      <button type="button" className={`button quiet ${styles.counter}`} onClick={() => showTab('People')}>
        <Icon name="eye" /> {presence.spectators} <span className="visually-hidden">watching</span>
      </button>
      {!wide && (
        <>
          <span className={styles.unread} data-unread={unread || undefined}>
            <IconButton
              icon="chat"
              label={unread ? `Chat, ${unread} unread` : 'Chat'}
              onClick={() => showTab('Chat')}
            />
          </span>
          <IconButton icon="menu" label="Room menu" onClick={() => showTab('Room')} />
        </>
      )}
    </TopBar>
  );
  return (
    <Stage bar={bar} aside={wide && panel}>
      <h1 className="visually-hidden">{title}</h1>
      <ConnectionNotice />
      <Prompts />
      {room.match ? <GameTable key={room.match.id} match={room.match} /> : <Lobby />}
      {open === 'invite' && (
        <Dialog title="Invite friends" onClose={() => setOpen(null)}>
          <Invite />
        </Dialog>
      )}
      {open === 'panel' && !wide && (
        <Dialog title={title} tall onClose={() => setOpen(null)}>
          {panel}
        </Dialog>
      )}
      {handover && <TakeHandover handover={handover} />}
      <FloatingReactions />
    </Stage>
  );
}
