/** A game's record: who played each seat and when, and the state at any point. */
import * as v from 'valibot';
import type { EarlierPlayer, Game, GameRecord, RecordedPlayer } from './game.ts';

/** Who held a seat after so many of the game's events. */
export function holderAt(player: RecordedPlayer, position: number): Omit<EarlierPlayer, 'until'> {
  return player.earlier?.find(({ until }) => position < until) ?? player;
}

/** A game's state before any event. Stored options pass through the schemas, which fill in those added since. */
export function setUp(game: Game, options: unknown, players: readonly Omit<RecordedPlayer, 'name'>[]): unknown {
  const entrants = players.map((player) => ({
    bot: (player.earlier?.[0] ?? player).bot,
    options: v.parse(game.seatOptionsSchema, player.options),
  }));
  return game.setup(v.parse(game.optionsSchema, options), entrants);
}

/** A recorded game's state after so many of its events, or after all of them. */
export function stateAfter(game: Game, { options, players, events }: GameRecord, count = events.length): unknown {
  return events.slice(0, count).reduce((state, event) => game.evolve(state, event), setUp(game, options, players));
}
