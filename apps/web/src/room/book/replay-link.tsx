import { type ReactNode, use } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../ui/icon.tsx';
import { useSession } from '../session.ts';
import { HasLinks } from './who.tsx';

interface ReplayLinkProps {
  readonly savedGame: string;
  /** How many of the game's events to start after. */
  readonly at?: number | undefined;
  readonly label: string;
}

/** A play button that opens a saved game. */
export function ReplayLink({ savedGame, at, label }: ReplayLinkProps): ReactNode {
  const { room } = useSession();
  if (!use(HasLinks)) return null;
  const href = `/g/${savedGame}${at === undefined ? '' : `?at=${at}`}`;
  return (
    <Link href={href} state={{ room: room.code }} className="button icon small" aria-label={label} title={label}>
      <Icon name="play" />
    </Link>
  );
}
