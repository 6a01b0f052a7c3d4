import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useMyRooms } from '../../home/use-my-rooms.ts';
import { Icon } from '../../ui/icon.tsx';
import { useSession } from '../session.ts';

/** Leads to the most urgent other game where it is your turn, if there is one. */
export function NextGame(): ReactNode {
  const { room } = useSession();
  const waiting = useMyRooms().rooms?.filter(({ code, yourTurn }) => yourTurn && code !== room.code) ?? [];
  const [next] = waiting;
  if (!next) return null;
  return (
    <Link href={`/r/${next.code}`} className="button small primary">
      Next game{waiting.length > 1 && ` (${waiting.length})`} <Icon name="forward" />
    </Link>
  );
}
