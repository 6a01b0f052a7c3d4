/** The keepsake is the text in the server's cookie: enough to get every seat back. devices/restore.ts reads it. */
import { MAX_KEEPSAKE_LENGTH } from '@taproom/protocol';
import { deviceName, deviceToken, namedAt, otherTokens, recoveryKey } from './identity.ts';
import { STAKES, trimVisits, type Visit, visits } from './visits.ts';

function encode(rooms: readonly Visit[]): string {
  const tokens = [...new Set([deviceToken(), ...otherTokens(), ...rooms.map(({ token }) => token)])];
  return new URLSearchParams({
    tokens: tokens.join('.'),
    key: recoveryKey() ?? '',
    name: deviceName(),
    named: `${namedAt()}`,
    rooms: rooms.map(({ code, stake, token }) => `${code}-${STAKES.indexOf(stake)}${tokens.indexOf(token)}`).join('.'),
  }).toString();
}

/** This browser's keepsake. A full list of rooms fits, unless a very long name crowds out those that matter least. */
export function writeKeepsake(): string {
  let rooms = visits();
  while (rooms.length > 0 && encode(rooms).length > MAX_KEEPSAKE_LENGTH) rooms = trimVisits(rooms, rooms.length - 1);
  return encode(rooms);
}
