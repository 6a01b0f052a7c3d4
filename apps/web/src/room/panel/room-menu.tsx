import type { Command } from '@taproom/rules';
import type { ReactNode } from 'react';
import { Choice } from '../../ui/choice.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { isolate } from '../../ui/names.ts';
import { Scoreboard } from '../after-game.tsx';
import { OfferHandover } from '../handover.tsx';
import { useSession } from '../session.ts';
import { TurnTimer } from '../turn-timer.tsx';

const DOOR = [
  { value: false, label: 'Open', hint: 'Anyone with the link can come in.' },
  { value: true, label: 'Locked', hint: 'Only those already here can come back in.' },
];

/** The room's settings, and the ways out of a game. */
export function RoomMenu({ onDone }: { onDone(): void }): ReactNode {
  const { room, you, isHost, ownSeats, act } = useSession();
  const isPlaying = room.phase === 'playing';
  const leaveBy = async (command: Command): Promise<void> => {
    if (await act(command)) onDone();
  };
  return (
    <div className="stack">
      <Choice
        label="Door"
        value={room.guestList !== null}
        choices={DOOR}
        onChange={isHost ? (locked) => act({ type: 'lock', locked }) : null}
      />
      {room.match && <TurnTimer />}
      {(isHost || ownSeats.length > 0) && <OfferHandover />}
      {room.seats.map(
        ({ id, name, owner }, seat) =>
          isPlaying &&
          owner === you && (
            <ConfirmButton
              key={id}
              label={ownSeats.length > 1 ? `Resign for ${isolate(name)}` : 'Resign'}
              warning="You give up this game, and stay in the room for the next."
              onConfirm={() => leaveBy({ type: 'resign', seat })}
            />
          ),
      )}
      {room.phase === 'finished' &&
        ownSeats.map(({ id, name }) => (
          <button key={id} type="button" className="button" onClick={() => leaveBy({ type: 'free-seat', seatId: id })}>
            {ownSeats.length > 1 ? `Free ${isolate(name)}'s seat` : 'Sit the next one out'}
          </button>
        ))}
      {isPlaying && isHost && (
        <ConfirmButton
          label="Abandon game"
          warning="The game ends for everyone, counts for nobody, and is not saved."
          onConfirm={() => leaveBy({ type: 'abandon' })}
        />
      )}
      {room.match && <Scoreboard />}
    </div>
  );
}
