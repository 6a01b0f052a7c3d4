/** Asking the server about the rooms on this browser's list, and bringing the list up to date with its answers. */
import type { MyRoom, Reply } from '@taproom/protocol';
import { playedIn, type RoomSummary } from '@taproom/rules';
import { fetchMyRooms, fetchRoom } from '../api.ts';
import { showBadge } from '../device/badge.ts';
import { type RoomResults, rememberResults } from '../device/memories.ts';
import { syncIfLinked } from '../device/safekeeping.ts';
import { isOwn, keepVisits, type Visit, visits } from '../device/visits.ts';

/** Each watched room costs a request, so only the latest are shown. */
const WATCHED_SHOWN = 12;

function isPlaying({ phase, yourSeats }: MyRoom): boolean {
  return phase === 'playing' && yourSeats.length > 0;
}

function resultsOf({ code, finishedGames, you }: Pick<MyRoom, 'code' | 'finishedGames' | 'you'>): RoomResults {
  return { room: code, results: finishedGames, isOurs: (result) => playedIn(result, you) };
}

/** Your turn first, then games under way, each with the nearest deadline first. */
function byUrgency(a: MyRoom, b: MyRoom): number {
  const due = ({ deadline }: MyRoom): number => deadline ?? Number.MAX_SAFE_INTEGER;
  return Number(b.yourTurn) - Number(a.yourTurn) || Number(isPlaying(b)) - Number(isPlaying(a)) || due(a) - due(b);
}

/** Changes the stakes of rooms that were asked about, but for any that has been entered since, which knows better. */
function restake(asked: readonly Visit[], stakeIn: (code: string) => Visit['stake']): void {
  const wasAsked = (visit: Visit): boolean => asked.some(({ code, at }) => code === visit.code && at === visit.at);
  keepVisits(visits().map((visit) => (wasAsked(visit) ? { ...visit, stake: stakeIn(visit.code) } : visit)));
}

/** The rooms where you have a seat or a role, most urgent first. Asking also sets the badge, and collects games that ended in your absence. */
export async function loadMyRooms(): Promise<Reply<{ readonly rooms: readonly MyRoom[] }>> {
  await syncIfLinked();
  const asked = visits().filter(({ stake }) => stake !== 'gone');
  const codesOf = (token: string): string[] => asked.flatMap((visit) => (visit.token === token ? visit.code : []));
  const tokens = [...new Set(asked.map(({ token }) => token))];
  const rooms: MyRoom[] = [];
  for (const answer of await Promise.all(tokens.map((token) => fetchMyRooms(token, codesOf(token))))) {
    if (!answer.ok) return answer;
    rooms.push(...answer.body.rooms);
  }
  restake(asked, (code) => {
    const room = rooms.find((other) => other.code === code);
    return !room ? 'watched' : isPlaying(room) ? 'playing' : 'member';
  });
  rememberResults(...rooms.map(resultsOf));
  showBadge(rooms.filter(({ yourTurn }) => yourTurn).length);
  return { ok: true, rooms: rooms.sort(byUrgency) };
}

async function revisit(visit: Visit): Promise<RoomSummary[]> {
  const answer = await fetchRoom(visit.code);
  if (!answer.ok) {
    if (answer.error.code === 'not-found') restake([visit], () => 'gone');
    return [];
  }
  const { you, finishedGames } = answer.body;
  if (you && finishedGames) rememberResults(resultsOf({ code: visit.code, you, finishedGames }));
  return [answer.body];
}

/** The latest rooms that you only watched, and that still exist. */
export async function loadWatchedRooms(): Promise<RoomSummary[]> {
  const watched = visits().filter(({ stake }) => stake === 'watched');
  return (await Promise.all(watched.slice(0, WATCHED_SHOWN).map(revisit))).flat();
}

/** How many rooms `loadMyRooms` is likely to give. */
export function expectedRooms(): number {
  return visits().filter(isOwn).length;
}
