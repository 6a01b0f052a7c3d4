import { seatsToMove, viewerOf } from '@taproom/rules';
import { useEffect } from 'react';
import { play, prepareSound, tune } from '../device/sound.ts';
import { useHidden } from '../device/use-hidden.ts';
import { useSession } from './session.ts';
import { useRoomNotices } from './use-room-notices.ts';

const CHIME = tune([7, 12], 0.14, { wave: 'sine', level: 0.5 });

/** Calls a player back to a background tab by its icon, a chime and a notification. Says whether it is doing so. */
export function useTurnAlert(): boolean {
  const { room, you, module } = useSession();
  const isHidden = useHidden();
  const held = viewerOf(room, you);
  const isWanted = module.rules.realTime
    ? held.length > 0
    : !!room.match && seatsToMove(room.match).some((seat) => held.includes(seat));
  const isCalling = isHidden && isWanted && room.phase === 'playing';

  useRoomNotices(isCalling);
  useEffect(prepareSound, []);
  useEffect(() => {
    if (!isCalling) return;
    const icon = document.querySelector('link[rel=icon]');
    icon?.setAttribute('href', '/icon-turn.svg');
    play(CHIME);
    return () => icon?.setAttribute('href', '/icon.svg');
  }, [isCalling]);
  return isCalling;
}
