/** What a simulation is asked to play. */
import * as v from 'valibot';
import { type Schema, wholeNumber } from '../../../check.ts';
import { sameName } from '../../../plain-text.ts';
import { STRATEGIES, type Strategy } from '../strategy.ts';

/** A simulated player. */
export interface SimulatedPlayer {
  readonly name: string;
  /** The scatter along each axis, in mm; 0 is perfect aim. */
  readonly sigma: number;
  readonly strategy: Strategy;
}

/** Legs of 501, straight in and double out. The same spec always gives the same result. */
export interface SimulationSpec {
  readonly players: readonly SimulatedPlayer[];
  readonly legs: number;
  readonly seed: number;
}

const MAX_SIGMA = 200;
const MAX_PLAYERS = 100;
const MAX_NAME_LENGTH = 40;
const MAX_LEGS = 1_000_000_000;
const SIGMA_RANGE = `Expected a scatter from 0 to ${MAX_SIGMA} mm.`;

/** Checks a scatter. */
export const sigmaSchema: Schema<number> = v.pipe(
  v.number(SIGMA_RANGE),
  v.minValue(0, SIGMA_RANGE),
  v.maxValue(MAX_SIGMA, SIGMA_RANGE),
);

const player = v.object({
  name: v.pipe(
    v.string('Expected a name.'),
    v.trim(),
    v.nonEmpty('Expected a name.'),
    v.maxLength(MAX_NAME_LENGTH, `Expected a name of at most ${MAX_NAME_LENGTH} characters.`),
  ),
  sigma: sigmaSchema,
  strategy: v.picklist(STRATEGIES, `Expected one of: ${STRATEGIES.join(', ')}.`),
});

/** Checks a simulation's spec. */
export const simulationSchema: Schema<SimulationSpec> = v.object({
  players: v.pipe(
    v.array(player, 'Expected a list of players.'),
    v.minLength(1, 'Expected at least one player.'),
    v.maxLength(MAX_PLAYERS, `Expected at most ${MAX_PLAYERS} players.`),
    v.checkItems(
      ({ name }, seat, players) => !players.slice(0, seat).some((earlier) => sameName(earlier.name, name)),
      ({ input }) => `There is already a player called ${input.name}.`,
    ),
  ),
  legs: wholeNumber(1, MAX_LEGS),
  seed: wholeNumber(0, Number.MAX_SAFE_INTEGER),
});
