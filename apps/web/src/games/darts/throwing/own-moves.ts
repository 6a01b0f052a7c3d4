/** What this device's moves mean, before the server has answered them. */
import { type DartsGame, type DartsMove, type MatchState, seatOnTurn, undoPoint } from '@taproom/rules/darts';

/** No entry needs chance, except when lots are drawn after the last round. The server's draw replaces this one. */
const NO_CHANCE = { now: 0, random: () => 0, automated: [], attended: [], resources: undefined };

/**
 * The seat that makes a move. Any player may undo or call the bull. On a shared device, an undo comes from the seat
 * whose entry it takes back.
 */
export function seatFor(move: DartsMove, state: MatchState, seats: readonly number[]): number | undefined {
  const own = seats.filter((seat) => !state.players[seat]?.resigned);
  if (move.type === 'nearest') return own[0];
  if (move.type !== 'undo') return own.find((seat) => seat === seatOnTurn(state));
  const entry = state.log[undoPoint(state) ?? -1];
  return own.find((seat) => entry && 'seat' in entry && seat === entry.seat) ?? own[0];
}

/** A real board's game after an entry from these seats; unchanged if the rules refuse it. */
export function predict<State extends MatchState>(
  rules: DartsGame<State>,
  state: State,
  move: DartsMove,
  seats: readonly number[],
): State {
  const seat = seatFor(move, state, seats);
  const decision = seat === undefined ? null : rules.decide(state, seat, move, NO_CHANCE);
  return decision?.ok ? decision.value.reduce(rules.evolve, state) : state;
}
