import { TOOL_PATHS } from '@taproom/protocol';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useSession } from '../../../room/session.ts';
import { Icon } from '../../../ui/icon.tsx';
import { DAILY_GAME } from '../../daily.ts';

/** Starts today's maze for those in the room or, if the room is not free for that, for this person alone in their own. */
export default function TodayButton({ look = 'small' }: { readonly look?: string }): ReactNode {
  const { room, client, connected } = useSession();
  const [, navigate] = useLocation();
  const [isStarting, setStarting] = useState(false);
  const play = async (): Promise<void> => {
    setStarting(true);
    // Any game's room may show this button, so the maze's rules wait for the tap.
    const { todaysOptions } = await import('./today.ts');
    const command = { type: 'play-now', game: DAILY_GAME, options: todaysOptions(), after: room.seq } as const;
    const reply = room.phase === 'playing' ? null : await client.send(command);
    setStarting(false);
    // A stale tap means that someone else has just started a game here, which may well be this one.
    if (!reply || (!reply.ok && reply.error.code !== 'stale')) navigate(TOOL_PATHS.todaysMaze);
  };
  return (
    <button type="button" className={`button ${look}`} disabled={isStarting || !connected} onClick={play}>
      <Icon name="play" /> Today's maze
    </button>
  );
}
