import { absentRegulars, isInParty, isLiveOnly, partyOf, type Seat } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { PlayerName, seatColour } from '../../ui/player-name.tsx';
import { NameForm } from '../name-form.tsx';
import { Bench } from '../on-demand.ts';
import { ClaimButton } from '../seat-offers.tsx';
import { playerAt, type Session, useSession } from '../session.ts';
import styles from './lobby.module.css';
import { RenameButton } from './rename-button.tsx';

function BotLevel({ seat }: { readonly seat: Seat }): ReactNode {
  const { module, isHost, act } = useSession();
  return (
    <select
      className="input"
      aria-label={`${seat.name}'s level`}
      value={seat.bot ?? ''}
      disabled={!isHost}
      onChange={(event) => act({ type: 'edit-seat', seatId: seat.id, level: event.target.value })}
    >
      {module.rules.botLevels.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** Changes a seat's options; null for someone who may not. */
function optionsEditor({ you, isHost, act }: Session, seat: Seat): ((options: object) => void) | null {
  return isHost || seat.owner === you ? (options) => act({ type: 'edit-seat', seatId: seat.id, options }) : null;
}

function SeatSetting({ seat }: { readonly seat: Seat }): ReactNode {
  const session = useSession();
  const { room, module } = session;
  if (seat.open) return <span className="hint">for whoever follows the link</span>;
  const isBot = seat.owner === null;
  return (
    <>
      {isBot && <BotLevel seat={seat} />}
      {module.SeatOptionsForm && (
        <module.SeatOptionsForm
          name={seat.name}
          isBot={isBot}
          options={seat.options}
          gameOptions={room.options}
          onChange={optionsEditor(session, seat)}
        />
      )}
    </>
  );
}

function SeatRow({ seat, index }: { readonly seat: Seat; readonly index: number }): ReactNode {
  const { room, you, presence, isHost, act } = useSession();
  const isOwn = seat.owner === you;
  const roles = [isOwn && 'you', seat === room.seats.find(({ owner }) => owner === room.host) && 'host']
    .filter(Boolean)
    .join(', ');
  return (
    <li className={styles.seat}>
      <span className={styles.number} style={{ background: seatColour(index) }}>
        {index + 1}
      </span>
      <div className={styles.who}>
        <div className={styles.named}>
          <PlayerName player={playerAt(seat, presence)} />
          {roles && <span className="hint">{roles}</span>}
        </div>
        {isOwn && <RenameButton seat={seat} />}
        {(isHost || isOwn) && room.seats.length > 1 && (
          <IconButton
            icon="bench"
            label={`Sit out: ${seat.name}`}
            look="quiet small"
            onClick={() => act({ type: 'sit-out', seatId: seat.id })}
          />
        )}
      </div>
      <div className={styles.controls}>
        <SeatSetting seat={seat} />
        <ClaimButton seat={seat} />
        {isHost && (
          <IconButton
            icon="up"
            label={`Move ${seat.name} up`}
            look="quiet small"
            disabled={index === 0}
            onClick={() => act({ type: 'move-seat', seatId: seat.id, to: index - 1 })}
          />
        )}
        {(isHost || isOwn) && (
          <IconButton
            icon="close"
            label={`Free ${seat.name}'s seat`}
            look="quiet small"
            onClick={() => act({ type: 'free-seat', seatId: seat.id })}
          />
        )}
      </div>
    </li>
  );
}

function AddSeats(): ReactNode {
  const session = useSession();
  const { room, you, module, isHost, act } = session;
  const isPlayer = isInParty(room, you);
  const [adding, setAdding] = useState(false);
  if (!isHost && !isPlayer) return null;
  const add = async (name: string): Promise<void> => {
    if (await act({ type: 'play-next', name })) setAdding(false);
  };
  return (
    <div className="cluster">
      {isHost && room.seats.length < module.rules.maxSeats && (
        <button type="button" className="button small" onClick={() => act({ type: 'add-bot' })}>
          <Icon name="bot" /> Add a bot
        </button>
      )}
      {isHost && room.pace === 'days' && !isLiveOnly(module.rules) && room.seats.length < module.rules.maxSeats && (
        <button type="button" className="button small" onClick={() => act({ type: 'open-seat' })}>
          <Icon name="link" /> Leave a seat open
        </button>
      )}
      {isPlayer && (
        <button type="button" className="button small" onClick={() => setAdding(true)}>
          <Icon name="plus" /> Share this screen
        </button>
      )}
      {adding && (
        <Dialog title="Add a player on this device" onClose={() => setAdding(false)}>
          <NameForm label="Their name" initial={`Player ${partyOf(room).length + 1}`} action="Add" onName={add} />
        </Dialog>
      )}
    </div>
  );
}

/** The seats in order, with what this person may change about each. */
export function Seats(): ReactNode {
  const session = useSession();
  const { room, module, isHost } = session;
  const forms = room.seats.map((seat) => ({ ...seat, onChange: optionsEditor(session, seat) }));
  return (
    <>
      <h2>
        Players{' '}
        <span className="hint">
          {room.seats.length} of {module.rules.maxSeats}
        </span>
      </h2>
      {room.seats.length === 0 ? (
        <p className="hint">Nobody has sat down yet.</p>
      ) : (
        <ol aria-label="Seats">
          {room.seats.map((seat, index) => (
            <SeatRow key={seat.id} seat={seat} index={index} />
          ))}
        </ol>
      )}
      {room.bench.length + absentRegulars(room).length > 0 && <Bench />}
      <AddSeats />
      {module.TeamsForm && <module.TeamsForm seats={forms} isHost={isHost} />}
    </>
  );
}
