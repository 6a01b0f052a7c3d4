import { activeContest, partyOf, type Seat } from '@taproom/rules';
import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { adoptName } from '../join-form.tsx';
import { NameForm } from '../name-form.tsx';
import { ClaimButton } from '../seat-offers.tsx';
import { hasFreeSeat, type Session, useSession } from '../session.ts';
import styles from './sheets.module.css';

interface MemberSheetProps {
  readonly member: Seat;
  onDone(): void;
}

interface Action {
  readonly icon: IconName;
  readonly label: string;
  readonly command: Parameters<Session['act']>[0];
}

/** Where this person may move a member of the party. */
function actionsFor(session: Session, { id: seatId, waiting }: Seat): Action[] {
  const { room, isHost } = session;
  const index = room.seats.findIndex(({ id }) => id === seatId);
  const isSeated = index >= 0;
  const mayLeaveBench = !isSeated && !activeContest(room);
  const canPlay = !waiting || hasFreeSeat(session);
  const offers: [boolean, Action][] = [
    [isHost && index > 0, { icon: 'up', label: 'Move up', command: { type: 'move-seat', seatId, to: index - 1 } }],
    [mayLeaveBench && canPlay, { icon: 'play', label: 'Play', command: { type: 'play-next', seatId } }],
    [
      isSeated ? room.seats.length > 1 : mayLeaveBench && !canPlay,
      { icon: 'bench', label: 'Sit out', command: { type: 'sit-out', seatId } },
    ],
    [true, { icon: 'close', label: isSeated ? 'Free seat' : 'Leave bench', command: { type: 'free-seat', seatId } }],
  ];
  return offers.flatMap(([isOffered, action]) => (isOffered ? action : []));
}

function SeatSettings({ member: { id: seatId, name, owner, bot, options } }: { readonly member: Seat }): ReactNode {
  const { room, module, act } = useSession();
  return (
    <div className={styles.pair}>
      {owner === null && (
        <label className="field">
          Level
          <select
            className="input"
            value={bot ?? ''}
            onChange={(event) => act({ type: 'edit-seat', seatId, level: event.target.value })}
          >
            {module.rules.botLevels.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
      {module.SeatOptionsForm && (
        <module.SeatOptionsForm
          name={name}
          isBot={owner === null}
          options={options}
          gameOptions={room.options}
          onChange={(patch) => act({ type: 'edit-seat', seatId, options: patch })}
        />
      )}
    </div>
  );
}

/** What this person can do about one member of the party. */
export default function MemberSheet({ member, onDone }: MemberSheetProps): ReactNode {
  const session = useSession();
  const { room, you, isHost, act } = session;
  const isSeated = room.seats.includes(member);
  const isOwn = member.owner === you;
  const rename = async (name: string): Promise<void> => {
    // The one who joined first gives the device its name too.
    if (!partyOf(room).some(({ id, owner }) => owner === you && id < member.id)) adoptName(session, name);
    if (await act({ type: 'edit-seat', seatId: member.id, name })) onDone();
  };
  return (
    <>
      {isOwn && <NameForm label="Name" initial={member.name} action="Rename" look="" onName={rename} />}
      {(isHost || isOwn) && isSeated && !member.open && <SeatSettings member={member} />}
      <div className={styles.actions}>
        {isSeated && <ClaimButton seat={member} />}
        {(isHost || isOwn) &&
          actionsFor(session, member).map(({ icon, label, command }) => (
            <button
              key={label}
              type="button"
              className="button small"
              onClick={async () => (await act(command)) && onDone()}
            >
              <Icon name={icon} /> {label}
            </button>
          ))}
      </div>
    </>
  );
}
