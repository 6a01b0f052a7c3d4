import { fetchMyRooms } from '../api.ts';
import { deviceToken, otherTokens } from '../device/identity.ts';
import { rememberRoom, tokenFor } from '../device/visits.ts';
import { sync } from './sync.ts';

/** Whichever of your tokens has a seat or a role in a room; failing that, the one that this browser would use anyway. */
export async function findSeat(code: string): Promise<string> {
  await sync();
  const tokens = [...new Set([tokenFor(code), deviceToken(), ...otherTokens()])];
  const answers = tokens.length > 1 ? await Promise.all(tokens.map((token) => fetchMyRooms(token, [code]))) : [];
  const rooms = answers.map((answer) => (answer.ok ? answer.body.rooms[0] : undefined));
  const token = tokens[rooms.findIndex((room) => room?.yourSeats.length)] ?? tokens[rooms.findIndex(Boolean)];
  if (token) rememberRoom(code, 'member', token);
  return token ?? tokenFor(code);
}
