import type { ClosedSeason } from '@taproom/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { play, tune } from '../../device/sound.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { paletteColour } from '../../ui/player-name.tsx';
import { useSession } from '../session.ts';
import styles from './champions.module.css';
import { useBook } from './use-book.ts';
import { HasLinks, Who } from './who.tsx';

const FANFARE = tune([0, 4, 7, 12, null, 7, 12], 0.13, { wave: 'triangle', level: 0.5 });

const CONFETTI = Array.from({ length: 24 }, (_, piece) => ({
  left: `${(piece * 37 + 3) % 97}%`,
  background: paletteColour(piece % 9),
  animationDelay: `${((piece * 7) % 12) / 10}s`,
}));

/** A closed season's champions under a crown. A `festive` one has confetti. */
export function Champions({ season, champions, festive }: ClosedSeason & { readonly festive?: boolean }): ReactNode {
  if (champions.length === 0)
    return <p className="hint">Nobody won a game in season {season}, so it has no champion.</p>;
  return (
    <div className={styles.champions} data-festive={festive || undefined}>
      {festive && CONFETTI.map((style) => <i key={style.left} style={style} />)}
      <svg viewBox="0 0 48 36" aria-hidden="true">
        <path d="M6 28L2 8l13 9 9-15 9 15 13-9-4 20zM6 31h36v4H6z" />
      </svg>
      <p>
        Season {season} {champions.length > 1 ? 'joint champions' : 'champion'}
      </p>
      {champions.map((champion) => (
        <Who key={champion.regular} {...champion} />
      ))}
    </div>
  );
}

/** The season that has closed since this component appeared, if any, to a fanfare. */
export function useCrowned(): ClosedSeason | undefined {
  const [firstSeason] = useState(useSession().room.season);
  const latest = useBook().page.seasons.at(-1);
  const crowned = latest && latest.season >= firstSeason ? latest : undefined;
  const cheered = crowned?.champions.length ? crowned.season : null;
  useEffect(() => {
    if (cheered) play(FANFARE);
  }, [cheered]);
  return crowned;
}

/** Announces the champion to everyone who has the book open when a season closes. */
export function Crowning(): ReactNode {
  const crowned = useCrowned();
  const [seen, setSeen] = useState(0);
  if (!crowned || crowned.season === seen) return null;
  const close = (): void => setSeen(crowned.season);
  return (
    <Dialog title={`Season ${crowned.season} is over`} onClose={close}>
      <HasLinks value={false}>
        <Champions {...crowned} festive />
      </HasLinks>
      <button type="button" className="button primary" onClick={close}>
        On to season {crowned.season + 1}
      </button>
    </Dialog>
  );
}
