import type { ReactNode } from 'react';
import { Poster } from '../../games/poster.tsx';
import { familyOf, type GameListing, HEADLINERS, LISTINGS } from '../../games/registry.ts';
import { useSession } from '../session.ts';
import styles from './sheets.module.css';

/** Within a family, a party keeps its real board and its language when it changes the game. */
const CARRIED_OPTIONS = ['throws', 'language'];

/** Every game, by family, with a line on each. */
export default function GamePicker({ onDone }: { onDone(): void }): ReactNode {
  const { room, act } = useSession();
  const switchTo = async ({ id: game, options: defaults }: GameListing): Promise<void> => {
    const carried = Object.entries(Object(room.options)).filter(([key]) => CARRIED_OPTIONS.includes(key));
    const options = familyOf(game) === familyOf(room.game) ? Object.fromEntries(carried) : undefined;
    if (game === room.game || (await act({ type: 'configure', game, options, defaults }))) onDone();
  };
  return HEADLINERS.map(({ id: family, title }) => (
    <section key={family} className={styles.family} aria-label={title}>
      <Poster game={family} />
      {LISTINGS.filter(({ id }) => familyOf(id) === family).map((listing) => (
        <button
          key={listing.id}
          type="button"
          aria-pressed={listing.id === room.game}
          onClick={() => switchTo(listing)}
        >
          <b>{listing.title}</b> <span className="hint">{listing.line}</span>
        </button>
      ))}
    </section>
  ));
}
