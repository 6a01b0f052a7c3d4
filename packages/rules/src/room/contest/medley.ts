/** Medley: everyone plays each game, in even heats if they don't all fit, and places earn points. Ties go by first places. */
import type { Contest, Fixture, Format } from './contest.ts';

/** The points for first place, second and so on. They are the same in a heat of any size. */
export const MEDLEY_POINTS = [10, 7, 5, 4, 3, 2, 1];

/** An entrant's place in each game; null for one that they have not played. */
export function placesOf({ stages, outcomes }: Contest, entrant: number): (number | null)[] {
  return stages.map((_, stage) => {
    const heat = outcomes.find((outcome) => outcome.stage === stage && outcome.entrants.includes(entrant));
    return heat?.places[heat.entrants.indexOf(entrant)] ?? null;
  });
}

/** What a place is worth. */
export function pointsFor(place: number | null): number {
  return MEDLEY_POINTS[(place ?? 0) - 1] ?? 0;
}

/** The first game that has not begun, which is where a latecomer joins. */
export function nextStage({ outcomes }: Contest, inPlay: Fixture | null): number {
  return ((inPlay ?? outcomes.at(-1))?.stage ?? -1) + 1;
}

function heatsOf(contest: Contest, stage: number, capacity: number): Fixture[] {
  const waiting = contest.entrants
    // Each game deals the field differently, so that the heats are not always the same people.
    .map((entrant, index) => ({ entrant, deal: index % (stage + 1) }))
    .sort((a, b) => a.deal - b.deal)
    .map(({ entrant }) => entrant)
    .filter(({ id, withdrawn, fromStage }) => !withdrawn && fromStage <= stage && placesOf(contest, id)[stage] === null)
    .map(({ id }) => id);
  const heats: Fixture[] = [];
  for (let left = Math.ceil(waiting.length / capacity); left > 0; left--) {
    heats.push({ entrants: waiting.splice(0, Math.ceil(waiting.length / left)), stage });
  }
  return heats;
}

/** The rules of a medley. */
export const medley: Format = {
  upcoming: (contest) => contest.stages.flatMap(({ capacity }, stage) => heatsOf(contest, stage, capacity)),

  merits: (contest) =>
    contest.entrants.map(({ id }) => {
      const places = placesOf(contest, id);
      return [
        places.reduce<number>((sum, place) => sum + pointsFor(place), 0),
        places.filter((place) => place === 1).length,
      ];
    }),

  lateEntryFault: (contest, inPlay) =>
    nextStage(contest, inPlay) < contest.stages.length ? null : 'The last game has begun.',
};
