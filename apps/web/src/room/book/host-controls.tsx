import { findRegular, leadersOf, partyOf, type Regular, type RegularId } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { isolate, listNames } from '../../ui/names.ts';
import { toast } from '../../ui/toasts.tsx';
import { useSession } from '../session.ts';
import { bookPath } from './address.ts';
import { RegularPicker } from './regular-picker.tsx';
import { useBook } from './use-book.ts';

/** Shows its controls to the host, or why they have to wait. */
function ForHost({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  const { room, isHost, connected } = useSession();
  if (!isHost) return null;
  const until = connected ? room.phase === 'playing' && 'the game ends' : 'the connection is back';
  return (
    <section className="card stack">
      <h2>{title}</h2>
      {until ? <p className="hint">This has to wait until {until}.</p> : children}
    </section>
  );
}

/** The host's way to end the season. */
export function CloseSeason(): ReactNode {
  const { room, act } = useSession();
  const { table, season } = useBook().page;
  if (table.length === 0 || season !== room.season) return null;
  const leaders = leadersOf(table).map((id) => findRegular(room, id)?.name ?? '');
  const crowning =
    leaders.length === 0
      ? 'Nobody has won a game, so there will be no champion.'
      : `${listNames(leaders)} will be crowned ${leaders.length > 1 ? 'joint champions' : 'champion'}.`;
  return (
    <ForHost title="End of the season">
      <p className="hint">Crown whoever tops the table, and start a new one.</p>
      <ConfirmButton
        label={`Close season ${season}`}
        warning={`${crowning} This table is kept under Honours, and season ${season + 1} starts from nothing. Records and results stay. This can't be undone.`}
        onConfirm={() => act({ type: 'close-season' })}
      />
    </ForHost>
  );
}

/** The host's ways to merge a regular into another, or to retire them. */
export function ManageRegular({ regular }: { readonly regular: Regular }): ReactNode {
  const { room, act } = useSession();
  const [, navigate] = useLocation();
  const [picked, setPicked] = useState<RegularId>();
  const others = room.regulars.filter(({ id }) => id !== regular.id);
  const heir = others.find(({ id }) => id === picked);
  const name = isolate(regular.name);
  const isHere = partyOf(room).some((member) => member.regular === regular.id);
  const merge = async (into: Regular): Promise<void> => {
    if (!(await act({ type: 'merge-regulars', regular: regular.id, into: into.id }))) return;
    toast(`${name}'s games now count as ${isolate(into.name)}'s.`);
    navigate(bookPath(room.code, { regular: into.id }), { replace: true });
  };
  const retire = async (): Promise<void> => {
    if (!(await act({ type: 'retire-regular', regular: regular.id }))) return;
    toast(`${name} has retired.`);
    navigate(bookPath(room.code), { replace: true });
  };
  return (
    <ForHost title="For the host">
      {others.length > 0 && (
        <RegularPicker
          label="In the book twice? They are the same person as"
          regulars={others}
          value={heir?.id}
          onChange={setPicked}
        />
      )}
      {heir && (
        <ConfirmButton
          label="Merge the two"
          warning={`${name}'s games, records and honours will count as ${isolate(heir.name)}'s, and only ${isolate(heir.name)} will be left in the book. This can't be undone.`}
          onConfirm={() => merge(heir)}
        />
      )}
      <ConfirmButton
        label="Retire this regular"
        warning={`${name} will leave this season's table${isHere ? ", tonight's party" : ''} and the list of regulars. Their results, records and honours stay in the book. If they play again, they start afresh. This can't be undone.`}
        onConfirm={retire}
      />
    </ForHost>
  );
}
