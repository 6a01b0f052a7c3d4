import { fail, type Reply } from '@taproom/protocol';
import { parseSavedGame, readRecord } from '@taproom/rules';
import { type MazeState, NOT_A_RUN, Shadow } from '@taproom/rules/maze';
import { useEffect, useState } from 'react';
import { fetchSavedGame } from '../../../api.ts';
import { loadModule } from '../../registry.ts';

const RETRY_MS = 3000;

/** A saved run's shadow, or the sentence that says why there is none. */
export type FoundShadow = Reply<{ readonly value: Shadow }>;

/** The race page, the table and the result all want the same run. */
let latest: { readonly id: string; readonly found: Promise<FoundShadow> } | null = null;

async function fetchShadow(id: string): Promise<FoundShadow> {
  const text = await fetchSavedGame(id);
  if (!text.ok) return text;
  const file = parseSavedGame(text.body);
  if (!file.ok) return file;
  if (file.value.game !== 'maze') return NOT_A_RUN;
  const record = readRecord(file.value, (await loadModule(file.value.game, file.value.rules))?.rules);
  return record.ok ? Shadow.of(record.value) : record;
}

/** The shadow of the saved game with an id; null while it is fetched. A server that is out of reach is tried again. */
export function useShadow(id: string | null): FoundShadow | null {
  const [answer, setAnswer] = useState<{ readonly id: string; readonly found: FoundShadow } | null>(null);
  useEffect(() => {
    if (id === null) return;
    let isWanted = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const load = async (): Promise<void> => {
      const unreachable = (): FoundShadow => fail('unavailable', "The run didn't load. Check your connection.");
      if (latest?.id !== id) latest = { id, found: fetchShadow(id).catch(unreachable) };
      const found = await latest.found;
      if (!found.ok) latest = null;
      if (!isWanted) return;
      setAnswer({ id, found });
      if (!found.ok && found.error.code === 'unavailable') retry = setTimeout(load, RETRY_MS);
    };
    void load();
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, [id]);
  return answer?.id === id ? answer.found : null;
}

/** The run that a game races. A room keeps its options, so one that has moved on to another maze or to company has none. */
export function useRival({ options, world }: MazeState): FoundShadow | null {
  const found = useShadow(world.seats.length === 1 ? options.rival : null);
  return found?.ok && !found.value.isOnCourse(options) ? null : found;
}
