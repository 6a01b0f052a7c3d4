import { findRegular, type Honoured, type PublicRoom } from '@taproom/rules';
import { createContext, type ReactNode, use } from 'react';
import { Link } from 'wouter';
import { PlayerName, paletteColour, ShortName } from '../../ui/player-name.tsx';
import { useSession } from '../session.ts';
import { bookPath } from './address.ts';
import styles from './lists.module.css';

/** Whether the book's parts link onward. On the big screen nobody could follow a link. */
export const HasLinks = createContext(true);

/** A regular's present name. A bot, or someone who has retired, keeps the one that the book has. */
export function presentName(room: PublicRoom, { regular, name }: Honoured): string {
  return findRegular(room, regular)?.name ?? name;
}

/** Someone in the book. A regular is in their own colour, and leads to their page. */
export function Who({ regular, name, isBot }: Honoured & { readonly isBot?: boolean }): ReactNode {
  const { room } = useSession();
  const present = findRegular(room, regular);
  const label = (
    <>
      <span className={styles.swatch} style={present && { background: paletteColour(present.colour) }} />
      {isBot ? (
        <PlayerName player={{ name, kind: 'bot', presence: null }} />
      ) : (
        <ShortName name={present?.name ?? name} />
      )}
    </>
  );
  if (!present || !use(HasLinks)) return <span className={styles.who}>{label}</span>;
  return (
    <Link href={bookPath(room.code, { regular: present.id })} className={styles.who}>
      {label}
    </Link>
  );
}
