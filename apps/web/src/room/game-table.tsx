import { activeContest, type GameRecord, isLiveOnly, type Match, viewerOf } from '@taproom/rules';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Icon } from '../ui/icon.tsx';
import { TableBox } from '../ui/stage.tsx';
import { toast } from '../ui/toasts.tsx';
import { DailyOffer } from './daily-offer.tsx';
import { LateIntroduction } from './how-to-play.tsx';
import { LiveTable } from './live-table.tsx';
import { AfterGame, ContestStrip, DaysBar } from './on-demand.ts';
import { Prompt } from './prompt.tsx';
import { ReactionButtons } from './reactions.tsx';
import styles from './room.module.css';
import { playerAt, useSession } from './session.ts';
import { Watching } from './watching.tsx';

const Rewind = lazy(() => import('./rewind.tsx'));

/** The game on the table. A spectator can go back through it, and return. */
export function GameTable({ match }: { readonly match: Match }): ReactNode {
  const { client, room, you, module, presence } = useSession();
  const [past, setPast] = useState<GameRecord | null>(null);
  const [isCovered, setCovered] = useState(false);
  const [sawPlay, setSawPlay] = useState(false);
  if (!match.result && !sawPlay) setSawPlay(true);
  const isWatching = viewerOf(room, you).length === 0;

  if (past && isWatching) {
    return (
      <>
        <Prompt text="You're looking back. The game goes on.">
          <button type="button" className="button small primary" onClick={() => setPast(null)}>
            Back to live
          </button>
        </Prompt>
        <TableBox>
          <Suspense>
            <Rewind record={past} players={match.seats.map((seat) => playerAt(seat, presence))} />
          </Suspense>
        </TableBox>
      </>
    );
  }

  const rewind = async (): Promise<void> => {
    const history = await client.history();
    if (history.ok) setPast(history);
    else toast(history.error.message, 'refusal');
  };
  const forSpectators = isWatching && (
    <div className={styles.choices}>
      <Watching />
      <DailyOffer />
      <div className={styles.stands}>
        <button type="button" className="button small" onClick={rewind}>
          <Icon name="undo" /> Rewind
        </button>
        <ReactionButtons />
      </div>
    </div>
  );
  return (
    <>
      {activeContest(room) && room.phase === 'playing' && <ContestStrip />}
      {room.pace === 'days' && !isLiveOnly(module.rules) && <DaysBar match={match} />}
      {!match.result && <LateIntroduction />}
      <div className={styles.tableArea}>
        <div className={styles.table} data-covered={isCovered}>
          <LiveTable match={match} footer={(!match.result && forSpectators) || null} />
        </div>
        {match.result && <AfterGame match={match} result={match.result} sawTheEnd={sawPlay} onCover={setCovered} />}
      </div>
    </>
  );
}
