/** The sides of a game in play, as runners in a race. */
import { itemAt } from '../../../lists.ts';
import { seatsToCome, sidesInLeg } from '../../match/sides.ts';
import { roundOf, scatterOf } from '../../match/state.ts';
import type { DartsState } from '../state.ts';
import { Duel, type Duellist } from './duel.ts';
import { paceOf } from './pace.ts';
import { preparePolicy } from './policy.ts';
import { bullChances, type Runner } from './race.ts';
import { botLevelOf, playingSigma, seatPolicy, seatSpec, stanceOf } from './seats.ts';
import { type Thrower, throwerFor } from './thrower.ts';

/** A side that is still in the leg. */
export interface SideInLeg extends Runner, Duellist {
  readonly seats: readonly number[];
}

/** Who throws next for each side. Outside a leg there is nobody. */
function nextThrowers(state: DartsState, sides: number): number[] {
  const seats: number[] = [];
  for (const seat of seatsToCome(state)) if (seats.push(seat) === sides) break;
  return seats;
}

/** A bot keeps to its level's strategy, and a person is taken to play for the fewest turns. */
function styleOf(state: DartsState, seat: number): Parameters<typeof throwerFor> {
  return [botLevelOf(state, seat)?.strategy ?? 'optimal', seatSpec(state, seat, playingSigma(state, seat))];
}

function seatThrower(state: DartsState, seat: number): Thrower {
  return throwerFor(...styleOf(state, seat));
}

/** Works on the tables for a seat's duel until time is up, and says whether they are ready. */
export function prepareDuel(state: DartsState, seat: number, isTimeUp: () => boolean): boolean {
  const own: Parameters<typeof throwerFor> = ['optimal', seatSpec(state, seat, scatterOf(state, seat))];
  return sidesInLeg(state)
    .flat()
    .map((other) => (other === seat ? own : styleOf(state, other)))
    .every(
      ([strategy, spec]) =>
        (strategy !== 'optimal' || preparePolicy(spec, isTimeUp)) && throwerFor(strategy, spec).prepare(isTimeUp),
    );
}

/** The sides in the order of play. `throwerAt` says how each seat plays. */
export function runnersOf(state: DartsState, throwerAt = (seat: number) => seatThrower(state, seat)): SideInLeg[] {
  const sides = sidesInLeg(state).map((seats) => ({ seats, throwers: seats.map(throwerAt) }));
  const next = nextThrowers(state, sides.length);
  const drawsLots = state.options.throws === 'board' && state.players.some((_, seat) => botLevelOf(state, seat));
  const bull = bullChances(sides.map(({ throwers }) => (drawsLots ? 0 : itemAt(throwers, 0).spec.sigma)));
  return sides.map(({ seats, throwers }, side) => {
    const turn = Math.max(
      0,
      seats.findIndex((seat) => next.includes(seat)),
    );
    const [seat, pace] = [itemAt(seats, turn), paceOf(throwers)];
    return {
      seats,
      pace,
      turn,
      unfinished: pace.unfinishedFrom(turn, stanceOf(state, seat)),
      visitsLeft: (state.options.rounds ?? Infinity) - roundOf(state, seat) + 1,
      bull: itemAt(bull, side),
    };
  });
}

/** The duel of a seat that is at the board, with the lowest score against it. Null off its turn, or with no opponent. */
export function duelOf(state: DartsState, seat: number): { duel: Duel; against: number } | null {
  if (state.visit?.seat !== seat || sidesInLeg(state).length < 2) return null;
  const policy = seatPolicy(state, seat, scatterOf(state, seat));
  const sides = runnersOf(state, (other) =>
    other === seat ? throwerFor('optimal', policy.spec) : seatThrower(state, other),
  );
  const own = sides.findIndex(({ seats }) => seats.includes(seat));
  const rivals = sides.toSpliced(own, 1);
  const against = Math.min(...rivals.map(({ seats }) => itemAt(state.players, itemAt(seats, 0)).remaining));
  return { duel: new Duel(policy, itemAt(sides, own), rivals), against };
}
