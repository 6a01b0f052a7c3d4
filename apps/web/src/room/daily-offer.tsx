import { activeContest } from '@taproom/rules';
import type { ReactNode } from 'react';
import { DAILY_GAME, DailyButton } from '../games/daily.ts';
import { useSession } from './session.ts';

/** The game of the day, for those who have a use for it: whoever can start it here, and whoever came for that game. */
export function DailyOffer({ look }: { readonly look?: string }): ReactNode {
  const { room, presence, isHost } = useSession();
  const isHostAway = !presence.visitors.some(({ id, status }) => id === room.host && status === 'here');
  const isFree = room.phase !== 'playing' && !activeContest(room) && (isHost || (isHostAway && room.pace === 'live'));
  return (isFree || room.game === DAILY_GAME) && <DailyButton look={look} />;
}
