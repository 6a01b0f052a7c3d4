/** Knockout: the field is padded with byes to a power of two, and a drawn game is replayed. */
import { type Contest, type Format, winnerOf } from './contest.ts';

/** One side of a tie: an entrant, nobody (a bye), or the winner of a tie that is not yet settled. */
export type Side = number | 'bye' | 'pending';

/** A pairing in the bracket. */
export interface Tie {
  readonly sides: readonly [Side, Side];
  readonly winner: Side;
  /** The saved game that settled it. */
  readonly game: string | null;
}

function bracketSize({ entrants }: Contest): number {
  return 2 ** Math.ceil(Math.log2(Math.max(2, entrants.length)));
}

/** Places in the draw from top to bottom. Each meets its mirror, so the byes, which come last, never meet each other. */
function drawOrder(size: number): number[] {
  return size === 1 ? [0] : drawOrder(size / 2).flatMap((place) => [place, size - 1 - place]);
}

function settleTie({ outcomes }: Contest, stage: number, a: Side, b: Side): Tie {
  const sides = [a, b] as const;
  if (a === 'bye' || b === 'bye') return { sides, winner: a === 'bye' ? b : a, game: null };
  const decider = outcomes.find((outcome) => outcome.stage === stage && outcome.entrants[0] === a && winnerOf(outcome));
  return { sides, winner: (decider && winnerOf(decider)) ?? 'pending', game: decider?.game ?? null };
}

/** Every round's ties, from the first to the final. */
export function bracketOf(contest: Contest): Tie[][] {
  const rounds: Tie[][] = [];
  let field = drawOrder(bracketSize(contest)).map((place): Side => contest.entrants[place]?.id ?? 'bye');
  while (field.length > 1) {
    const round = Array.from({ length: field.length / 2 }, (_, tie) =>
      settleTie(contest, rounds.length, field[2 * tie] ?? 'bye', field[2 * tie + 1] ?? 'bye'),
    );
    rounds.push(round);
    field = round.map(({ winner }) => winner);
  }
  return rounds;
}

/** The rules of a knockout. */
export const knockout: Format = {
  upcoming: (contest) =>
    bracketOf(contest).flatMap((round, stage) =>
      round.flatMap(({ sides: [a, b], winner }) =>
        winner === 'pending' && typeof a === 'number' && typeof b === 'number' ? [{ entrants: [a, b], stage }] : [],
      ),
    ),

  merits(contest) {
    const rounds = bracketOf(contest);
    return contest.entrants.map(({ id }) => [
      rounds.filter((round) => round.some(({ winner }) => winner === id)).length,
    ]);
  },

  lateEntryFault(contest, inPlay) {
    const opponent = contest.entrants[bracketSize(contest) - 1 - contest.entrants.length];
    const begun = [...contest.outcomes, ...(inPlay ? [inPlay] : [])];
    const isOpen = opponent && !begun.some(({ entrants }) => entrants.includes(opponent.id));
    return isOpen ? null : 'The bracket has no bye left for a latecomer to fill.';
  },
};
