import { fail, LINK_MINUTES, type Reply } from '@taproom/protocol';
import { type ReactNode, type SubmitEvent, useEffect, useState } from 'react';
import { navigate, useLocationProperty } from 'wouter/use-browser-location';
import { deviceName } from '../device/identity.ts';
import { Dialog } from '../ui/dialog.tsx';
import { isolate } from '../ui/names.ts';
import { TopBar, useTitle } from '../ui/page.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { useShareOrigin } from '../ui/share-origin.ts';
import { toast } from '../ui/toasts.tsx';
import { CodeInput } from './code-input.tsx';
import { formatCode, linkPath, parseCode } from './codes.ts';
import styles from './devices.module.css';
import { offerLink, securedKey } from './links.ts';
import { Refusal } from './refusal.tsx';
import { joinVault } from './sync.ts';
import { TakeLink } from './take-link.tsx';
import { useAttempt } from './use-attempt.ts';

const NOT_A_CODE = fail('invalid', "A recovery key has 24 letters and digits, and a link's code has 16.");

function welcome(): void {
  toast(`This browser is yours now, ${isolate(deviceName())}.`);
  navigate('/', { replace: true });
}

function AddDevice(): ReactNode {
  const origin = useShareOrigin();
  const { isBusy, problem, attempt } = useAttempt();
  const [code, setCode] = useState<string | null>(null);
  useEffect(() => {
    if (!code) return;
    const expiry = setTimeout(() => setCode(null), LINK_MINUTES * 60_000);
    return () => clearTimeout(expiry);
  }, [code]);
  const offer = (): Promise<void> => attempt(offerLink, (link) => setCode(link.code));
  return (
    <section className="card stack">
      <h2>Play on another device too</h2>
      <p className="hint">Another browser, or the app on your home screen, gets all your rooms. Both keep working.</p>
      <button type="button" className="button primary" disabled={isBusy} onClick={offer}>
        Link another device
      </button>
      <Refusal problem={problem} />
      {code && origin && (
        <Dialog title="Link another device" onClose={() => setCode(null)}>
          <ShareLink url={origin + linkPath(code)} label="Private link">
            <p className="hint">
              Open this on your other device. It works once, for {LINK_MINUTES} minutes. Keep it private: whoever opens
              it plays as you in every room.
            </p>
          </ShareLink>
          <p className="hint">In the home-screen app, paste the link where it asks for a room code, or type:</p>
          <output className={styles.code} aria-label="Link code">
            {formatCode(code)}
          </output>
        </Dialog>
      )}
    </section>
  );
}

function RecoveryKey(): ReactNode {
  const { isBusy, problem, attempt } = useAttempt();
  const [key, setKey] = useState<string | null>(null);
  const show = (): Promise<void> => attempt(securedKey, (secured) => setKey(secured.key));
  return (
    <section className="card stack">
      <h2>In case you lose them all</h2>
      <p className="hint">
        Write your recovery key down. It brings back your rooms, seats and games, later ones too. Whoever has it plays
        as you.
      </p>
      {key ? (
        <output className={styles.code} aria-label="Your recovery key">
          {formatCode(key)}
        </output>
      ) : (
        <button type="button" className="button" disabled={isBusy} onClick={show}>
          Show my recovery key
        </button>
      )}
      <Refusal problem={problem} />
    </section>
  );
}

function Recover(): ReactNode {
  const { isBusy, problem, attempt } = useAttempt();
  const [typed, setTyped] = useState('');
  const recover = async (): Promise<Reply> => {
    const key = parseCode('key', typed);
    return key ? joinVault(key) : NOT_A_CODE;
  };
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const link = parseCode('link', typed);
    if (link) navigate(linkPath(link));
    else void attempt(recover, welcome);
  };
  return (
    <form className="card stack" onSubmit={onSubmit}>
      <h2>Bring your games here</h2>
      <p className="hint">Enter your own recovery key, or a link from your other device. Seats here are kept.</p>
      <CodeInput label="Recovery key or link" value={typed} onChange={setTyped} />
      <button type="submit" className="button" disabled={isBusy}>
        Bring my games
      </button>
      <Refusal problem={problem} />
    </form>
  );
}

function Devices(): ReactNode {
  useTitle('Your devices');
  return (
    <>
      <TopBar />
      <main className={`${styles.devices} stack`}>
        <h1>Your devices</h1>
        <AddDevice />
        <RecoveryKey />
        <Recover />
      </main>
    </>
  );
}

/** Linking a device, and the recovery key; or, at a link's address, the offer to take it. */
export default function DevicesPage(): ReactNode {
  const code = useLocationProperty(() => parseCode('link', location.hash) ?? '');
  return code ? <TakeLink key={code} code={code} onJoined={welcome} /> : <Devices />;
}
