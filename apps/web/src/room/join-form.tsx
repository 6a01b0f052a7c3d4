import type { ReactNode } from 'react';
import { deviceName, keepName } from '../device/identity.ts';
import { NameForm } from './name-form.tsx';
import { type Session, useSession } from './session.ts';

/** Makes a name this device's own, here and in later rooms. */
export function adoptName({ client }: Session, name: string): void {
  if (name === deviceName()) return;
  keepName(name);
  client.rejoin({ name });
}

/** Takes a seat, under the offered name or another. */
export function JoinForm(): ReactNode {
  const session = useSession();
  const join = (name: string): void => {
    adoptName(session, name);
    void session.act({ type: 'sit', name });
  };
  return <NameForm label="Your name" initial={deviceName()} action="Join" onName={join} />;
}
