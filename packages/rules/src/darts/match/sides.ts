/** Who plays with whom, and so who throws next. A side is a team, or someone who plays for themselves. */
import { indexesWhere, itemAt } from '../../lists.ts';
import type { MatchPlayer, MatchState } from './state.ts';

/** How many teams there can be. */
export const MAX_TEAMS = 4;

type Teamed = readonly { readonly team?: number | null }[];

/** A seat and its teammates, in seat order. */
export function sideOf(players: Teamed, seat: number): number[] {
  const team = players[seat]?.team ?? null;
  return team === null ? [seat] : indexesWhere(players, (player) => player.team === team);
}

/** Every side's seats, in the order of their first seats, which is the order of play. */
export function sidesOf(players: Teamed): number[][] {
  return players.map((_, seat) => sideOf(players, seat)).filter(([first], seat) => first === seat);
}

/** Whether any two seats play together. */
export function hasTeams(players: Teamed): boolean {
  return sidesOf(players).length < players.length;
}

/** Why these teams can't play a match, or null. */
export function teamsFault(players: Teamed): string | null {
  const isOneTeam = players.length > 1 && sidesOf(players).length === 1;
  return isOneTeam ? 'Everyone is in the same team, so there is nobody to beat. Move someone to another.' : null;
}

/** The players, with some fields changed for a seat and its teammates. */
export function patchSide<Player extends MatchPlayer>(
  players: readonly Player[],
  seat: number,
  patch: Partial<Player>,
): Player[] {
  const side = sideOf(players, seat);
  return players.map((player, at) => (side.includes(at) ? { ...player, ...patch } : player));
}

function throwsInLeg({ resigned, isOut }: MatchPlayer): boolean {
  return !resigned && !isOut;
}

/** The sides that are still in the leg, without those of their players who have left it. */
export function sidesInLeg({ players }: MatchState): number[][] {
  return sidesOf(players)
    .map((side) => side.filter((seat) => throwsInLeg(itemAt(players, seat))))
    .filter((side) => side.length > 0);
}

/** The member of a side who threw last in the match. The search ends within a round or two. */
function lastToThrow({ history }: MatchState, side: readonly number[]): number | undefined {
  for (let page = history.length - 1; page >= 0; page--) {
    const visit = itemAt(history, page).findLast(({ seat }) => side.includes(seat));
    if (visit) return visit.seat;
  }
  return undefined;
}

/** The seats in the order of their visits after one by `seat`, without end. A team's rotation runs on across legs. */
function* seatsAfter(state: MatchState, seat: number): Generator<number, never> {
  const sides = sidesOf(state.players);
  const latest = new Map<number, number | undefined>();
  let index = sides.findIndex((side) => side.includes(seat));
  if (state.visit?.seat === seat) latest.set(index, seat);
  if (!state.players.some(throwsInLeg)) throw new RangeError('Nobody is left to throw');
  for (;;) {
    index = (index + 1) % sides.length;
    const side = itemAt(sides, index);
    const present = side.filter((member) => throwsInLeg(itemAt(state.players, member)));
    const last = side.length > 1 ? (latest.get(index) ?? lastToThrow(state, side) ?? -1) : -1;
    const next = present.find((member) => member > last) ?? present[0];
    latest.set(index, next);
    if (next !== undefined) yield next;
  }
}

/** Who throws for the side after a seat's. */
export function seatAfter(state: MatchState, seat: number): number {
  const { players } = state;
  const isEachAlone = players.every((player) => player.team === undefined && throwsInLeg(player));
  return isEachAlone ? (seat + 1) % players.length : seatsAfter(state, seat).next().value;
}

/** The seats in the order of their visits, from the one under way, without end. Outside a leg there are none. */
export function* seatsToCome(state: MatchState): Generator<number> {
  if (!state.visit) return;
  yield state.visit.seat;
  yield* seatsAfter(state, state.visit.seat);
}
