import { fail, plainMessage } from '@taproom/protocol';
import { gameTime, isRoomEvent, type Match, type Tagged, turnDeadline, viewerOf } from '@taproom/rules';
import { type ReactNode, useMemo } from 'react';
import type { LivePlay } from '../games/game-module.ts';
import { TableBox } from '../ui/stage.tsx';
import { playerAt, useSession } from './session.ts';

interface LiveTableProps {
  readonly match: Match;
  readonly footer: ReactNode;
  readonly isScreen?: boolean;
}

/** The game on the table, wired to the room. */
export function LiveTable({ match, footer, isScreen }: LiveTableProps): ReactNode {
  const { client, room, you, presence, module, connected } = useSession();
  const { realTime, simultaneous } = module.rules;
  // These stay the same between renders, so that a table's effects can depend on them.
  const line = useMemo(
    (): Pick<LivePlay<Tagged, Tagged>, 'send' | 'now' | 'roundTrip' | 'resync' | 'onEvents'> => ({
      async send(move, seat) {
        const command = { type: 'move', move, seat, after: client.snapshot().room?.seq } as const;
        const reply = await (realTime ? client.sendOnce(command) : client.send(command));
        return reply.ok ? reply : fail(reply.error.code, plainMessage(reply.error));
      },
      now() {
        if (simultaneous) return client.clock.now();
        const current = client.snapshot().room?.match;
        return realTime || !current ? client.clock.time() : gameTime(current, client.clock.now());
      },
      roundTrip: () => client.clock.roundTrip(),
      resync: () => client.resync(),
      onEvents: (listener) =>
        client.onEntry(({ events }) => {
          const played = events.filter((event) => !isRoomEvent(event));
          if (played.length > 0) listener(played);
        }),
    }),
    [client, realTime, simultaneous],
  );
  const players = useMemo(() => match.seats.map((seat) => playerAt(seat, presence)), [match.seats, presence]);
  const highScores = room.highScores.filter(({ game }) => game === room.game);
  // Over days a deadline is a date above the table, and not a countdown on it.
  const playDeadline = room.pace === 'live' ? turnDeadline(room) : null;
  const deadline = playDeadline === null ? null : gameTime(match, playDeadline);
  const bigScreen = isScreen ? 'here' : presence.hasScreen ? 'elsewhere' : null;
  const live = { ...line, highScores, seats: viewerOf(room, you), connected, deadline, bigScreen } as const;
  return (
    <TableBox>
      <module.Table state={match.state} players={players} live={live} footer={footer} />
    </TableBox>
  );
}
