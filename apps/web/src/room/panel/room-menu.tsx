import { type Command, isInParty, viewerOf } from '@taproom/rules';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Choice } from '../../ui/choice.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { isolate } from '../../ui/names.ts';
import { useSite } from '../../ui/use-site.ts';
import { HowToPlay } from '../how-to-play.tsx';
import { NotificationSetting } from '../notification-setting.tsx';
import { Chalker } from '../on-demand.ts';
import { Scoreboard } from '../scoreboard.tsx';
import { useSession } from '../session.ts';
import { TurnTimer } from '../turn-timer.tsx';
import { OfferHandover } from './offer-handover.tsx';

const DOOR = [
  { value: false, label: 'Open', hint: 'Anyone with the link can come in.' },
  { value: true, label: 'Locked', hint: 'Those who are here can come back. Anyone else has to knock.' },
];

const LISTING = [
  { value: false, label: 'Unlisted' },
  { value: true, label: 'Listed', hint: 'Anyone can find this room under Live now, while it is open.' },
];

/** The room's settings, and the ways out of a game. */
export default function RoomMenu({ onDone }: { onDone(): void }): ReactNode {
  const { room, you, isHost, ownSeats, act } = useSession();
  const canList = useSite()?.liveList;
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
      {canList && (
        <Choice
          label="Home page"
          value={room.listed}
          choices={LISTING}
          onChange={isHost ? (listed) => act({ type: 'list', listed }) : null}
        />
      )}
      {room.match && <TurnTimer />}
      {room.match?.allowsChalker && <Chalker />}
      <NotificationSetting />
      {room.match && <HowToPlay game={room.game} />}
      {room.savedGame && (
        <Link href={`/r/${room.code}/book`} className="button">
          Open the book
        </Link>
      )}
      <a className="button" href={`/r/${room.code}/screen`} target="_blank" rel="noopener">
        Open the big screen
      </a>
      {(isHost || isInParty(room, you)) && <OfferHandover />}
      <Link href="/devices" className="button">
        Your devices
      </Link>
      {room.seats.map(
        ({ id, name }, seat) =>
          isPlaying &&
          viewerOf(room, you).includes(seat) &&
          !room.match?.standing.resigned.includes(seat) && (
            <ConfirmButton
              key={id}
              label={viewerOf(room, you).length > 1 ? `Resign for ${isolate(name)}` : 'Resign'}
              warning="You give up this game, and stay in the room for the next."
              onConfirm={() => leaveBy({ type: 'resign', seat })}
            />
          ),
      )}
      {room.phase === 'finished' &&
        ownSeats.map(({ id, name }) => (
          <button key={id} type="button" className="button" onClick={() => leaveBy({ type: 'sit-out', seatId: id })}>
            {ownSeats.length > 1 ? `Sit ${isolate(name)} out` : 'Sit the next one out'}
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
