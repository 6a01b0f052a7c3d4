import { type ReactNode, useState } from 'react';
import * as v from 'valibot';
import { useLocation } from 'wouter';
import { createRoom } from '../api.ts';
import { keep, recall } from '../device/storage.ts';
import { Poster } from '../games/poster.tsx';
import type { GameListing } from '../games/registry.ts';
import { sitOnArrival } from '../room/arrival.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { toast } from '../ui/toasts.tsx';
import styles from './home.module.css';

/** Opens a room for one game, asking for the server's password if it has one. */
export function GameCard({ listing }: { readonly listing: GameListing }): ReactNode {
  const [, navigate] = useLocation();
  const [opening, setOpening] = useState(false);
  const [asking, setAsking] = useState(false);

  const open = async (password: string | null): Promise<void> => {
    setOpening(true);
    const created = await createRoom(listing.id, listing.options, password ?? undefined);
    setOpening(false);
    if (created.ok) {
      if (password) keep('password', password);
      sitOnArrival.add(created.body.code);
      navigate(`/r/${created.body.code}`);
    } else if (created.error.code !== 'forbidden') toast(created.error.message, 'refusal');
    else if (asking) toast("That isn't the password.", 'refusal');
    else setAsking(true);
  };

  return (
    <>
      <button
        type="button"
        className={styles.game}
        disabled={opening}
        onClick={() => open(recall('password', v.string()))}
      >
        <Poster game={listing.id} />
        <span className={styles.caption}>
          <strong>
            Play {listing.title} <Icon name="forward" />
          </strong>
          <span className="hint">{opening ? 'Opening a room…' : listing.blurb}</span>
        </span>
      </button>
      {asking && (
        <Dialog title="Password" onClose={() => setAsking(false)}>
          <p className="hint">This server asks for a password to open a room. Your friends won't need it to join.</p>
          <form className="inline-form" action={(fields) => open(String(fields.get('password')))}>
            <input className="input" type="password" name="password" aria-label="Password" required />
            <button type="submit" className="button primary">
              Open a room
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
