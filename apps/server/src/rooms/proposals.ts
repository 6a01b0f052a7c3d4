/** What a room does by itself: its alarms, and its bots' moves. */
import {
  botOnTurn,
  gameContext,
  glanceAt,
  missingResource,
  nextAlarm,
  type Room,
  type RoomContext,
  refuse,
  rulesInPlay,
  type Tagged,
} from '@taproom/rules';
import type { Services } from './services.ts';

/** Events for the room as it is when their turn in the queue comes; none if they no longer apply. */
export type Proposal = (room: Room, context: RoomContext) => readonly Tagged[];

/** The events of the room's next alarm, if it is due. */
export const dueEvents: Proposal = (room, context) => {
  const alarm = nextAlarm(room, context);
  return alarm && alarm.at <= context.now ? alarm.events(context) : [];
};

/** Names the position that a bot has to move in, if one has. */
export function botPosition(room: Room): string | null {
  const bot = botOnTurn(room);
  return bot && `${room.match?.id}:${room.match?.playSeq}:${bot.seat}`;
}

/** Lets the bot on turn think, until `signal` drops it. Its move is a proposal that lapses if play has moved on meanwhile. */
export async function botMove(room: Room, services: Services, signal?: AbortSignal): Promise<Proposal> {
  const { bots, catalog, log, metrics, resources } = services;
  const turn = botOnTurn(room);
  if (!room.match || !turn) return () => [];
  const game = rulesInPlay(room, catalog);
  const missing = missingResource(game, room.options, { resources });
  if (missing) throw new Error(missing.error.message);
  const { state } = room.match;
  const [view, resource] = [glanceAt(game, state, [turn.seat]), game.resource?.(room.options).key];
  const thought = await bots.choose({ game: game.id, rules: game.version, view, resource, ...turn }, signal);
  metrics.thoughts.inc({ outcome: thought.outcome });
  return (current, context) => {
    if (thought.outcome === 'dropped' || botPosition(current) !== botPosition(room)) return [];
    const decision =
      thought.outcome === 'moved'
        ? game.decide(state, turn.seat, thought.move, gameContext(current, context))
        : refuse('illegal-move', 'It thought for too long.');
    const isStandIn = current.seats[turn.seat]?.owner !== null;
    if (decision.ok)
      return decision.value.map((event, index) => (isStandIn && index === 0 ? { ...event, standIn: true } : event));
    log.error({ game: game.id, reason: decision.error.message }, "a bot's move was refused");
    return game.timeOut?.(state, gameContext(current, context)) ?? [];
  };
}
