import { type ReactNode, useState } from 'react';
import * as v from 'valibot';
import { createRoom } from '../api.ts';
import { keep, recall } from '../device/storage.ts';
import { Dialog } from '../ui/dialog.tsx';
import { toast } from '../ui/toasts.tsx';

/** A room to open, and what to do with its code or with the reason that it could not be opened. */
export interface Opening {
  readonly game: string;
  readonly options: object;
  onOpened(code: string): void;
  onFailed(message: string): void;
}

interface RoomOpener {
  readonly isOpening: boolean;
  /** Asks for the server's password, when it wants one. The caller renders it. */
  readonly dialog: ReactNode;
  open(opening: Opening): Promise<void>;
}

/** Opens rooms, asking for the server's password if it has one. */
export function useOpenRoom(onDeclined?: () => void): RoomOpener {
  const [isOpening, setOpening] = useState(false);
  const [refused, setRefused] = useState<Opening | null>(null);

  const open = async (opening: Opening, password = recall('password', v.string())): Promise<void> => {
    setOpening(true);
    const created = await createRoom(opening.game, opening.options, password ?? undefined);
    setOpening(false);
    if (created.ok) {
      if (password) keep('password', password);
      opening.onOpened(created.body.code);
    } else if (created.error.code !== 'forbidden') opening.onFailed(created.error.message);
    else if (refused) toast("That isn't the password.", 'refusal');
    else setRefused(opening);
  };
  const decline = (): void => {
    setRefused(null);
    onDeclined?.();
  };

  const dialog = refused && (
    <Dialog title="Password" onClose={decline}>
      <p className="hint">This server asks for a password to open a room. Your friends won't need it to join.</p>
      <form className="inline-form" action={(fields) => open(refused, String(fields.get('password')))}>
        <input className="input" type="password" name="password" aria-label="Password" required />
        <button type="submit" className="button primary">
          Open a room
        </button>
      </form>
    </Dialog>
  );
  return { isOpening, dialog, open };
}
