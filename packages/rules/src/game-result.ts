/** The one shape in which every game says how it ended. */

/** Something worth remembering that a seat did, such as a high finish or a bingo. */
export interface Feat {
  /** One of the game's `feats`. A seat has each at most once. */
  readonly id: string;
  readonly value: number;
  /** What a number can't say, such as the word itself. */
  readonly detail?: string;
  /** How many of the game's events had happened by then. Absent for a feat of the whole game. */
  readonly at?: number;
}

/** How to name a feat, and to compare it across games. */
export interface FeatKind {
  readonly label: string;
  /**
   * Which value makes the record. A `total` adds up over games, and a `trend` is a figure to follow, not to beat. A `daily`
   * feat's `detail` is a date, and each player keeps their highest of the latest.
   */
  readonly measure: 'highest' | 'lowest' | 'total' | 'trend' | 'daily';
}

/** How one seat did. */
export interface SeatResult {
  /** From 1. A tie shares a place, and the next is skipped. */
  readonly place: number;
  readonly score: number;
  readonly feats: readonly Feat[];
  /** What to show for it where the bare score would mislead, such as 2 legs. */
  readonly figure?: { readonly value: string; readonly unit: string };
  /** Its best moment in a few words, such as "170 finish". */
  readonly moment?: string;
  /** How well it played over the whole game, such as "61.4 average". */
  readonly form?: string;
}

/** A finished game's outcome. */
export interface GameResult {
  /** In seat order. */
  readonly seats: readonly SeatResult[];
  /** As in the game's standing. A team can finish first without winning. */
  readonly winners: readonly number[];
  /** Set if seats played in teams, so that several winners won together and did not draw. */
  readonly hasTeams?: true;
}

function compareMerits(a: readonly number[], b: readonly number[]): number {
  const decider = a.findIndex((merit, index) => merit !== b[index]);
  return decider < 0 ? 0 : (a[decider] ?? 0) - (b[decider] ?? 0);
}

/** The place of each list of merits. Higher is better, and each merit breaks ties in those before it. */
export function placesBy(merits: readonly (readonly number[])[]): number[] {
  return merits.map((own) => 1 + merits.filter((other) => compareMerits(other, own) > 0).length);
}
