/** Who has just won what, for everything that shows or calls a match. */
import { itemAt } from '../../lists.ts';
import type { PickedBy } from './events.ts';
import { sideOf } from './sides.ts';
import { allVisits, lastVisit, type MatchState, type MatchVisit } from './state.ts';

/** A leg that has just been won. */
export interface WonLeg<Visit extends MatchVisit = MatchVisit> {
  readonly seat: number;
  /** Its index in the match. */
  readonly leg: number;
  /** The most that it won. */
  readonly prize: 'Leg' | 'Set' | 'Match';
  /** Null if it ran out of rounds, or if another's dart or resignation won it. */
  readonly finish: Visit | null;
  /** How the bull settled it, if it ran out of rounds. */
  readonly by: PickedBy | null;
  /** Whether it went to the side that was ahead when the rounds ran out. */
  readonly isOnStanding: boolean;
}

/** Whether the game is longer than one leg. */
export function hasSeveralLegs({ options }: MatchState): boolean {
  return options.legs > 1 || options.sets > 1;
}

/** The leg that was won last, until the next one has had a dart. */
export function wonLeg<Visit extends MatchVisit>(state: MatchState<Visit>): WonLeg<Visit> | null {
  const { legs, phase, visit } = state;
  const last = lastVisit(state);
  const isOver = phase === 'over';
  const index = legs.length - (isOver ? 1 : 2);
  const leg = legs[index];
  if (!leg || leg.winner === null || visit?.thrown || last?.leg !== index) return null;
  const prize = leg.set === legs.at(-1)?.set ? 'Leg' : 'Set';
  const finish = last.end === 'win' ? last : null;
  const how = { finish, by: leg.decider?.by ?? null, isOnStanding: leg.level?.length === 1 };
  return { seat: leg.winner, leg: index, prize: isOver ? 'Match' : prize, ...how };
}

/** The darts that a seat's side threw in a leg. */
export function dartsInLeg(state: MatchState, seat: number, leg: number): number {
  const side = sideOf(state.players, seat);
  return allVisits(state).reduce(
    (sum, visit) => sum + (side.includes(visit.seat) && visit.leg === leg ? visit.thrown : 0),
    0,
  );
}

/** A leg's name, from its index: "Leg 3", or "Set 2, leg 1". */
export function legName({ legs, options }: MatchState, index: number): string {
  const { set } = itemAt(legs, index);
  const number = index - legs.findIndex((leg) => leg.set === set) + 1;
  return options.sets > 1 ? `Set ${set + 1}, leg ${number}` : `Leg ${number}`;
}
