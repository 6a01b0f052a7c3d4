/** The rooms that this browser has been in, and the token that it uses in each. */
import { isToken, MAX_MY_ROOMS } from '@taproom/protocol';
import { parseRoomCode } from '@taproom/rules';
import * as v from 'valibot';
import { deviceToken } from './identity.ts';
import { keep, recall } from './storage.ts';

/** What someone has in a room, least first. A room that is `gone` stays listed, so that no other device brings it back. */
export const STAKES = ['gone', 'watched', 'member', 'playing'] as const;

/** One room on the list. `at` is when it was last entered, in ms since the epoch. */
export const visitSchema = v.object({
  code: v.string(),
  token: v.custom<string>(isToken),
  stake: v.picklist(STAKES),
  at: v.number(),
});

/** One room on the list. */
export type Visit = v.InferOutput<typeof visitSchema>;

/** Whether someone has a seat or a role there. */
export function isOwn({ stake }: Visit): boolean {
  return stake === 'member' || stake === 'playing';
}

/** The list, newest first. Release 1 kept codes alone, so its rooms count as one's own until the server has been asked. */
export function visits(): Visit[] {
  return (
    recall('visits', v.array(visitSchema)) ??
    (recall('rooms', v.array(v.string())) ?? []).map((code) => ({ code, token: deviceToken(), stake: 'member', at: 0 }))
  );
}

/** As many visits as are kept, newest first. Those with the least at stake go first, and of those the oldest. */
export function trimVisits(all: readonly Visit[], limit = MAX_MY_ROOMS): Visit[] {
  return all
    .toSorted((a, b) => STAKES.indexOf(b.stake) - STAKES.indexOf(a.stake) || b.at - a.at)
    .slice(0, limit)
    .sort((a, b) => b.at - a.at);
}

/** Replaces the list. */
export function keepVisits(all: readonly Visit[]): void {
  keep('visits', trimVisits(all));
}

/** The list's entry for a room. */
export function visitTo(code: string): Visit | undefined {
  return visits().find((visit) => visit.code === code);
}

/** The token that this browser goes by in a room. */
export function tokenFor(code: string): string {
  return visitTo(parseRoomCode(code) ?? code)?.token ?? deviceToken();
}

/** Puts a room at the top of the list. */
export function rememberRoom(code: string, stake: Visit['stake'], token = tokenFor(code)): void {
  keepVisits([{ code, token, stake, at: Date.now() }, ...visits().filter((visit) => visit.code !== code)]);
}
