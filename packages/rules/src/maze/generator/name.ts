import { diceFor, oneOf } from './dice.ts';

const MANNERS = 'Back Cold Crooked Dusty Far Forgotten Hidden Little Long Low Merry Narrow Old Quiet Smoky Winding';
const ROOMS =
  'Brewhouse Buttery Cloister Cooperage Crypt Dairy Gallery Granary Kitchen Larder Loft Maltings Pantry Parlour Scullery Stables Still Undercroft Vault Yard';

/** What players call a seed's maze on a level. It is no part of play, and need not be unique. */
export function nameMaze(seed: number, level: number): string {
  const dice = diceFor(seed, -level);
  return [MANNERS, ROOMS].map((words) => oneOf(words.split(' '), dice)).join(' ');
}
