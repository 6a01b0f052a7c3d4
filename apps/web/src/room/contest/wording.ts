/** The words for a contest and its fixtures. */
import {
  bracketOf,
  type Contest,
  type ContestFormat,
  type Fixture,
  MEDLEY_POINTS,
  type Outcome,
  type PublicRoom,
  ROUND_ROBIN_POINTS,
  recordIn,
  upcomingFixtures,
  winnerOf,
} from '@taproom/rules';
import { isolate, listNames } from '../../ui/names.ts';
import { titleOfGame } from './contest-games.ts';

/** Each format in a line. */
export const FORMAT_LINES: Readonly<Record<ContestFormat, string>> = {
  knockout: 'Lose and you are out. The bracket is drawn by lot.',
  'round-robin': 'Everyone plays everyone once, for a place in the table.',
  'winner-stays': 'The winner keeps the table, and the loser joins the queue.',
  medley: 'Everyone plays several games, and places earn points.',
};

/** How a contest is won, and how its ties are broken. */
export function rulesLine({ format, wins }: Contest): string {
  return {
    knockout: 'A drawn game is replayed.',
    'round-robin': `A win is ${ROUND_ROBIN_POINTS.win} points and a draw ${ROUND_ROBIN_POINTS.draw}. Ties go by the games between those who are level, then by most wins.`,
    'winner-stays': `First to ${wins} ${wins === 1 ? 'win' : 'wins'} and ahead of the rest, once everyone has played. A challenger must win to take the table.`,
    medley: `Places earn ${MEDLEY_POINTS.join(', ')} points. Ties go by most first places.`,
  }[format];
}

/** An entrant's name, with nothing around it. */
export function entrantName({ entrants }: Contest, id: number): string {
  return entrants.find((entrant) => entrant.id === id)?.name ?? '';
}

/** Some entrants as a phrase: "Ann, Bo and Cy". */
export function listEntrants(contest: Contest, ids: readonly number[]): string {
  return listNames(ids.map((id) => entrantName(contest, id)));
}

/** Who meets in a fixture: "Ann v Bo", or a heat's list. */
export function versus(contest: Contest, ids: readonly number[]): string {
  return ids.length === 2 ? ids.map((id) => isolate(entrantName(contest, id))).join(' v ') : listEntrants(contest, ids);
}

/** The name of one of a knockout's rounds, from 0. */
export function roundName(round: number, rounds: number): string {
  return ['Final', 'Semi-final', 'Quarter-final'][rounds - 1 - round] ?? `Round ${round + 1}`;
}

/** What the first unplayed fixture of a stage is called: "Semi-final", "Game 4 of 15" or "Words, heat 1 of 2". */
export function fixtureTitle(contest: Contest, { stage }: Pick<Fixture, 'stage'>): string {
  const played = contest.outcomes.filter((outcome) => outcome.stage === stage).length;
  const total = played + upcomingFixtures(contest).filter((fixture) => fixture.stage === stage).length;
  const setting = contest.stages[stage];
  if (setting) return titleOfGame(setting) + (total > 1 ? `, heat ${played + 1} of ${total}` : '');
  if (contest.format === 'knockout') return roundName(stage, bracketOf(contest).length);
  return contest.format === 'round-robin' ? `Game ${played + 1} of ${total}` : `Game ${played + 1}`;
}

/** What a fixture's outcome means for the contest. */
export function outcomeLine(contest: Contest, outcome: Outcome): string {
  const winner = winnerOf(outcome);
  const firsts = outcome.entrants.filter((_, seat) => outcome.places[seat] === 1);
  const who = listEntrants(contest, firsts);
  switch (contest.format) {
    case 'knockout':
      return winner === null ? 'A draw, so it is played again.' : `${who} goes through.`;
    case 'round-robin':
      return winner === null ? 'A draw: a point each.' : `${who} takes ${ROUND_ROBIN_POINTS.win} points.`;
    case 'winner-stays': {
      if (winner === null) return `A draw, so ${listEntrants(contest, outcome.entrants.slice(0, 1))} stays on.`;
      const { wins } = recordIn(contest.outcomes, winner);
      return `${who} stays on, with ${wins} ${wins === 1 ? 'win' : 'wins'}.`;
    }
    case 'medley':
      return `${who} ${winner === null ? 'each take' : 'takes'} ${MEDLEY_POINTS[0]} points.`;
  }
}

/** What a contest is played at: "Darts", or for a medley "Darts, Words, Maze race". */
export function gamesLine(room: PublicRoom, { stages }: Contest): string {
  return (stages.length > 0 ? stages : [room]).map(titleOfGame).join(', ');
}

/** Who has won, in a few words. */
export function championLine(names: readonly string[]): string {
  return `${listNames(names)} ${names.length > 1 ? 'share the title' : 'is the champion'}`;
}
