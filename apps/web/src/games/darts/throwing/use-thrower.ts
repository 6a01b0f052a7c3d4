import {
  type DartsGame,
  type DartsMove,
  type EventOf,
  type MatchState,
  parseTarget,
  seatOnTurn,
  undoPoint,
} from '@taproom/rules/darts';
import { useEffect, useState } from 'react';
import type { LivePlay } from '../../game-module.ts';
import { predict, seatFor } from './own-moves.ts';

/** What this device throws with, or scores a real board with. */
export interface Thrower<State extends MatchState = MatchState> {
  /** Whether one of this device's seats is on turn. */
  readonly isOnTurn: boolean;
  /** False out of turn, while reconnecting, and while a thrown dart is on its way to the server. */
  readonly isReady: boolean;
  /** A real board's game as it will be once the entries on their way have arrived: what the next key applies to. */
  readonly predicted: State;
  readonly canUndo: boolean;
  /** Why the last move was refused, until play moves on. */
  readonly refusal: string | null;
  play(move: DartsMove): void;
  dismissRefusal(): void;
}

/** An entry that waits for the one before it, and the turn that it was meant for. */
interface Queued {
  readonly move: DartsMove;
  readonly turn: number;
}

/** Sends moves one at a time. A scorer's keys can outrun the network, so on a real board they queue. */
export function useThrower<State extends MatchState>(
  rules: DartsGame<State>,
  state: State,
  live: LivePlay<DartsMove, EventOf<State>> | null,
): Thrower<State> {
  // Each remembers the state that it was made in, and is ignored once the state has changed.
  const [sent, setSent] = useState<{ readonly from: State; readonly move: DartsMove } | null>(null);
  const [refused, setRefused] = useState<{ readonly from: State; readonly message: string } | null>(null);
  const [queue, setQueue] = useState<readonly Queued[]>([]);
  const seats = live?.seats ?? [];
  const isOnTurnIn = (game: State): boolean => seats.some((seat) => seat === seatOnTurn(game));
  const isRealBoard = state.options.throws === 'board';
  const isConnected = live?.connected === true;
  const inFlight = sent?.from === state ? [sent] : [];
  const isFree = isConnected && inFlight.length === 0;
  const predicted = isRealBoard
    ? [...inFlight, ...queue].reduce((game, { move }) => predict(rules, game, move, seats), state)
    : state;

  function refuse(message: string): void {
    setRefused({ from: state, message });
    setQueue([]);
  }

  async function send(move: DartsMove): Promise<void> {
    const target = move.type === 'throw' && move.target !== undefined ? parseTarget(move.target) : null;
    if (target && !target.ok) return refuse(target.error.message);
    const mover = seatFor(move, state, seats);
    if (!live || mover === undefined) return refuse('It is not your throw yet.');
    if (!isFree) return;
    setSent({ from: state, move });
    setRefused(null);
    const reply = await live.send(move, mover);
    setSent((latest) => (latest?.from === state ? null : latest));
    if (!reply.ok) refuse(reply.error.message);
  }

  useEffect(() => {
    const [next] = queue;
    if (!next || !isFree) return;
    if (next.turn !== state.turnNumber) return refuse('Play moved on before that was entered.');
    setQueue((waiting) => waiting.slice(1));
    void send(next.move);
  });

  return {
    isOnTurn: isOnTurnIn(state),
    predicted,
    isReady: isOnTurnIn(predicted) && (isRealBoard ? isConnected : isFree),
    canUndo: isConnected && undoPoint(predicted) !== null && seatFor({ type: 'undo' }, predicted, seats) !== undefined,
    refusal: refused?.from === state ? refused.message : null,
    play: isRealBoard ? (move) => setQueue((waiting) => [...waiting, { move, turn: predicted.turnNumber }]) : send,
    dismissRefusal: () => setRefused(null),
  };
}
