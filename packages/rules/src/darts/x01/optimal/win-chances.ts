/** Each seat's chance of the leg. */
import { itemAt } from '../../../lists.ts';
import type { DartsState } from '../state.ts';
import { race } from './race.ts';
import { runnersOf, type SideInLeg } from './runners.ts';

function sideChances({ visit, starter }: DartsState, sides: readonly SideInLeg[]): number[] {
  if (visit)
    return race(
      sides,
      sides.findIndex(({ seats }) => seats.includes(visit.seat)),
    );
  if (starter) return sides.map(({ bull }) => bull);
  const races = sides.map(({ bull }, first) => race(sides, first).map((wins) => bull * wins));
  return sides.map((_, side) => races.reduce((sum, wins) => sum + itemAt(wins, side), 0));
}

/** By seat, its side's chance of winning the leg under way. A bull-off counts as not yet thrown. */
export function winChances(state: DartsState): number[] {
  const { winners, players } = state;
  if (winners) return players.map((_, seat) => Number(winners.includes(seat)));
  const sides = runnersOf(state);
  const chances = sideChances(state, sides);
  return players.map((_, seat) => chances[sides.findIndex(({ seats }) => seats.includes(seat))] ?? 0);
}
