/** Which darts the board shows. All of it comes from the state alone, so a replay can jump anywhere. */
import { allVisits, lastVisit, type MatchState, type MatchVisit, wonLeg } from '@taproom/rules/darts';
import type { StuckDart } from '../board/stuck-darts.tsx';

/** The visit whose darts are in the board: the last one stays until the next dart is thrown, even one for the bull. */
export function shownVisit<Visit extends MatchVisit>(state: MatchState<Visit>): Visit | null {
  if (state.visit?.thrown) return state.visit;
  const by = wonLeg(state)?.by;
  const isForBull = by === 'call' || ((state.phase === 'bull-off' || by) && shownBullThrows(state).length > 0);
  return isForBull ? null : lastVisit(state);
}

/** Whether the board would stay empty: at a real one that is scored by totals, nobody knows where the darts went. */
export function isScoredByTotals(state: MatchState): boolean {
  if (state.options.throws !== 'board' || state.visit?.thrown) return false;
  return !lastVisit(state)?.darts.length;
}

/** The latest round of nearest the bull in which anyone has thrown. */
export function shownBullThrows(state: MatchState): MatchState['bullOff'][number]['throws'] {
  return state.bullOff.findLast((round) => round.throws.length > 0)?.throws ?? [];
}

/** How many darts have been thrown in all the legs. What a scorer enters in one go counts as one. */
export function legDartCount(state: MatchState): number {
  return allVisits(state).reduce((sum, { darts, thrown }) => sum + darts.length + Number(thrown > darts.length), 0);
}

/** How many darts have been thrown in the latest nearest the bull. */
export function bullDartCount({ bullOff }: MatchState): number {
  return bullOff.flatMap((round) => round.throws).filter(({ dart }) => dart).length;
}

/** A number that changes with each dart. */
export function dartCount(state: MatchState): number {
  return legDartCount(state) + bullDartCount(state);
}

/** The darts in the board, oldest first. */
export function stuckDarts(state: MatchState): StuckDart[] {
  const visit = shownVisit(state);
  const thrown = visit
    ? visit.darts.map((dart) => ({ seat: visit.seat, dart }))
    : shownBullThrows(state).flatMap(({ seat, dart }) => (dart ? [{ seat, dart }] : []));
  const [kind, count] = visit ? ['dart', legDartCount(state)] : ['bull', dartCount(state)];
  return thrown.map((stuck, index) => ({ ...stuck, key: `${kind}-${count - thrown.length + index}` }));
}
