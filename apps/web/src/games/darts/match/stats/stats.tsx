import type { MatchState } from '@taproom/rules/darts';
import { type ReactNode, Suspense, useState } from 'react';
import { Dialog } from '../../../../ui/dialog.tsx';
import type { Looked } from '../look.ts';

/** The game's statistics, fetched when they are first wanted. */
export function Stats<State extends MatchState>({ look, state, players }: Looked<State>): ReactNode {
  return (
    <Suspense fallback={<p className="hint">Adding up…</p>}>
      <look.StatsPanel state={state} players={players} />
    </Suspense>
  );
}

/** Opens the statistics over the table. */
export function StatsButton<State extends MatchState>(game: Looked<State>): ReactNode {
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
