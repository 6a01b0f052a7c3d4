import { activeContest, isInParty } from '@taproom/rules';
import { type ReactNode, useEffect, useRef } from 'react';
import { DialogButton } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { toast } from '../ui/toasts.tsx';
import { JoinForm } from './join-form.tsx';
import { nextToPlay } from './next-to-play.ts';
import styles from './room.module.css';
import { type Session, useSession } from './session.ts';

/** When this device's people will play. In a contest, its own strip says so. */
function prospects(session: Session): string | null {
  const { room, you } = session;
  if (activeContest(room) || !room.bench.some(({ owner }) => owner === you)) return null;
  if (nextToPlay(session).some(({ owner }) => owner === you)) return "You're on next";
  const place = room.bench.filter(({ waiting }) => waiting).findIndex(({ owner }) => owner === you) + 1;
  return place > 0 ? `You're number ${place} in the queue` : "You're sitting out";
}

/** Puts someone who is not of the party in the queue for a seat. */
export function PlayNextButton({ look }: { readonly look: string }): ReactNode {
  return (
    <DialogButton title="Join the next game" className={`button ${look}`} face="Play next">
      {() => <JoinForm />}
    </DialogButton>
  );
}

/** Tells someone without a seat, all through a game, that they are watching and when they are on. */
export function Watching(): ReactNode {
  const session = useSession();
  const { room, you } = session;
  const when = prospects(session);
  return (
    <div className={styles.watching}>
      <p role="status">
        <Icon name="eye" /> <b>Watching</b> {when}
      </p>
      {!isInParty(room, you) && !activeContest(room) && <PlayNextButton look="small" />}
    </div>
  );
}

/** Calls someone who has been watching when a game starts with them in it. */
export function useComingOn(): void {
  const { room, ownSeats } = useSession();
  const wasWatching = useRef(false);
  const isPlaying = room.phase === 'playing';
  const isSeated = ownSeats.length > 0;
  useEffect(() => {
    if (!isPlaying) return;
    if (wasWatching.current && isSeated) {
      toast("You're on!");
      navigator.vibrate?.(200);
    }
    wasWatching.current = !isSeated;
  }, [isPlaying, isSeated]);
}
