/** A game as it stood at an earlier visit, as far as a duel needs to know. */
import { itemAt } from '../../../lists.ts';
import { sideOf } from '../../match/sides.ts';
import type { DartsState } from '../state.ts';
import { remainingAfter, type Visit } from '../visit.ts';

/**
 * The game as one of its visits began. The state has no record of when a seat resigned, only that it was after that
 * seat's last visit, so there is a version for each who may have been there still.
 */
export function statesBefore(state: DartsState, visits: readonly Visit[], index: number): DartsState[] {
  const visit = itemAt(visits, index);
  const earlier = visits.slice(0, index);
  const inLeg = earlier.filter(({ leg }) => leg === visit.leg);
  const lastVisitOf = (seat: number): number => visits.findLastIndex((other) => other.seat === seat);
  const withGone = (goneBy: number): DartsState => ({
    ...state,
    phase: 'leg',
    winners: null,
    history: [earlier],
    visit: { ...visit, darts: [], thrown: 0, points: 0, end: null },
    players: state.players.map((player, seat) => {
      const side = sideOf(state.players, seat);
      const latest = inLeg.findLast((other) => side.includes(other.seat));
      return {
        ...player,
        remaining: latest ? remainingAfter(latest) : player.start,
        visits: inLeg.filter((other) => other.seat === seat).length,
        resigned: player.resigned && lastVisitOf(seat) < goneBy,
      };
    }),
  });
  const leavings = state.players.flatMap(({ resigned }, seat) => (resigned ? [lastVisitOf(seat)] : []));
  const recent = leavings.filter((last) => last < index && index - last <= state.players.length ** 2);
  return [index, ...new Set(recent)].map(withGone);
}
