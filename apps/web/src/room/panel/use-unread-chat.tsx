import { isRoomEvent } from '@taproom/rules';
import { useEffect, useState } from 'react';
import { toast } from '../../ui/toasts.tsx';
import { useSession } from '../session.ts';

/** Counts the messages that came while the chat was out of view, and shows each briefly as it comes. */
export function useUnreadChat(isInView: boolean): number {
  const { client, room, you } = useSession();
  const latest = room.chat.at(-1)?.seq ?? 0;
  const [readUpTo, setReadUpTo] = useState(latest);
  if (isInView && readUpTo !== latest) setReadUpTo(latest);

  useEffect(() => {
    if (isInView) return;
    return client.onEntry(({ events }) => {
      const said = events.filter(isRoomEvent).find((event) => event.type === 'room.said');
      if (!said || said.person.id === you) return;
      toast(
        <>
          <strong>
            <bdi>{said.person.name}</bdi>
          </strong>{' '}
          <bdi>{said.text}</bdi>
        </>,
      );
    });
  }, [client, you, isInView]);

  return room.chat.filter(({ seq, person }) => seq > readUpTo && person.id !== you).length;
}
