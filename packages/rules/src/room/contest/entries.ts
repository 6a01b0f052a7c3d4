/** Opening a contest, and who is in it. */
import type { Game } from '../../game.ts';
import { accept, type Refusal, type Result, refuse } from '../../result.ts';
import type { CommandOf } from '../commands.ts';
import type { RoomContext, RoomDecision } from '../context.ts';
import type { RoomEvent } from '../events.ts';
import { type Asked, settingFor } from '../hosting.ts';
import { seatRangeOf } from '../match.ts';
import { memberFor, pickedMember } from '../newcomers.ts';
import { findMember } from '../queries.ts';
import { toBench } from '../seating.ts';
import type { Person, Room, Seat } from '../state.ts';
import { activeContest, type Contest, ENTRANTS, type Stage } from './contest.ts';
import { nextStage } from './medley.ts';
import { FORMAT_RULES } from './progress.ts';

/** The refusal when no contest is taking entries or being played. */
export const NO_CONTEST = refuse('illegal-move', 'No contest is under way.');

/** The refusal for a game that can't settle a fixture, or null. */
export function winnerlessRefusal(game: Game, options: unknown): Refusal | null {
  if (game.hasWinner?.(options) ?? true) return null;
  return refuse('illegal-move', `A contest needs a winner, and ${game.title} has none with these options.`);
}

/** Opens a contest for entries, in place of one that is over. */
export function openContest(
  room: Room,
  _host: Person,
  command: CommandOf<'open-contest'>,
  context: RoomContext,
): RoomDecision {
  if (activeContest(room)) return refuse('illegal-move', 'A contest is under way. Finish it, or call it off.');
  const { format, games, wins } = command;
  const stages: Stage[] = [];
  const settings: readonly Asked[] = (format === 'medley' && games) || [{}];
  for (const asked of settings) {
    const setting = settingFor(room, asked, context);
    if (!setting.ok) return setting;
    const { game, options } = setting.value;
    const refusal = winnerlessRefusal(game, options);
    if (refusal) return refusal;
    const [, capacity] = seatRangeOf(game, options);
    if (format === 'medley') stages.push({ game: game.id, options, pinned: { ...asked.options }, capacity });
  }
  const contest: Contest = {
    id: room.seq + 1,
    format,
    stages,
    wins: wins ?? 3,
    entrants: [],
    isDrawn: false,
    outcomes: [],
    placings: null,
  };
  return accept([{ type: 'room.contest-set', contest }]);
}

function admit(room: Room, contest: Contest, found: Result<Seat>): RoomDecision {
  if (!found.ok) return found;
  const member = found.value;
  const known = contest.entrants.find(
    ({ id, regular }) => id === member.id || (regular !== null && regular === member.regular),
  );
  if (known)
    return known.withdrawn ? refuse('illegal-move', `${known.name} has withdrawn from this contest.`) : accept([]);
  if (contest.entrants.length >= ENTRANTS.max)
    return refuse('illegal-move', `A contest takes ${ENTRANTS.max} at most.`);
  const inPlay = room.phase === 'playing' ? (room.match?.fixture ?? null) : null;
  const fault = contest.isDrawn && FORMAT_RULES[contest.format].lateEntryFault?.(contest, inPlay);
  if (fault) return refuse('illegal-move', fault);
  const fromStage = contest.format === 'medley' ? nextStage(contest, inPlay) : 0;
  const entrant = { id: member.id, name: member.name, regular: member.regular ?? null, withdrawn: false, fromStage };
  const joining: RoomEvent[] = findMember(room, member.id) ? [] : [toBench(room, member, true)];
  return accept([...joining, { type: 'room.contest-entered', entrant }]);
}

/** Enters the person, or with a new name someone else at their screen. */
export function enter(room: Room, person: Person, { name }: CommandOf<'enter'>): RoomDecision {
  const contest = activeContest(room);
  if (!contest) return NO_CONTEST;
  if (contest.isDrawn) return refuse('illegal-move', 'The entries have closed. The host may be able to add you.');
  return admit(room, contest, memberFor(room, person, name));
}

/** Enters a member of the party, a regular, or someone new at the host's screen; as a latecomer where the format allows. */
export function addEntrant(room: Room, host: Person, command: CommandOf<'add-entrant'>): RoomDecision {
  const contest = activeContest(room);
  if (!contest) return NO_CONTEST;
  return admit(room, contest, command.name ? memberFor(room, host, command.name) : pickedMember(room, host, command));
}

/** Takes someone out of the contest: themselves, or anyone for the host. Their fixtures become walkovers. */
export function withdraw(room: Room, person: Person, { entrant }: CommandOf<'withdraw'>): RoomDecision {
  const contest = activeContest(room);
  if (!contest) return NO_CONTEST;
  if (!contest.entrants.some(({ id, withdrawn }) => id === entrant && !withdrawn)) {
    return refuse('not-found', 'They are not in the contest.');
  }
  const member = pickedMember(room, person, { seatId: entrant });
  return member.ok ? accept([{ type: 'room.contest-withdrawn', entrant }]) : member;
}

/** Calls a contest off, or takes down the podium of one that is over. Its games stay in the book. */
export function closeContest(room: Room): RoomDecision {
  return room.contest ? accept([{ type: 'room.contest-set', contest: null }]) : NO_CONTEST;
}
