/** Holds a game that nobody watched against what had to happen in it, and its pushes against its log. */
import { isDeepStrictEqual } from 'node:util';
import type { RoomEvent, Tagged } from '../../packages/rules/src/index.ts';
import type { Inbox } from '../support/push-service.ts';
import type { Step } from './steps.ts';

/** Both people miss three turns, which resigns. The bot throws its visit after each of the first two rounds. */
const WHOLE_GAME = [1, 2, 3].flatMap((miss) => [
  `miss ${miss} by seat 0`,
  `miss ${miss} by seat 1`,
  ...(miss < 3 ? Array<string>(3).fill('dart by seat 2') : []),
]);

/** How much was checked in games that nobody watched. */
export interface UnwatchedPlay {
  games: number;
  timeouts: number;
  botMoves: number;
  nudges: number;
  pushes: number;
}

function roomEvents<Type extends RoomEvent['type']>(events: readonly Tagged[], type: Type) {
  return events.filter((event): event is Extract<RoomEvent, { type: Type }> => event.type === type);
}

function* checkTurns(steps: readonly Step[], tally: UnwatchedPlay): Generator<string> {
  const played: string[] = [];
  for (const { seq, at, events, before } of steps) {
    if (!before.match) continue;
    for (const { seat, missed } of roomEvents(events, 'room.missed')) {
      played.push(`miss ${missed} by seat ${seat}`);
      tally.timeouts++;
      if (at < before.match.turnStartedAt + (before.turnSeconds ?? 0) * 1000) yield `timed out early: entry ${seq}`;
    }
    for (const _dart of events.filter(({ type }) => type === 'dart')) {
      played.push(`dart by seat ${before.match.standing.turn}`);
      tally.botMoves++;
    }
  }
  if (!isDeepStrictEqual(played, WHOLE_GAME)) yield `a timeout or a bot's move lost or doubled: [${played.join(', ')}]`;
}

function* checkNotices(
  steps: readonly Step[],
  inboxes: ReadonlyMap<string, Inbox>,
  tally: UnwatchedPlay,
): Generator<string> {
  const nudges = steps.flatMap(({ events, after }) =>
    roomEvents(events, 'room.nudged').map((nudge) => ({ ...nudge, turn: after.match?.standing.turnNumber })),
  );
  tally.nudges += nudges.reduce((sum, { people }) => sum + people.length, 0);
  const announced = new Set<string>();
  for (const { kind, turn } of nudges) {
    if (announced.has(`${kind} ${turn}`)) yield `announced twice: turn ${turn} has a second "${kind}" in the log`;
    announced.add(`${kind} ${turn}`);
  }
  // A node that dies between the append and the push loses that push, so there may be fewer.
  for (const [person, { pushes }] of inboxes) {
    tally.pushes += pushes.length;
    for (const kind of new Set(pushes.map(({ payload }) => payload.kind))) {
      const sent = pushes.filter(({ payload }) => payload.kind === kind).length;
      const logged = nudges.filter((nudge) => nudge.kind === kind && nudge.people.includes(person)).length;
      if (sent > logged) yield `announced twice: ${sent} "${kind}" pushes for ${logged} in the log`;
    }
  }
}

/** Checks one room, and adds it to the tally. */
export function* checkUnwatched(
  steps: readonly Step[],
  inboxes: ReadonlyMap<string, Inbox>,
  tally: UnwatchedPlay,
): Generator<string> {
  tally.games++;
  yield* checkTurns(steps, tally);
  yield* checkNotices(steps, inboxes, tally);
}
