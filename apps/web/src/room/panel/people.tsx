import { chalkerOf, isInParty, type Person } from '@taproom/rules';
import type { ReactNode } from 'react';
import { deviceName } from '../../device/identity.ts';
import type { TablePlayer } from '../../games/game-module.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { isolate } from '../../ui/names.ts';
import { PlayerName } from '../../ui/player-name.tsx';
import { adoptName, JoinForm } from '../join-form.tsx';
import { NameForm } from '../name-form.tsx';
import { ClaimButton, LetInButton, StandInButton } from '../seat-offers.tsx';
import { playerAt, useSession } from '../session.ts';
import styles from './panel.module.css';

function Moderation({ person }: { readonly person: Person }): ReactNode {
  const { room, you, isHost, act } = useSession();
  if (!isHost || person.id === you) return null;
  const isMuted = room.muted.includes(person.id);
  return (
    <>
      <button
        type="button"
        className="button small quiet"
        onClick={() => act({ type: 'mute', person: person.id, muted: !isMuted })}
      >
        {isMuted ? 'Unmute' : 'Mute'}
      </button>
      {person.id !== room.creator && (
        <ConfirmButton
          label="Remove"
          look="small quiet"
          warning={`${isolate(person.name)} will be put out of the room. If they are playing, a bot finishes their game.`}
          onConfirm={() => act({ type: 'remove', person: person.id })}
        />
      )}
    </>
  );
}

interface RowProps {
  readonly player: TablePlayer;
  readonly id: string | null;
  readonly children?: ReactNode;
}

function Row({ player, id, children }: RowProps): ReactNode {
  const { room, you } = useSession();
  const notes = [
    id === you && 'you',
    id === room.host && 'host',
    id && id === chalkerOf(room) && 'chalker',
    id && room.muted.includes(id) && 'muted',
  ];
  return (
    <li className={styles.person}>
      <PlayerName player={player} />
      <span className="hint">{notes.filter(Boolean).join(', ')}</span>
      <span className={styles.actions}>
        {children}
        {id && <Moderation person={{ id, name: player.name }} />}
      </span>
    </li>
  );
}

interface OutsidersProps {
  readonly heading: string;
  readonly people: readonly Person[];
  readonly action: string;
}

function Outsiders({ heading, people, action }: OutsidersProps): ReactNode {
  if (!useSession().isHost || people.length === 0) return null;
  return (
    <section>
      <h3>{heading}</h3>
      <ul>
        {people.map((person) => (
          <Row key={person.id} id={null} player={{ name: person.name, kind: 'person', presence: null }}>
            <LetInButton person={person} label={action} look="quiet" />
          </Row>
        ))}
      </ul>
    </section>
  );
}

/** Everyone in the room, with what this person may do about each. */
export default function People(): ReactNode {
  const session = useSession();
  const { room, you, presence } = session;
  const isWatching = !isInParty(room, you);
  const watchers = presence.visitors.filter(({ id }) => !isInParty(room, id));
  const unnamed = presence.spectators - watchers.length;
  return (
    <div className={`stack ${styles.people}`}>
      <section>
        <h3>Playing · {room.seats.length}</h3>
        <ul aria-label="Players">
          {room.seats.map((seat) => (
            <Row key={seat.id} id={seat.owner} player={playerAt(seat, presence)}>
              <ClaimButton seat={seat} />
              <StandInButton seat={seat} />
            </Row>
          ))}
        </ul>
      </section>
      {room.bench.length > 0 && (
        <section>
          <h3>On the bench · {room.bench.length}</h3>
          <ul aria-label="Bench">
            {room.bench.map((member) => (
              <Row key={member.id} id={member.owner} player={playerAt(member, presence)} />
            ))}
          </ul>
        </section>
      )}
      <section>
        <h3>Watching · {presence.spectators}</h3>
        <ul aria-label="Spectators">
          {watchers.map(({ id, name, status }) => (
            <Row key={id} id={id} player={{ name, kind: 'person', presence: status === 'away' ? 'away' : 'here' }} />
          ))}
        </ul>
        {watchers.length === 0 && <p className="hint">Anyone with the link can watch.</p>}
        {unnamed > 0 && <p className="hint">and {unnamed} more</p>}
      </section>
      {isWatching && room.phase === 'playing' && (
        <section className="stack">
          <h3>Play in the next game</h3>
          <JoinForm />
        </section>
      )}
      {isWatching && (
        <NameForm
          label="Name to watch under"
          initial={deviceName()}
          action="Rename"
          look=""
          onName={(name) => adoptName(session, name)}
        />
      )}
      <Outsiders heading="At the door" people={room.knocks} action="Let in" />
      <Outsiders heading="Removed" people={room.removed} action="Let back in" />
    </div>
  );
}
