import { absentRegulars, activeContest, isInParty, isLiveOnly, partyOf, seatRangeOf } from '@taproom/rules';
import type { ReactNode } from 'react';
import { DialogButton } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { NameForm } from '../name-form.tsx';
import { Regulars } from '../on-demand.ts';
import { useSession } from '../session.ts';
import { MemberTile } from './member-tile.tsx';
import styles from './party.module.css';

function Additions(): ReactNode {
  const { room, you, module, isHost, act } = useSession();
  const mayAddSeat = isHost && room.seats.length < module.rules.maxSeats;
  const forms = room.seats.map((seat) => ({
    ...seat,
    onChange:
      isHost || seat.owner === you ? (options: object) => act({ type: 'edit-seat', seatId: seat.id, options }) : null,
  }));
  return (
    <div className={styles.additions}>
      {isInParty(room, you) && (
        <DialogButton
          title="Add a player on this device"
          className="button small"
          face={
            <>
              <Icon name="plus" /> Add a player here
            </>
          }
        >
          {(close) => (
            <NameForm
              label="Their name"
              initial={`Player ${partyOf(room).length + 1}`}
              action="Add"
              onName={async (name) => (await act({ type: 'play-next', name })) && close()}
            />
          )}
        </DialogButton>
      )}
      {mayAddSeat && (
        <button type="button" className="button small" onClick={() => act({ type: 'add-bot' })}>
          <Icon name="bot" /> Add a bot
        </button>
      )}
      {mayAddSeat && room.pace === 'days' && !isLiveOnly(module.rules) && (
        <button type="button" className="button small" onClick={() => act({ type: 'open-seat' })}>
          <Icon name="link" /> Leave a seat open
        </button>
      )}
      {module.TeamsForm && <module.TeamsForm seats={forms} isHost={isHost} />}
    </div>
  );
}

/** Who is here to play: the seats in order, then the bench in the order that it comes on, and the ways to add more. */
export function Party(): ReactNode {
  const { room, you, module, isHost } = useSession();
  const [, capacity] = seatRangeOf(module.rules, room.options);
  const bench = room.bench.toSorted((a, b) => Number(!a.waiting) - Number(!b.waiting));
  const regulars = absentRegulars(room).filter(({ owner }) => isHost || owner === you);
  return (
    <section className={styles.party}>
      <h2>
        Players{' '}
        <span>
          {room.seats.length} of {capacity}
          {bench.length > 0 && `, and ${bench.length} on the bench`}
        </span>
      </h2>
      {room.seats.length === 0 && <p className="hint">Nobody has sat down yet.</p>}
      {[
        { label: 'Seats', members: room.seats },
        { label: 'Bench', members: bench },
      ].map(
        ({ label, members }) =>
          members.length > 0 && (
            <ol key={label} aria-label={label}>
              {members.map((member) => (
                <MemberTile key={member.id} member={member} />
              ))}
            </ol>
          ),
      )}
      <Additions />
      {regulars.length > 0 && !activeContest(room) && <Regulars regulars={regulars} />}
    </section>
  );
}
