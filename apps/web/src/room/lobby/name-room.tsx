import { roomNameSchema } from '@taproom/rules';
import type { ReactNode } from 'react';
import { DialogButton } from '../../ui/dialog.tsx';
import { NameForm } from '../name-form.tsx';
import { useSession } from '../session.ts';

/** The host's way to give the room a name, or change it. */
export function NameRoom(): ReactNode {
  const { room, act } = useSession();
  const title = room.name ? 'Rename this room' : 'Name this room';
  return (
    <DialogButton title={title} className="button small" face={title}>
      {(close) => {
        const save = async (name: string | null): Promise<void> => {
          if (await act({ type: 'name-room', name })) close();
        };
        return (
          <>
            <p className="hint">
              Pin its link in your group's chat. It keeps your table and records from week to week.
            </p>
            <NameForm label="Room name" initial={room.name ?? ''} action="Save" schema={roomNameSchema} onName={save} />
            {room.name && (
              <button type="button" className="button quiet" onClick={() => save(null)}>
                Remove the name
              </button>
            )}
          </>
        );
      }}
    </DialogButton>
  );
}
