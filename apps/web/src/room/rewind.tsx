import type { GameRecord } from '@taproom/rules';
import { type ReactNode, useMemo } from 'react';
import type { TablePlayer } from '../games/game-module.ts';
import { ReplayTable } from '../replay/replay-table.tsx';
import { Timeline } from '../replay/timeline.ts';
import { usePlayback } from '../replay/use-playback.ts';
import { useSession } from './session.ts';

interface RewindProps {
  /** The game so far, as a spectator may see it. */
  readonly record: GameRecord;
  readonly players: readonly TablePlayer[];
}

/** A live game's past, on the same table. */
export default function Rewind({ record, players }: RewindProps): ReactNode {
  const { module } = useSession();
  const timeline = useMemo(() => new Timeline(module, record), [module, record]);
  const playback = usePlayback(timeline, timeline.end);
  return <ReplayTable module={module} players={players} playback={playback} />;
}
