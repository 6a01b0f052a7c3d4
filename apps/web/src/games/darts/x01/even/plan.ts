/** From the lobby's seats to a start for each. */
import { itemAt } from '@taproom/rules';
import {
  type DartsOptions,
  type DartsSeatOptions,
  SKILLS,
  type Strength,
  sidesOf,
  x01Rules,
} from '@taproom/rules/darts';
import type { LobbySeat } from '../../../game-module.ts';
import { ask } from '../../analyst/ask.ts';

/** A seat in an x01 lobby. */
export type Seat = LobbySeat<DartsSeatOptions>;

/** One side's part in a plan. */
export interface PlannedSide {
  readonly seats: readonly Seat[];
  /** What each of its players was judged by, in words. */
  readonly grounds: readonly string[];
  readonly start: number;
  readonly chance: number;
}

/** Starts that even up a match, or come as near as they can. */
export interface Plan {
  readonly sides: readonly PlannedSide[];
  readonly isEven: boolean;
}

function judge({ bot, options }: Seat, average: number | null): { strength: Strength; ground: string } {
  if (bot) return { strength: { bot }, ground: x01Rules.botLevels.find(({ id }) => id === bot)?.label ?? bot };
  if (average !== null) return { strength: { average }, ground: `Averages ${average.toFixed(1)} here` };
  const { sigma, label } = SKILLS[options.skill];
  return { strength: { sigma }, ground: label };
}

/** Works out a plan in the worker. A person is judged by their average where `averages` has one. */
export async function planFor(
  options: DartsOptions,
  seats: readonly Seat[],
  averages: readonly (number | null)[],
  withdrawn: AbortSignal,
): Promise<Plan> {
  const sides = sidesOf(seats.map((seat) => seat.options)).map((side) =>
    side.map((index) => ({ seat: itemAt(seats, index), ...judge(itemAt(seats, index), averages[index] ?? null) })),
  );
  const strengths = sides.map((side) => side.map(({ strength }) => strength));
  const { starts, chances, isEven } = await ask((analyst) => analyst.evenStarts(options, strengths), withdrawn);
  return {
    isEven,
    sides: sides.map((side, index) => ({
      seats: side.map(({ seat }) => seat),
      grounds: side.map(({ ground }) => ground),
      start: itemAt(starts, index),
      chance: itemAt(chances, index),
    })),
  };
}
