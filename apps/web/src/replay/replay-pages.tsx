import { fail, type Reply } from '@taproom/protocol';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useHistoryState } from 'wouter/use-browser-location';
import { fetchSavedGame } from '../api.ts';
import { rememberedGames } from '../device/memories.ts';
import { DeadEnd, Notice, Waiting } from '../ui/page.tsx';
import { loadReplay, type Replay } from './load-replay.ts';
import { OpenFileButton } from './open-file-button.tsx';
import { ReplayView } from './replay-view.tsx';

type Loaded = Reply<{ readonly value: Replay }>;

/** The result of the latest `load`; null while it runs. */
function useLoaded(load: () => Promise<Loaded>): Loaded | null {
  const [result, setResult] = useState<{ readonly of: unknown; readonly loaded: Loaded } | null>(null);
  useEffect(() => {
    let isLatest = true;
    void load()
      .catch(() => fail('unavailable', "The game didn't load. Check your connection and try again."))
      .then((loaded) => isLatest && setResult({ of: load, loaded }));
    return () => {
      isLatest = false;
    };
  }, [load]);
  return result?.of === load ? result.loaded : null;
}

/** The replay of a game that this server keeps. */
export function SavedGamePage({ id }: { readonly id: string }): ReactNode {
  const loaded = useLoaded(
    useCallback(async () => {
      const file = await fetchSavedGame(id);
      return file.ok ? loadReplay(file.body) : file;
    }, [id]),
  );
  const cameFrom = useHistoryState<{ readonly room?: string } | null>()?.room;
  const room = cameFrom ?? rememberedGames().find((game) => game.id === id)?.room;
  if (!loaded) return <Waiting>Fetching the game…</Waiting>;
  if (!loaded.ok) return <DeadEnd title="Can't show that game">{loaded.error.message}</DeadEnd>;
  return <ReplayView replay={loaded.value} savedGame={id} room={room} />;
}

function FileReplay({ text }: { readonly text: string }): ReactNode {
  const loaded = useLoaded(useCallback(() => loadReplay(text), [text]));
  if (!loaded) return <Waiting>Reading the file…</Waiting>;
  if (loaded.ok) return <ReplayView replay={loaded.value} savedGame={null} />;
  return (
    <Notice title="Can't open that file">
      <p role="alert">{loaded.error.message}</p>
      <OpenFileButton />
    </Notice>
  );
}

/** The replay of a file from this device. */
export function OpenFilePage(): ReactNode {
  const text = useHistoryState<{ readonly text?: string } | null>()?.text;
  if (text !== undefined) return <FileReplay text={text} />;
  return (
    <Notice title="Replay a saved game">
      <p>Choose a game that you downloaded, or a GCG file. It stays on this device.</p>
      <OpenFileButton />
    </Notice>
  );
}
