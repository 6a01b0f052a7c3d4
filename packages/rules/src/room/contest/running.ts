/** Playing a contest through: seating each fixture, and scoring it. */
import { shuffled } from '../../random.ts';
import { accept, type Result, refuse } from '../../result.ts';
import type { CommandOf } from '../commands.ts';
import type { RoomContext, RoomDecision } from '../context.ts';
import type { RoomEvent } from '../events.ts';
import { settingFor } from '../hosting.ts';
import { lineUpEvents } from '../line-up.ts';
import { findMember } from '../queries.ts';
import type { Person, Room } from '../state.ts';
import { activeContest, type Contest, ENTRANTS, type Fixture, type Outcome } from './contest.ts';
import { NO_CONTEST, winnerlessRefusal } from './entries.ts';
import { playedOutcome, settle, upcomingFixtures, walkoverFor } from './progress.ts';

/** The events that seat the next fixture for its game. The first also makes the draw, which closes the entries. */
export function seatNextFixture(
  room: Room,
  open: Contest,
  context: RoomContext,
): Result<{ events: RoomEvent[]; fixture: Fixture }> {
  if (open.entrants.length < ENTRANTS.min) {
    return refuse('illegal-move', `A contest needs ${ENTRANTS.min} entrants, and has ${open.entrants.length}.`);
  }
  const contest = open.isDrawn ? open : { ...open, entrants: shuffled(open.entrants, context.random), isDrawn: true };
  const [fixture] = upcomingFixtures(contest);
  if (!fixture) return NO_CONTEST;
  const stage = contest.stages[fixture.stage];
  // Once a medley's game is on, the host's changes to its options stand.
  const isNewGame =
    stage && !contest.outcomes.some((outcome) => outcome.stage === fixture.stage && stage.game === room.game);
  const asked = isNewGame ? { game: stage.game, options: stage.pinned, defaults: Object(stage.options) } : {};
  const setting = settingFor(room, asked, context);
  if (!setting.ok) return setting;
  const { game, options } = setting.value;
  const refusal = winnerlessRefusal(game, options);
  if (refusal) return refusal;
  const isOn = ({ id }: { id: number }): boolean => fixture.entrants.includes(id);
  const seats = fixture.entrants.flatMap((id) => findMember(room, id) ?? []);
  const comingOff = room.seats.filter((seat) => !isOn(seat)).map((seat) => ({ ...seat, waiting: true }));
  const bench = [...room.bench.filter((member) => !isOn(member)), ...comingOff];
  const draw: RoomEvent[] = open.isDrawn ? [] : [{ type: 'room.contest-set', contest }];
  const seating = lineUpEvents(room, { seats, bench }, { game, options: isNewGame ? options : undefined });
  return accept({ events: [...draw, ...seating], fixture });
}

/** The event that adds some outcomes and all that follows from them; none if nothing does. */
function score(contest: Contest, added: readonly Outcome[], time: number): RoomEvent[] {
  const { outcomes, placings } = settle({ ...contest, outcomes: [...contest.outcomes, ...added] });
  const all = [...added, ...outcomes];
  return all.length > 0 || placings ? [{ type: 'room.contest-scored', outcomes: all, placings, time }] : [];
}

/** Gives an entrant their next fixture without play. */
export function walkover(
  room: Room,
  _host: Person,
  { entrant }: CommandOf<'walkover'>,
  { time }: RoomContext,
): RoomDecision {
  const contest = activeContest(room);
  if (!contest) return NO_CONTEST;
  const upcoming = upcomingFixtures(contest);
  // A medley's games are played in order.
  const ready = contest.format === 'medley' ? upcoming.filter(({ stage }) => stage === upcoming[0]?.stage) : upcoming;
  const fixture = ready.find(({ entrants }) => entrants.includes(entrant));
  if (!fixture) return refuse('illegal-move', 'They have no fixture waiting.');
  return accept(score(contest, [walkoverFor(fixture, entrant)], time));
}

/** Withdraws entrants who have left the party, or whose seat a bot is only finishing. */
export function withdrawLeavers(room: Room): RoomEvent[] {
  return (activeContest(room)?.entrants ?? [])
    .filter(({ id, withdrawn }) => !withdrawn && (findMember(room, id)?.temporary ?? !findMember(room, id)))
    .map(({ id }) => ({ type: 'room.contest-withdrawn', entrant: id }));
}

/** Between games, scores the fixture that has just ended, if one has, and any walkovers that are due. */
export function scoreContest(room: Room, hasJustEnded: boolean, time: number): RoomEvent[] {
  const contest = activeContest(room);
  const { match } = room;
  if (!contest?.isDrawn || room.phase === 'playing') return [];
  if (!hasJustEnded || !match?.fixture || !match.result) return score(contest, [], time);
  const places = match.result.seats.map(({ place }) => place);
  return score(contest, [playedOutcome(contest, match.fixture, places, match.id)], time);
}
