import type { Phrases } from '../games/game-module.ts';
import { spanInWords } from '../ui/dates.ts';
import type { Session } from './session.ts';

/** Phrases as one line that starts with a capital. */
export function lineOf(phrases: Phrases): string {
  const line = phrases.filter(Boolean).join(', ');
  return line.charAt(0).toUpperCase() + line.slice(1);
}

/** How the room's next game is set, such as "501, double out, first to 2". */
export function gameLine({ room, module }: Pick<Session, 'room' | 'module'>): string {
  const { pace, turnSeconds } = room;
  const timing = [pace === 'days' && 'over days', turnSeconds !== null && `${spanInWords(turnSeconds)} a turn`];
  return lineOf([
    ...module.describe(room.options),
    !!room.chalker && module.rules.allowsChalker?.(room.options) && 'one chalker',
    ...(module.rules.timeOut ? timing : []),
  ]);
}
