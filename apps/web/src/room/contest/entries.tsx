/** Getting into a contest: by oneself before the draw, and by the host's hand at any time that the format allows. */
import { absentRegulars, type Command, type Contest, ENTRANTS, FORMAT_RULES, partyOf, type Seat } from '@taproom/rules';
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { ShortName } from '../../ui/player-name.tsx';
import { adoptName, usualName } from '../join-form.tsx';
import { NameForm } from '../name-form.tsx';
import { PlayedBefore } from '../on-demand.ts';
import { type Session, useSession } from '../session.ts';
import styles from './contest.module.css';
import { useOwnIds } from './use-order-of-play.ts';

/** More regulars than this are folded away. */
const REGULARS_SHOWN = 12;

interface ContestProps {
  readonly contest: Contest;
}

function notEntered({ room }: Session, { entrants }: Contest): Seat[] {
  return partyOf(room).filter(({ id, temporary }) => !temporary && !entrants.some((entrant) => entrant.id === id));
}

function closedReason({ room }: Session, contest: Contest): string | null {
  if (contest.entrants.length >= ENTRANTS.max) return `The contest is full, at ${ENTRANTS.max}.`;
  const inPlay = room.phase === 'playing' ? (room.match?.fixture ?? null) : null;
  return (contest.isDrawn && FORMAT_RULES[contest.format].lateEntryFault?.(contest, inPlay)) || null;
}

function AddButton({ name, command }: { readonly name: string; readonly command: Command }): ReactNode {
  const { room, act } = useSession();
  // The next name slides under a double tap, and after the draw an entry can't be taken back.
  const add = ({ detail: taps }: MouseEvent): void => {
    if (taps < 2 || !room.contest?.isDrawn) void act(command);
  };
  return (
    <button type="button" className={`button small ${styles.add}`} aria-label={`Enter ${name}`} onClick={add}>
      <Icon name="plus" /> <ShortName name={name} />
    </button>
  );
}

/** Takes one name after another, keeping the keyboard up between them. */
function AnotherAtThisScreen({ type }: { readonly type: 'enter' | 'add-entrant' }): ReactNode {
  const { act } = useSession();
  const box = useRef<HTMLDivElement>(null);
  const [added, setAdded] = useState(0);
  useEffect(() => {
    if (added > 0) box.current?.querySelector('input')?.focus();
  }, [added]);
  const add = async (name: string): Promise<void> => {
    if (await act({ type, name })) setAdded(added + 1);
  };
  return (
    <div ref={box}>
      <NameForm key={added} label="Another at this screen" initial="" action="Add" look="" onName={add} />
    </div>
  );
}

function OwnName({ type, action }: { readonly type: 'enter' | 'play-next'; readonly action: string }): ReactNode {
  const session = useSession();
  const join = (name: string): void => {
    adoptName(session, name);
    void session.act({ type, name });
  };
  const { regulars } = session.room;
  const isKnown = regulars.some(({ owner }) => owner === session.you);
  return (
    <>
      <NameForm key={`${isKnown}`} label="Your name" initial={usualName(session)} action={action} onName={join} />
      {!isKnown && regulars.length > 0 && <PlayedBefore />}
    </>
  );
}

function HostPicks({ contest }: ContestProps): ReactNode {
  const session = useSession();
  const party = notEntered(session, contest);
  const regulars = absentRegulars(session.room).filter(
    ({ id }) => !contest.entrants.some(({ regular }) => regular === id),
  );
  const enterAll = async (): Promise<void> => {
    for (const { id } of party) if (!(await session.act({ type: 'add-entrant', seatId: id }))) return;
  };
  return (
    <>
      {party.length > 0 && (
        <div className="cluster">
          {party.length > 1 && (
            <button type="button" className="button small" onClick={enterAll}>
              Enter the whole party
            </button>
          )}
          {party.map(({ id, name }) => (
            <AddButton key={id} name={name} command={{ type: 'add-entrant', seatId: id }} />
          ))}
        </div>
      )}
      {regulars.length > 0 && (
        <details className={styles.more} open={!contest.isDrawn && regulars.length <= REGULARS_SHOWN}>
          <summary>Regulars who aren't in the party</summary>
          <div className="cluster">
            {regulars.map(({ id, name }) => (
              <AddButton key={id} name={name} command={{ type: 'add-entrant', regular: id }} />
            ))}
          </div>
        </details>
      )}
    </>
  );
}

function Entrants({ contest: { entrants } }: ContestProps): ReactNode {
  const { isHost, act } = useSession();
  const own = useOwnIds();
  const short = ENTRANTS.min - entrants.length;
  return (
    <>
      <p className="hint" role="status">
        {entrants.length === 0 ? 'Nobody has entered yet.' : `${entrants.length} entered.`}
        {short > 0 && ` It needs ${short} more.`}
      </p>
      {entrants.length > 0 && (
        <ul className={`cluster ${styles.entrants}`} aria-label="Entrants">
          {entrants.map(({ id, name }) => (
            <li key={id} data-own={own.includes(id)}>
              <ShortName name={name} />
              {(isHost || own.includes(id)) && (
                <IconButton
                  icon="close"
                  look="quiet small"
                  label={`Withdraw ${name}`}
                  onClick={() => act({ type: 'withdraw', entrant: id })}
                />
              )}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** Before the draw: who has entered, and each way in. */
export function Entries({ contest }: ContestProps): ReactNode {
  const session = useSession();
  const own = useOwnIds();
  const closed = closedReason(session, contest);
  const ownWaiting = notEntered(session, contest).filter(({ id }) => own.includes(id));
  return (
    <>
      {!closed && own.length === 0 && <OwnName type="enter" action="Enter" />}
      {!closed &&
        !session.isHost &&
        ownWaiting.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            className={`button primary ${styles.add}`}
            onClick={() => session.act({ type: 'enter', name })}
          >
            Enter as <ShortName name={name} />
          </button>
        ))}
      <Entrants contest={contest} />
      {closed && <p className="hint">{closed}</p>}
      {!closed && session.isHost && <HostPicks contest={contest} />}
      {!closed && own.length > 0 && <AnotherAtThisScreen type="enter" />}
    </>
  );
}

/** After the draw, for a guest who is not in it: joining the party, from where the host can add them. */
export function LateArrival({ contest }: ContestProps): ReactNode {
  const session = useSession();
  const own = useOwnIds();
  if (contest.entrants.some(({ id }) => own.includes(id))) return null;
  const closed = closedReason(session, contest);
  const advice = own.length > 0 ? 'You are in the party. Ask the host to add you.' : 'Join, and the host can add you.';
  return (
    <>
      <p className="hint">{closed ? `${closed} Stay to watch, and play afterwards.` : `The draw is made. ${advice}`}</p>
      {own.length === 0 && <OwnName type="play-next" action="Join" />}
    </>
  );
}

/** After the draw, for the host: adding those who came late. It opens by itself when someone is waiting. */
export function Latecomers({ contest }: ContestProps): ReactNode {
  const session = useSession();
  const closed = closedReason(session, contest);
  const isAwaited = !closed && notEntered(session, contest).some(({ owner }) => owner !== null);
  return (
    <details className={styles.more} open={isAwaited}>
      <summary>Add a latecomer</summary>
      {closed ? (
        <p className="hint">{closed}</p>
      ) : (
        <div className="stack">
          <HostPicks contest={contest} />
          <AnotherAtThisScreen type="add-entrant" />
        </div>
      )}
    </details>
  );
}
