import type { Bed } from './board.ts';

/** The classic strategy: score on treble 20, then leave the bull or double 20, and keep the score even. */
export function classicTarget(score: number): Bed {
  if (score >= 62) return 'T20';
  if (score === 61) return 'T19';
  if (score > 50) return `S${score - 50}`;
  if (score === 50) return 'BULL';
  if (score > 40) return `S${score - 40}`;
  return score % 2 === 0 ? `D${score / 2}` : 'S1';
}
