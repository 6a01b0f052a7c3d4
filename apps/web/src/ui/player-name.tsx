import { COLOURS } from '@taproom/rules';
import { createContext, type ReactNode, use } from 'react';
import type { TablePlayer } from '../games/game-module.ts';
import { splitAtDifference } from './names.ts';
import styles from './player-name.module.css';

const PRESENCE_LABELS = { here: 'Here', away: 'Away', gone: 'Offline' } as const;

/** The CSS colour at an index of the palette, such as a regular's. */
export function paletteColour(colour: number): string {
  return `var(--colour-${colour % COLOURS})`;
}

/** The CSS colour of a seat: the one that `Company` has given it, or else the palette's at its own index. */
export function seatColour(seat: number): string {
  return `var(--seat-${seat}, ${paletteColour(seat)})`;
}

/** Provides the names that are shown together, and so must stay distinct when they are cut short. */
export const NamesTogether = createContext<readonly string[]>([]);

/** A name that shrinks to fit, keeping what tells it from the others. `bdi` keeps it from reordering the line. */
export function ShortName({ name }: { readonly name: string }): ReactNode {
  const [start, end] = splitAtDifference(name, use(NamesTogether));
  if (!end) return <bdi className={styles.name}>{name}</bdi>;
  return (
    <bdi className={styles.split}>
      <span className={styles.name}>{start}</span>
      <span className={styles.end}>{end}</span>
    </bdi>
  );
}

/** A name on one line, with a presence dot or a bot's tag. */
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
      <ShortName name={name} />
      {kind !== 'person' && <span className={styles.tag}>{kind}</span>}
    </span>
  );
}
