/** The names that people and bots go by in a room. No two members of the party share one. */
import { distinctName } from '../plain-text.ts';
import { partyOf } from './queries.ts';
import type { Person, PublicRoom } from './state.ts';

/** The names that bots are given. */
export const BOT_NAMES = 'Barley Hops Cask Firkin Porter Shandy Tankard Pretzel Coaster Pickle'.split(' ');

/** `name`, made distinct from every other member's. */
export function seatName(room: PublicRoom, name: string, seatId?: number): string {
  const others = partyOf(room).filter((member) => member.id !== seatId);
  return distinctName(
    name,
    others.map((member) => member.name),
  );
}

/** The name that others see: a seat's for a player, and for a spectator one that can't be taken for a player's. */
export function displayName(room: PublicRoom, person: Person): string {
  return partyOf(room).find((member) => member.owner === person.id)?.name ?? seatName(room, person.name);
}

/** The bots' names that are free, then numbered forms of those that are not. */
export function unusedBotNames(room: PublicRoom): string[] {
  const names = BOT_NAMES.map((name) => seatName(room, name));
  return [...names.filter((name) => BOT_NAMES.includes(name)), ...names.filter((name) => !BOT_NAMES.includes(name))];
}
