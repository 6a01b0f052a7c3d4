import { RoomClient } from '@taproom/protocol/client';
import type { Game } from '@taproom/rules';
import { useEffect, useState } from 'react';
import { deviceName, deviceToken } from '../device/identity.ts';
import { reloadIfUpgraded } from '../device/upgrade.ts';
import { loadModule } from '../games/registry.ts';
import { handoverKey } from './arrival.ts';

async function loadGame(id: string): Promise<Game> {
  const module = await loadModule(id);
  if (!module) throw new Error(`This page has no game called "${id}"`);
  return module.rules;
}

/** A connection to a room for as long as the component is shown, which checks itself whenever the device wakes. */
export function useRoomClient(code: string, isScreen: boolean): RoomClient | null {
  const [client, setClient] = useState<RoomClient | null>(null);
  useEffect(() => {
    const opened = new RoomClient({
      url: location.origin,
      token: deviceToken(),
      name: isScreen ? 'Big screen' : deviceName(),
      watch: isScreen,
      code,
      key: handoverKey(),
      hidden: document.hidden,
      loadGame,
    });
    const listening = new AbortController();
    const onWake = (): void => opened.setHidden(document.hidden);
    for (const event of ['visibilitychange', 'pageshow', 'online', 'offline']) {
      addEventListener(event, onWake, { signal: listening.signal });
    }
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
  }, [code, isScreen]);
  return client;
}
