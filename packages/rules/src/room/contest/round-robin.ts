/** Round robin: everyone meets everyone once. Ties in the table go by points among those level, then by wins. */
import { type Contest, type Fixture, type Format, type Outcome, winnerOf } from './contest.ts';

/** What a win and a draw are worth. */
export const ROUND_ROBIN_POINTS = { win: 2, draw: 1 };

/** An entrant's line of a table. */
export interface DuelRecord {
  readonly played: number;
  readonly wins: number;
  readonly draws: number;
  readonly points: number;
}

/** An entrant's record in some one-against-one outcomes. */
export function recordIn(outcomes: readonly Outcome[], entrant: number): DuelRecord {
  const winners = outcomes.filter(({ entrants }) => entrants.includes(entrant)).map(winnerOf);
  const wins = winners.filter((winner) => winner === entrant).length;
  const draws = winners.filter((winner) => winner === null).length;
  return {
    played: winners.length,
    wins,
    draws,
    points: wins * ROUND_ROBIN_POINTS.win + draws * ROUND_ROBIN_POINTS.draw,
  };
}

/** Every pairing, by the circle method, which spreads each entrant's games over the evening. */
function schedule({ entrants }: Contest): Fixture[] {
  const circle: (number | null)[] = entrants.map(({ id }) => id);
  if (circle.length % 2 === 1) circle.unshift(null);
  const fixtures: Fixture[] = [];
  for (let round = 1; round < circle.length; round++) {
    for (let table = 0; table < circle.length / 2; table++) {
      const pair = [circle[table], circle.at(-1 - table)].filter((id) => typeof id === 'number');
      if (pair.length === 2) fixtures.push({ entrants: round % 2 === 1 ? pair : pair.toReversed(), stage: 0 });
    }
    circle.splice(1, 0, ...circle.splice(-1));
  }
  return fixtures;
}

function pairName({ entrants }: Fixture): string {
  return `${Math.min(...entrants)} ${Math.max(...entrants)}`;
}

/** The rules of a round robin. */
export const roundRobin: Format = {
  upcoming(contest) {
    const played = new Set(contest.outcomes.map(pairName));
    return schedule(contest).filter((fixture) => !played.has(pairName(fixture)));
  },

  merits({ entrants, outcomes }) {
    const records = new Map(entrants.map(({ id }) => [id, recordIn(outcomes, id)]));
    return [...records].map(([id, { points, wins }]) => {
      const amongLevel = outcomes.filter((outcome) =>
        outcome.entrants.every((each) => records.get(each)?.points === points),
      );
      return [points, recordIn(amongLevel, id).points, wins];
    });
  },
};
