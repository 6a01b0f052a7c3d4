import type { ReactNode } from 'react';
import type { GameModule, TablePlayer } from '../games/game-module.ts';
import { Transport } from './transport.tsx';
import type { Playback } from './use-playback.ts';

interface ReplayTableProps {
  readonly module: GameModule;
  readonly players: readonly TablePlayer[];
  readonly playback: Playback;
}

/** A game's own table, showing where a playback is, with its controls. */
export function ReplayTable({ module, players, playback }: ReplayTableProps): ReactNode {
  const { state, playing, speed } = playback;
  return (
    <module.Table
      state={state}
      players={players}
      live={null}
      pace={playing ? speed : 0}
      footer={<Transport playback={playback} />}
    />
  );
}
