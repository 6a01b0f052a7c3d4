import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Poster } from '../games/poster.tsx';
import type { GameListing } from '../games/registry.ts';
import { onArrival } from '../room/arrival.ts';
import { Icon } from '../ui/icon.tsx';
import { toast } from '../ui/toasts.tsx';
import styles from './home.module.css';
import { useOpenRoom } from './use-open-room.tsx';

/** Opens a room for one game. */
export function GameCard({ listing }: { readonly listing: GameListing }): ReactNode {
  const [, navigate] = useLocation();
  const { isOpening, dialog, open } = useOpenRoom();
  const play = (): Promise<void> =>
    open({
      game: listing.id,
      options: listing.options,
      onOpened(code) {
        onArrival.set(code, () => [{ type: 'sit' }]);
        navigate(`/r/${code}`);
      },
      onFailed: (message) => toast(message, 'refusal'),
    });

  return (
    <>
      <button type="button" className={styles.game} disabled={isOpening} onClick={play}>
        <Poster game={listing.id} />
        <span className={styles.caption}>
          <strong>
            Play {listing.title} <Icon name="forward" />
          </strong>
          <span className="hint">{isOpening ? 'Opening a room…' : listing.blurb}</span>
        </span>
      </button>
      {dialog}
    </>
  );
}
