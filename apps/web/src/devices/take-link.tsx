import type { Reply } from '@taproom/protocol';
import { type ReactNode, useRef } from 'react';
import { Link } from 'wouter';
import { Notice } from '../ui/page.tsx';
import { formatCode } from './codes.ts';
import styles from './devices.module.css';
import { takeLink } from './links.ts';
import { Refusal } from './refusal.tsx';
import { joinVault } from './sync.ts';
import { useAttempt } from './use-attempt.ts';

/** Greets a browser that opened a link. It takes a tap, so that a link preview can't use the link up. */
export function TakeLink({ code, onJoined }: { readonly code: string; onJoined(): void }): ReactNode {
  const { isBusy, problem, attempt } = useAttempt();
  // The link works once, so a second try after a lost connection starts from the key.
  const key = useRef<string | null>(null);
  const join = async (): Promise<Reply> => {
    if (!key.current) {
      const taken = await takeLink(code);
      if (!taken.ok) return taken;
      key.current = taken.key;
    }
    return joinVault(key.current);
  };
  return (
    <Notice title="Make this browser yours too?">
      <p>It gets all your rooms and keeps any seats that it has. Your other device carries on as before.</p>
      <p>
        <strong>Go on only if you made this link yourself.</strong> Whoever made it will be able to play in this
        browser's seats.
      </p>
      <button type="button" className="button primary" disabled={isBusy} onClick={() => attempt(join, onJoined)}>
        Link this browser
      </button>
      <Refusal problem={problem} />
      <Link href="/" replace className="button">
        Not now
      </Link>
      <p className="hint">
        Meant for the app on your home screen? Open the app instead, and enter this as a room code:
        <span className={styles.code}>{formatCode(code)}</span>
      </p>
    </Notice>
  );
}
