import { RoomClient } from '@taproom/protocol/client';
import { type Game, parseRoomCode } from '@taproom/rules';
import { useEffect, useState } from 'react';
import { fetchRoom } from '../api.ts';
import { deviceName } from '../device/identity.ts';
import { tokenToEnter } from '../device/safekeeping.ts';
import { reloadIfUpgraded } from '../device/upgrade.ts';
import { loadModule } from '../games/registry.ts';
import { handoverKey } from './arrival.ts';

async function loadGame(id: string, version?: number): Promise<Game> {
  const module = await loadModule(id, version);
  if (!module) throw new Error(`This page has no game called "${id}"`);
  return module.rules;
}

/** Joining takes four round trips, which is time enough to fetch the game. The join reports any failure. */
async function preloadGame(code: string): Promise<void> {
  const room = await fetchRoom(code);
  if (room.ok) await loadModule(room.body.game).catch(() => undefined);
}

/** The token to enter a room with; null until it is known. */
function useToken(code: string): string | null {
  const [token, setToken] = useState<string | null>(null);
  useEffect(() => {
    void tokenToEnter(parseRoomCode(code) ?? code).then(setToken);
  }, [code]);
  return token;
}

/** A connection to a room for as long as the component is shown, which checks itself whenever the device wakes. */
export function useRoomClient(code: string, isScreen: boolean): RoomClient | null {
  const [client, setClient] = useState<RoomClient | null>(null);
  const token = useToken(code);
  useEffect(() => {
    if (!token) return;
    const opened = new RoomClient({
      url: location.origin,
      token,
      name: isScreen ? 'Big screen' : deviceName(),
      watch: isScreen,
      code,
      key: handoverKey(),
      knock: isScreen,
      waitsOutside: true,
      hidden: document.hidden,
      loadGame,
    });
    void preloadGame(code);
    const listening = new AbortController();
    const onWake = (): void => opened.setHidden(document.hidden);
    for (const event of ['visibilitychange', 'pageshow', 'online', 'offline']) {
      addEventListener(event, onWake, { signal: listening.signal });
    }
    // A private link pasted into this tab changes only the fragment, and its key may open a locked room.
    addEventListener('hashchange', () => opened.rejoin({ key: handoverKey() }), { signal: listening.signal });
    let wasDown = false;
    opened.subscribe(() => {
      const isDown = opened.snapshot().status === 'reconnecting';
      if (wasDown && !isDown && !listening.signal.aborted) void reloadIfUpgraded();
      wasDown = isDown;
    });
    setClient(opened);
    return () => {
      listening.abort();
      opened.close();
    };
  }, [code, isScreen, token]);
  return client;
}
