import type { ReactNode } from 'react';
import { chooseName, deviceName } from '../device/identity.ts';
import { NameForm } from './name-form.tsx';
import { type Session, useSession } from './session.ts';

/** Makes a name this device's own, here and in later rooms. */
export function adoptName({ client }: Session, name: string): void {
  const isNew = name !== deviceName();
  chooseName(name);
  if (isNew) client.rejoin({ name });
}

/** The name to offer someone who is about to play: the one that this room knows them by, if it does. */
export function usualName({ room, you }: Session): string {
  return room.regulars.find(({ owner }) => owner === you)?.name ?? deviceName();
}

/** Joins the party under the offered name or another: in a seat or else on the bench, or with `sit` only in a seat. */
export function JoinForm({ command = 'play-next' }: { readonly command?: 'play-next' | 'sit' }): ReactNode {
  const session = useSession();
  const join = (name: string): void => {
    adoptName(session, name);
    void session.act({ type: command, name });
  };
  return <NameForm label="Your name" initial={usualName(session)} action="Join" onName={join} />;
}
