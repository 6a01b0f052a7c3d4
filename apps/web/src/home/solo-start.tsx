/** A game on one's own, with no lobby on the way. One room serves for all of them, so that a daily habit fills no list. */
import type { Command, RoomView } from '@taproom/rules';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import * as v from 'valibot';
import { useLocation } from 'wouter';
import { fetchMyRooms } from '../api.ts';
import { keep, recall } from '../device/storage.ts';
import { tokenFor } from '../device/visits.ts';
import { onArrival } from '../room/arrival.ts';
import { Notice, Waiting } from '../ui/page.tsx';
import { useOpenRoom } from './use-open-room.tsx';

interface SoloGame {
  readonly game: string;
  readonly options: Readonly<Record<string, unknown>>;
}

/** The room of the last such game, unless it has expired, or friends have since made it theirs too. */
async function findSoloRoom(game: string): Promise<string | null> {
  const code = recall('solo-room', v.string());
  const answer = code === null ? null : await fetchMyRooms(tokenFor(code), [code]);
  const room = answer?.ok ? answer.body.rooms[0] : undefined;
  return room?.game === game && !room.contest && room.players.length === room.yourSeats.length ? code : null;
}

/** The same game, left unfinished, is picked up. Any other is given up for the new one. */
function commandsFor({ game, options }: SoloGame, room: RoomView): Command[] {
  const playNow: Command = { type: 'play-now', game, options };
  if (room.phase !== 'playing') return [playNow];
  const isSame = Object.entries(options).every(([name, value]) => Object(room.options)[name] === value);
  return isSame ? [] : [{ type: 'abandon' }, playNow];
}

/** A page that takes its own place in the history with a room, in which the game has begun. */
export function SoloStart(solo: SoloGame): ReactNode {
  const [, navigate] = useLocation();
  const [failure, setFailure] = useState<string | null>(null);
  const { dialog, open } = useOpenRoom(() => navigate('/', { replace: true }));
  const hasBegun = useRef(false);

  const enter = (code: string): void => {
    keep('solo-room', code);
    onArrival.set(code, (room) => commandsFor(solo, room));
    navigate(`/r/${code}`, { replace: true });
  };
  const begin = async (): Promise<void> => {
    setFailure(null);
    const code = await findSoloRoom(solo.game);
    if (code) enter(code);
    else await open({ ...solo, onOpened: enter, onFailed: setFailure });
  };
  useEffect(() => {
    if (!hasBegun.current) void begin();
    hasBegun.current = true;
  });

  if (failure === null) {
    return (
      <>
        <Waiting>Opening the door…</Waiting>
        {dialog}
      </>
    );
  }
  return (
    <Notice title="Can't start the game">
      <p role="alert">{failure}</p>
      <button type="button" className="button primary" onClick={begin}>
        Try again
      </button>
    </Notice>
  );
}
