import type { DartsState } from '@taproom/rules/darts';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Dialog } from '../../../ui/dialog.tsx';
import type { TablePlayer } from '../../game-module.ts';

const StatsPanel = lazy(() => import('./analysis/stats-panel.tsx'));

interface StatsProps {
  readonly state: DartsState;
  readonly players: readonly TablePlayer[];
}

/** The game's statistics, fetched when they are first wanted. */
export function Stats(game: StatsProps): ReactNode {
  return (
    <Suspense fallback={<p className="hint">Adding up…</p>}>
      <StatsPanel {...game} />
    </Suspense>
  );
}

/** Opens the statistics over the table. */
export function StatsButton(game: StatsProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button small" onClick={() => setOpen(true)}>
        Stats
      </button>
      {isOpen && (
        <Dialog title="Stats" onClose={() => setOpen(false)}>
          <Stats {...game} />
        </Dialog>
      )}
    </>
  );
}
