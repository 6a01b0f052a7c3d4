import { playedIn, type RoomSummary } from '@taproom/rules';
import { useEffect, useState } from 'react';
import { fetchRoom } from '../api.ts';
import { forgetRoom, rememberedRooms, rememberResults } from '../device/memories.ts';

async function revisit(code: string): Promise<RoomSummary[]> {
  const answer = await fetchRoom(code);
  if (!answer.ok) {
    if (answer.error.code === 'not-found') forgetRoom(code);
    return [];
  }
  const { you, finishedGames } = answer.body;
  if (you && finishedGames) rememberResults(code, finishedGames, (result) => playedIn(result, you));
  return [answer.body];
}

/** The rooms that this browser has been in and that still exist. Asking also collects the games that ended in its absence. */
export function useOpenRooms(): readonly RoomSummary[] {
  const [rooms, setRooms] = useState<readonly RoomSummary[]>([]);
  useEffect(() => {
    void Promise.all(rememberedRooms().map(revisit)).then((found) => setRooms(found.flat()));
  }, []);
  return rooms;
}
