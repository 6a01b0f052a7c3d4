import { partyOf } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { deviceName, isNameMadeUp } from '../../device/identity.ts';
import { adoptName } from '../join-form.tsx';
import { NameForm } from '../name-form.tsx';
import { useSession } from '../session.ts';
import styles from './lobby.module.css';

/** Asks a host who still has a made-up name for their own, since the invitation carries it. It holds nothing up. */
export default function HostName(): ReactNode {
  const session = useSession();
  const [isAnswered, setAnswered] = useState(false);
  if (isAnswered || !isNameMadeUp()) return null;
  const save = (name: string): void => {
    const own = partyOf(session.room).find(({ owner }) => owner === session.you);
    adoptName(session, name);
    setAnswered(true);
    if (own) void session.act({ type: 'edit-seat', seatId: own.id, name });
  };
  return (
    <div className={`stack ${styles.ask}`}>
      <p>
        First, what's your name? Or your friends will be invited by <strong>{deviceName()}</strong>.
      </p>
      <NameForm label="Your name" initial="" action="Use it" onName={save} />
    </div>
  );
}
