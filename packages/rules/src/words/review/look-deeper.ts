import type { Random } from '../../random.ts';
import { type Prospect, type SimulateOptions, simulate } from '../simulation/simulate.ts';
import type { Lexicon } from '../solver/index.ts';
import { HIDDEN } from '../tiles.ts';
import type { PastTurn } from './turns.ts';
import { moveOf, strengthOf } from './verdict.ts';

const SHOWN = 5;

/** The best few moves by simulation, and after them the move that was made if it is not among them. */
export type DeeperLook = readonly (Prospect & { readonly wasPlayed: boolean })[];

/** Simulates a turn from what its player could see. */
export function lookDeeper(
  lexicon: Lexicon,
  turn: PastTurn,
  random: Random,
  options: Omit<SimulateOptions, 'include'>,
): DeeperLook {
  const made = moveOf(turn);
  const isKnown = made.move.type !== 'exchange' || !made.move.tiles.includes(HIDDEN);
  const include = isKnown ? { ...made, strength: strengthOf(lexicon, turn, made) } : undefined;
  return simulate(lexicon, turn.situation, random, { ...options, include })
    .map((prospect) => ({ ...prospect, wasPlayed: prospect.move === made.move }))
    .filter(({ wasPlayed }, place) => place < SHOWN || wasPlayed);
}
