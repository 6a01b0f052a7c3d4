import type { ReactNode } from 'react';
import type { TablePlayer } from '../games/game-module.ts';
import styles from './player-name.module.css';

const PRESENCE_LABELS = { here: 'Here', away: 'Away', gone: 'Offline' } as const;

/** The CSS colour of a seat. */
export function seatColour(seat: number): string {
  return `var(--seat-${seat})`;
}

/** A name on one line, with a presence dot or a bot's tag. `bdi` keeps right-to-left names from reordering the line. */
export function PlayerName({ player }: { readonly player: TablePlayer }): ReactNode {
  const { name, kind, presence } = player;
  return (
    <span className={styles.player}>
      {presence && (
        <span
          className={styles.dot}
          data-presence={presence}
          role="img"
          aria-label={PRESENCE_LABELS[presence]}
          title={PRESENCE_LABELS[presence]}
        />
      )}
      <bdi className={styles.name}>{name}</bdi>
      {kind !== 'person' && <span className={styles.tag}>{kind}</span>}
    </span>
  );
}
