import {
  type DartsEvent,
  type DartsMove,
  type DartsState,
  parseTarget,
  seatOnTurn,
  undoPoint,
} from '@taproom/rules/darts';
import { useEffect, useState } from 'react';
import type { LivePlay } from '../game-module.ts';

/** This device's means of throwing, or of scoring a real board. */
export interface Thrower {
  /** Whether one of this device's seats is on turn. */
  readonly isOnTurn: boolean;
  /** False out of turn, while reconnecting, and while a thrown dart is on its way to the server. */
  readonly isReady: boolean;
  readonly canUndo: boolean;
  /** Why the last move was refused, until play moves on. */
  readonly refusal: string | null;
  throwDart(move: DartsMove): void;
  dismissRefusal(): void;
}

/** The seat that makes a move. Any player may undo or call the bull; on a shared device, one undoes one's own. */
function seatFor(move: DartsMove, state: DartsState, seats: readonly number[]): number | undefined {
  const own = seats.filter((seat) => !state.players[seat]?.resigned);
  if (move.type === 'nearest') return own[0];
  if (move.type !== 'undo') return own.find((seat) => seat === seatOnTurn(state));
  const entry = state.log[undoPoint(state) ?? -1];
  return own.find((seat) => entry && 'seat' in entry && seat === entry.seat) ?? own[0];
}

/** Sends moves one at a time. A scorer's keys can outrun the network, so on a real board they queue. */
export function useThrow(state: DartsState, live: LivePlay<DartsMove, DartsEvent> | null): Thrower {
  // Both are tied to the position they arose in, and so lapse when it changes.
  const [sentFrom, setSentFrom] = useState<DartsState | null>(null);
  const [refused, setRefused] = useState<{ readonly from: DartsState; readonly message: string } | null>(null);
  const [queue, setQueue] = useState<readonly DartsMove[]>([]);
  const seat = seatOnTurn(state);
  const isOnTurn = live !== null && seat !== null && live.seats.includes(seat);
  const isRealBoard = state.options.throws === 'board';
  const isConnected = live?.connected === true;
  const isFree = isConnected && sentFrom !== state;

  function refuse(message: string): void {
    setRefused({ from: state, message });
    setQueue([]);
  }

  async function send(move: DartsMove): Promise<void> {
    const target = move.type === 'throw' && move.target !== undefined ? parseTarget(move.target) : null;
    if (target && !target.ok) return refuse(target.error.message);
    const mover = live ? seatFor(move, state, live.seats) : undefined;
    if (!live || mover === undefined) return refuse('It is not your throw yet.');
    if (!isFree) return;
    setSentFrom(state);
    setRefused(null);
    const reply = await live.send(move, mover);
    setSentFrom((latest) => (latest === state ? null : latest));
    if (!reply.ok) refuse(reply.error.message);
  }

  useEffect(() => {
    const [next] = queue;
    if (!next || !isFree) return;
    setQueue((waiting) => waiting.slice(1));
    void send(next);
  });

  return {
    isOnTurn,
    isReady: isOnTurn && (isRealBoard ? isConnected : isFree),
    canUndo: isConnected && undoPoint(state) !== null && seatFor({ type: 'undo' }, state, live.seats) !== undefined,
    refusal: refused?.from === state ? refused.message : null,
    throwDart: isRealBoard ? (move) => setQueue((waiting) => [...waiting, move]) : send,
    dismissRefusal: () => setRefused(null),
  };
}
