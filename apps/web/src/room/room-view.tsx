import { belongsHere, formatRoomCode, playedIn, viewerOf } from '@taproom/rules';
import { type ReactNode, useEffect } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { rememberResults } from '../device/memories.ts';
import { useWakeLock } from '../device/use-wake-lock.ts';
import { rememberRoom } from '../device/visits.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useTitle } from '../ui/page.tsx';
import { Stage } from '../ui/stage.tsx';
import { handoverKey, onArrival } from './arrival.ts';
import { ConnectionNotice } from './connection-notice.tsx';
import { GameTable } from './game-table.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { TakeHandover } from './on-demand.ts';
import { Panel } from './panel/panel.tsx';
import { usePanel } from './panel/use-panel.ts';
import { useUnreadChat } from './panel/use-unread-chat.tsx';
import { Prompts } from './prompts.tsx';
import { FloatingReactions } from './reactions.tsx';
import { RoomBar } from './room-bar.tsx';
import { useSession } from './session.ts';
import { useTurnAlert } from './use-turn-alert.ts';
import { useComingOn } from './watching.tsx';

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
  const { room, module } = useSession();
  const handover = useLocationProperty(handoverKey);
  const { place, tab, show, hide, closeSheet } = usePanel();
  const unread = useUnreadChat(place !== null && tab === 'Chat');
  const title = room.name
    ? `${room.name} · ${module.rules.title}`
    : `${module.rules.title} · ${formatRoomCode(room.code)}`;
  useTitle(useTurnAlert() ? `● Your turn · ${title}` : title);
  useWakeLock(room.phase === 'playing' && room.pace === 'live');
  useArrival();
  useComingOn();

  const panel = <Panel tab={tab} unread={unread} onTab={show} onDone={closeSheet} />;
  const bar = <RoomBar hasPanel={place === 'beside'} unread={unread} onTab={show} onHide={room.match && hide} />;
  return (
    <Stage bar={bar} aside={place === 'beside' && panel}>
      <h1 className="visually-hidden">{title}</h1>
      <ConnectionNotice />
      <Prompts />
      {room.match ? <GameTable key={room.match.id} match={room.match} /> : <Lobby />}
      {place === 'sheet' && (
        <Dialog title={title} tall onClose={closeSheet}>
          {panel}
        </Dialog>
      )}
      {handover && <TakeHandover handover={handover} />}
      <FloatingReactions />
    </Stage>
  );
}
