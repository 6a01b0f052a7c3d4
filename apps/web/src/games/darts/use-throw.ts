import { type DartsEvent, type DartsMove, type DartsState, parseTarget, seatOnTurn } from '@taproom/rules/darts';
import { useState } from 'react';
import type { LivePlay } from '../game-module.ts';

/** This device's means of throwing. */
export interface Thrower {
  /** Whether one of this device's seats is on turn. */
  readonly isOnTurn: boolean;
  /** False out of turn, while reconnecting, and while a dart is on its way to the server. */
  readonly isReady: boolean;
  /** Why the last throw was refused, until play moves on. */
  readonly refusal: string | null;
  throwDart(move: DartsMove): void;
  dismissRefusal(): void;
}

/** Sends throws one at a time, for whichever of this device's seats is on turn. */
export function useThrow(state: DartsState, live: LivePlay<DartsMove, DartsEvent> | null): Thrower {
  // Both are tied to the position they arose in, and so lapse when it changes.
  const [sentFrom, setSentFrom] = useState<DartsState | null>(null);
  const [refused, setRefused] = useState<{ readonly from: DartsState; readonly message: string } | null>(null);
  const seat = seatOnTurn(state);
  const isOnTurn = live !== null && seat !== null && live.seats.includes(seat);
  const isReady = isOnTurn && live.connected && sentFrom !== state;

  async function throwDart(move: DartsMove): Promise<void> {
    const target = move.target === undefined ? null : parseTarget(move.target);
    if (target && !target.ok) return setRefused({ from: state, message: target.error.message });
    if (!isOnTurn) return setRefused({ from: state, message: 'It is not your throw yet.' });
    if (!isReady) return;
    setSentFrom(state);
    setRefused(null);
    const reply = await live.send(move, seat);
    setSentFrom((latest) => (latest === state ? null : latest));
    if (!reply.ok) setRefused({ from: state, message: reply.error.message });
  }

  return {
    isOnTurn,
    isReady,
    refusal: refused?.from === state ? refused.message : null,
    throwDart,
    dismissRefusal: () => setRefused(null),
  };
}
