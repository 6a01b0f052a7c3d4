import { type Catalog, type GameRecord, loggedGame, redactEvents, type Tagged } from '@taproom/rules';
import { encodeIfLarge, type LargeJson } from '../large-json.ts';
import type { Steps } from '../pacing.ts';
import { type Member, viewerFor } from './audience.ts';
import type { LogHead } from './plan-append.ts';

const EVENTS_PER_STEP = 5000;

/** The answer to `history`, with its events encoded if there are many. */
export interface History extends Omit<GameRecord, 'events'> {
  readonly seq: number;
  readonly events: readonly Tagged[] | LargeJson;
}

/** The current game from its start, as a member may see it. The log must not grow meanwhile. */
export function* historyOf({ room, gameEvents }: LogHead, member: Member, catalog: Catalog): Steps<History> {
  const game = room.match && loggedGame(room.match, gameEvents);
  const { rules, options, players } = game?.started ?? { options: room.options, players: [] };
  const [played, viewer] = [game?.events ?? [], viewerFor(room, member)];
  const visible: Tagged[] = [];
  for (let from = 0; from < played.length; from += EVENTS_PER_STEP) {
    yield;
    visible.push(...redactEvents(room, played.slice(from, from + EVENTS_PER_STEP), viewer, catalog));
  }
  return { seq: room.seq, game: room.game, rules, options, players, events: yield* encodeIfLarge(visible) };
}
