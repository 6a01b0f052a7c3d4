import { partyOf, type Seat } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { adoptName } from '../join-form.tsx';
import { NameForm } from '../name-form.tsx';
import { useSession } from '../session.ts';

/** Renames one of this device's players. The one who joined first gives the device its name too. */
export function RenameButton({ seat }: { readonly seat: Seat }): ReactNode {
  const session = useSession();
  const [renaming, setRenaming] = useState(false);
  const rename = async (name: string): Promise<void> => {
    const isFirst = !partyOf(session.room).some(({ id, owner }) => owner === seat.owner && id < seat.id);
    if (isFirst) adoptName(session, name);
    if (await session.act({ type: 'edit-seat', seatId: seat.id, name })) setRenaming(false);
  };
  return (
    <>
      <IconButton icon="pencil" label={`Rename ${seat.name}`} look="quiet small" onClick={() => setRenaming(true)} />
      {renaming && (
        <Dialog title="Change name" onClose={() => setRenaming(false)}>
          <NameForm label="Name" initial={seat.name} action="Save" onName={rename} />
        </Dialog>
      )}
    </>
  );
}
