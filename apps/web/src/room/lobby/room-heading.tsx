import { roomNameSchema } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { NameForm } from '../name-form.tsx';
import { useSession } from '../session.ts';
import styles from './lobby.module.css';

/** The room's name, which the host can give or change. */
export function RoomHeading(): ReactNode {
  const { room, isHost, act } = useSession();
  const [naming, setNaming] = useState(false);
  if (!room.name && !isHost) return null;
  const save = async (name: string | null): Promise<void> => {
    if (await act({ type: 'name-room', name })) setNaming(false);
  };
  return (
    <div className={styles.heading}>
      {room.name && <h2 dir="auto">{room.name}</h2>}
      {isHost && room.name && (
        <IconButton icon="pencil" label="Change the room's name" look="quiet small" onClick={() => setNaming(true)} />
      )}
      {!room.name && (
        <button type="button" className="button quiet small" onClick={() => setNaming(true)}>
          <Icon name="pencil" /> Name this room
        </button>
      )}
      {naming && (
        <Dialog title="Name this room" onClose={() => setNaming(false)}>
          <p className="hint">Pin its link in your group's chat. It keeps your table and records from week to week.</p>
          <NameForm label="Room name" initial={room.name ?? ''} action="Save" schema={roomNameSchema} onName={save} />
          {room.name && (
            <button type="button" className="button quiet" onClick={() => save(null)}>
              Remove the name
            </button>
          )}
        </Dialog>
      )}
    </div>
  );
}
