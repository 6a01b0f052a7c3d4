/** All of a contest and its controls, for the lobby's card and for a dialog over the table. */
import { type Contest, championsOf, FORMAT_TITLES } from '@taproom/rules';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useSession } from '../session.ts';
import styles from './contest.module.css';
import { Entries, LateArrival, Latecomers } from './entries.tsx';
import { NowAndNext } from './now-and-next.tsx';
import { finishersOf, Podium } from './podium.tsx';
import { Walkovers, Withdrawals } from './rulings.tsx';
import { SharePodium } from './share-podium.tsx';
import { Heats, Standings } from './standings.tsx';
import { StartFixture } from './start-fixture.tsx';
import { useOrderOfPlay, useSingledOut } from './use-order-of-play.ts';
import { championLine, FORMAT_LINES, gamesLine, rulesLine } from './wording.ts';

interface ContestProps {
  readonly contest: Contest;
}

function CallOff(): ReactNode {
  const { isHost, act } = useSession();
  return (
    isHost && (
      <ConfirmButton
        label="Call it off"
        look="quiet small"
        warning="The contest ends with no champion. The games already played stay in the book."
        onConfirm={() => act({ type: 'close-contest' })}
      />
    )
  );
}

function TakingEntries({ contest }: ContestProps): ReactNode {
  const { room } = useSession();
  return (
    <>
      <p className="hint">
        <b>{gamesLine(room, contest)}.</b> {FORMAT_LINES[contest.format]}
      </p>
      <Entries contest={contest} />
      <StartFixture contest={contest} />
      <CallOff />
    </>
  );
}

function UnderWay({ contest }: ContestProps): ReactNode {
  const { room, isHost } = useSession();
  const order = useOrderOfPlay(contest);
  const own = useSingledOut(contest);
  const isBetweenGames = room.phase !== 'playing';
  return (
    <>
      {order && <NowAndNext order={order} />}
      {isBetweenGames && <StartFixture contest={contest} />}
      {!isHost && <LateArrival contest={contest} />}
      <Standings contest={contest} own={own} on={order?.fixture.entrants ?? []} />
      <Heats contest={contest} />
      <p className="hint">{rulesLine(contest)}</p>
      <div>
        {isHost && <Latecomers contest={contest} />}
        {isHost && isBetweenGames && order && <Walkovers contest={contest} fixture={order.fixture} />}
        <Withdrawals contest={contest} />
      </div>
      <CallOff />
    </>
  );
}

function Over({ contest }: ContestProps): ReactNode {
  const { room, isHost, act } = useSession();
  const own = useSingledOut(contest);
  const moveOn = async (): Promise<void> => {
    if ((await act({ type: 'close-contest' })) && room.phase === 'finished') await act({ type: 'abandon' });
  };
  return (
    <>
      <Podium finishers={finishersOf(contest)} />
      <div className={styles.actions}>
        <SharePodium
          path={`/r/${room.code}/podium/${contest.id}`}
          headline={championLine(championsOf(contest) ?? [])}
        />
        {isHost && (
          <button type="button" className="button" onClick={moveOn}>
            Play on
          </button>
        )}
      </div>
      <Standings contest={contest} own={own} on={[]} />
      {contest.format !== 'knockout' && <p className="hint">{rulesLine(contest)}</p>}
    </>
  );
}

/** The contest, at whichever point it has reached. */
export function ContestBody({ contest }: ContestProps): ReactNode {
  if (contest.placings) return <Over contest={contest} />;
  return contest.isDrawn ? <UnderWay contest={contest} /> : <TakingEntries contest={contest} />;
}

/** The same in a dialog. */
export function ContestDialog({ contest, onClose }: ContestProps & { onClose(): void }): ReactNode {
  return (
    <Dialog title={FORMAT_TITLES[contest.format]} onClose={onClose}>
      <ContestBody contest={contest} />
    </Dialog>
  );
}
