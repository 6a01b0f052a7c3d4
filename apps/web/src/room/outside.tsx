import type { Problem } from '@taproom/protocol';
import type { RoomClient } from '@taproom/protocol/client';
import { LOCKED } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { chooseName, deviceName } from '../device/identity.ts';
import { DeadEnd, Notice } from '../ui/page.tsx';
import { NameForm } from './name-form.tsx';

const TITLES: Readonly<Record<string, string>> = { 'not-found': 'No such room', forbidden: "You can't come in" };

interface OutsideProps {
  readonly client: RoomClient;
  readonly problem: Problem;
  /** A big screen has knocked by itself, since nobody can type on it. */
  readonly isScreen: boolean;
}

/** The page for someone whom a room has turned away. At a locked room they can knock, and it opens when they may enter. */
export function Outside({ client, problem, isScreen }: OutsideProps): ReactNode {
  const [hasKnocked, setKnocked] = useState(isScreen);
  if (problem.message !== LOCKED.error.message) {
    return <DeadEnd title={TITLES[problem.code] ?? "Can't join"}>{problem.message}</DeadEnd>;
  }
  const knock = (name: string): void => {
    chooseName(name);
    client.rejoin({ name, knock: true });
    setKnocked(true);
  };
  return (
    <Notice title="This room is locked">
      <p role="status">
        {hasKnocked
          ? 'The host can let you in, under People. This page opens as soon as they do.'
          : 'Knock, and the host can let you in.'}
      </p>
      {!hasKnocked && <NameForm label="Your name" initial={deviceName()} action="Knock" onName={knock} />}
      {!isScreen && (
        <Link href="/" className="button quiet">
          Start a game of your own
        </Link>
      )}
    </Notice>
  );
}
