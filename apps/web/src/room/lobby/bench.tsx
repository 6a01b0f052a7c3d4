import { absentRegulars, activeContest, findRegular, type Regular, type Seat } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { PlayerName, paletteColour, ShortName } from '../../ui/player-name.tsx';
import { nextToPlay } from '../next-to-play.ts';
import { hasFreeSeat, playerAt, useSession } from '../session.ts';
import styles from './bench.module.css';
import { RenameButton } from './rename-button.tsx';

const REGULARS_SHOWN = 12;

function BenchRow({ member, note }: { readonly member: Seat; readonly note: string }): ReactNode {
  const session = useSession();
  const { room, you, presence, isHost, act } = session;
  const colour = findRegular(room, member.regular)?.colour;
  const mayMove = (isHost || member.owner === you) && !activeContest(room);
  const canPlay = !member.waiting || hasFreeSeat(session);
  return (
    <li className={styles.member} style={{ borderColor: colour === undefined ? undefined : paletteColour(colour) }}>
      <span className={styles.who}>
        <PlayerName player={playerAt(member, presence)} />
        <span className="hint">{[member.owner === you && 'you', note].filter(Boolean).join(', ')}</span>
      </span>
      {member.owner === you && <RenameButton seat={member} />}
      {mayMove && (
        <button
          key={`${canPlay}`}
          type="button"
          className="button small"
          aria-label={`${canPlay ? 'Play' : 'Sit out'}: ${member.name}`}
          onClick={() => act({ type: canPlay ? 'play-next' : 'sit-out', seatId: member.id })}
        >
          {canPlay ? 'Play' : 'Sit out'}
        </button>
      )}
      {(isHost || member.owner === you) && (
        <IconButton
          icon="close"
          label={`Take ${member.name} off the bench`}
          look="quiet small"
          onClick={() => act({ type: 'free-seat', seatId: member.id })}
        />
      )}
    </li>
  );
}

function Regulars({ regulars }: { readonly regulars: readonly Regular[] }): ReactNode {
  const { act } = useSession();
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? regulars : regulars.slice(0, REGULARS_SHOWN);
  return (
    <>
      <h3>Regulars</h3>
      <div className="cluster">
        {shown.map(({ id, name, colour }) => (
          <button
            key={id}
            type="button"
            className={`button small ${styles.regular}`}
            style={{ borderColor: paletteColour(colour) }}
            aria-label={`Play: ${name}`}
            onClick={() => act({ type: 'play-next', regular: id })}
          >
            <Icon name="plus" /> <ShortName name={name} />
          </button>
        ))}
        {shown.length < regulars.length && (
          <button type="button" className="button small quiet" onClick={() => setShowsAll(true)}>
            All {regulars.length}
          </button>
        )}
      </div>
    </>
  );
}

/** The rest of tonight's party, in the order that they come on, and the regulars whom this device can bring in. */
export default function Bench(): ReactNode {
  const session = useSession();
  const { room, you, isHost } = session;
  const inContest = activeContest(room) !== null;
  const next = nextToPlay(session);
  const regulars = absentRegulars(room).filter(({ owner }) => isHost || owner === you);
  const noteFor = (member: Seat): string => {
    if (inContest) return '';
    return next.includes(member) ? 'on after this game' : member.waiting ? 'waiting' : 'sitting out';
  };
  return (
    <div className={`stack ${styles.bench}`}>
      {room.bench.length > 0 && (
        <>
          <h3>On the bench</h3>
          <ol aria-label="Bench">
            {room.bench
              .toSorted((a, b) => Number(!a.waiting) - Number(!b.waiting))
              .map((member) => (
                <BenchRow key={member.id} member={member} note={noteFor(member)} />
              ))}
          </ol>
        </>
      )}
      {regulars.length > 0 && !inContest && <Regulars regulars={regulars} />}
    </div>
  );
}
