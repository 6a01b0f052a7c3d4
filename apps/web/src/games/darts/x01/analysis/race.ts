import { allVisits, type DartsState, remainingAfter } from '@taproom/rules/darts';

/** What a seat had left at the start of a leg, and after each of its visits in it. */
export function raceOf(state: DartsState, leg: number): number[][] {
  const visits = allVisits(state).filter((visit) => visit.leg === leg);
  return state.players.map(({ start }, seat) => [
    start,
    ...visits.filter((visit) => visit.seat === seat).map(remainingAfter),
  ]);
}

/** Round numbers from 0 up to `most`, in no more than `count` whole steps. */
export function ticksTo(most: number, count: number): number[] {
  const least = Math.max(1, most / count);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= least) ?? 10);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}
