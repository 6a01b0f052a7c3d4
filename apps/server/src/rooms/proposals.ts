/** What a room does by itself: its alarms, and its bots' moves. */
import {
  botOnTurn,
  gameContext,
  missingResource,
  nextAlarm,
  type Room,
  type RoomContext,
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

/** Lets the bot on turn think, and gives its move as a proposal that lapses if play has moved on meanwhile. */
export async function botMove(room: Room, { bots, catalog, log, resources }: Services): Promise<Proposal> {
  const turn = botOnTurn(room);
  if (!room.match || !turn) return () => [];
  const game = rulesInPlay(room, catalog);
  const missing = missingResource(game, room.options, { resources });
  if (missing) throw new Error(missing.error.message);
  const { state } = room.match;
  const [view, resource] = [game.view(state, [turn.seat]), game.resource?.(room.options).key];
  const move = await bots.choose({ game: game.id, rules: game.version, view, resource, ...turn });
  return (current, context) => {
    if (botPosition(current) !== botPosition(room)) return [];
    const decision = game.decide(state, turn.seat, move, gameContext(current, context));
    const isStandIn = current.seats[turn.seat]?.owner !== null;
    if (decision.ok)
      return decision.value.map((event, index) => (isStandIn && index === 0 ? { ...event, standIn: true } : event));
    log.error({ game: game.id, reason: decision.error.message }, "a bot's move was refused");
    return game.timeOut?.(state, gameContext(current, context)) ?? [];
  };
}
