import { isRoomEvent, REACTIONS, type Reaction } from '@taproom/rules';
import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import { toast } from '../ui/toasts.tsx';
import styles from './reactions.module.css';
import { useSession } from './session.ts';

const FACES: Readonly<Record<Reaction, string>> = {
  clap: '👏',
  laugh: '😂',
  wow: '😮',
  fire: '🔥',
  ouch: '😬',
  cheers: '🍻',
};
const SHOWN_MS = 2600;
const MOST_SHOWN = 12;
const LANES = 4;

/** One button for each reaction. */
export function ReactionButtons({ onSent }: { onSent?(): void }): ReactNode {
  const { client, room, you, connected } = useSession();
  const send = (reaction: Reaction): void => {
    // A reaction belongs to its moment, so it is never held for later.
    void client
      .sendOnce({ type: 'react', reaction })
      .then((reply) => reply.ok || toast(reply.error.message, 'refusal'));
    onSent?.();
  };
  return (
    <div className={styles.buttons}>
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          className="button quiet small"
          aria-label={`React: ${reaction}`}
          disabled={!connected || room.muted.includes(you)}
          onClick={() => send(reaction)}
        >
          {FACES[reaction]}
        </button>
      ))}
    </div>
  );
}

/** Reactions as they come: along the top bar of a phone, and up the edge of a wider screen. */
export function FloatingReactions(): ReactNode {
  const { client } = useSession();
  const [shown, setShown] = useState<readonly { seq: number; name: string; reaction: Reaction }[]>([]);
  useEffect(
    () =>
      client.onEntry(({ seq, events }) => {
        const sent = events.filter(isRoomEvent).find((event) => event.type === 'room.reacted');
        if (!sent) return;
        setShown((before) => [
          ...before.slice(1 - MOST_SHOWN),
          { seq, name: sent.person.name, reaction: sent.reaction },
        ]);
        setTimeout(() => setShown((before) => before.filter((other) => other.seq !== seq)), SHOWN_MS);
      }),
    [client],
  );
  return (
    <div className={styles.sky} data-testid="reactions" aria-hidden="true">
      {shown.map(({ seq, name, reaction }) => (
        <p key={seq} style={{ '--lane': seq % LANES, animationDuration: `${SHOWN_MS}ms` } as CSSProperties}>
          {FACES[reaction]} <bdi>{name}</bdi>
        </p>
      ))}
    </div>
  );
}
