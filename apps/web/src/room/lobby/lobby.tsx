import { activeContest, isInParty, partyOf, tableFault } from '@taproom/rules';
import { type ReactNode, Suspense, useState } from 'react';
import { Link } from 'wouter';
import { DailyOffer } from '../daily-offer.tsx';
import { HowToPlay } from '../how-to-play.tsx';
import { Invite } from '../invite.tsx';
import { JoinForm } from '../join-form.tsx';
import { BookGlance, ContestCard, GameOn, HostName, OpenContest, PlayedBefore } from '../on-demand.ts';
import { Scoreboard } from '../scoreboard.tsx';
import { hasFreeSeat, useSession } from '../session.ts';
import { useMayStart } from '../use-may-start.ts';
import styles from './lobby.module.css';
import { NameRoom } from './name-room.tsx';
import { NextUp } from './next-up.tsx';
import { Party } from './party.tsx';

function Welcome(): ReactNode {
  const session = useSession();
  const { room, you, module } = session;
  if (isInParty(room, you)) return null;
  const isKnown = room.regulars.some(({ owner }) => owner === you);
  const hasSeat = hasFreeSeat(session);
  return (
    <section className={`card stack ${styles.welcome}`}>
      <h2>
        {isKnown ? 'Welcome back' : hasSeat ? `Pull up a chair for ${module.rules.title}` : 'Every seat is taken'}
      </h2>
      <JoinForm key={`${isKnown}`} />
      <p className="hint">
        {hasSeat ? 'Or just stay and watch.' : 'Join the bench to come on after this game, or just watch.'}
      </p>
      {!isKnown && room.regulars.length > 0 && <PlayedBefore />}
    </section>
  );
}

/** What a room offers beside the next game. */
function Extras(): ReactNode {
  const { room, isHost } = useSession();
  const [opening, setOpening] = useState(false);
  return (
    <div className={styles.extras}>
      {isHost && !activeContest(room) && (
        <button type="button" className="button small" onClick={() => setOpening(true)}>
          Start a contest
        </button>
      )}
      <DailyOffer />
      {room.savedGame && (
        <Link href={`/g/${room.savedGame}`} state={{ room: room.code }} className="button small">
          Replay the last game
        </Link>
      )}
      {isHost && <NameRoom />}
      {opening && <OpenContest onClose={() => setOpening(false)} />}
    </div>
  );
}

function StartBar(): ReactNode {
  const { room, module, act } = useSession();
  const mayStart = useMayStart();
  const fault = tableFault(module.rules, room.options, room.seats);
  const host = partyOf(room).find(({ owner }) => owner === room.host)?.name;
  return (
    <div className={styles.start}>
      {mayStart && fault && <p className="hint">{fault}</p>}
      {mayStart ? (
        <button
          type="button"
          className="button primary"
          disabled={fault !== null}
          onClick={() => act({ type: 'start' })}
        >
          Start game
        </button>
      ) : (
        <p className="hint" role="status">
          Waiting for <bdi>{host ?? 'the host'}</bdi> to start…
        </p>
      )}
    </div>
  );
}

/** The room between games: what is next, who is playing, and how to bring in more. */
export function Lobby(): ReactNode {
  const { room, you, isHost } = useSession();
  const hasOtherRegulars = room.regulars.some(({ owner }) => owner && owner !== you);
  return (
    <Suspense>
      <div className={styles.scroller}>
        <div className={styles.lobby} data-host={isHost}>
          {room.name && (
            <h2 className={styles.name} dir="auto">
              {room.name}
            </h2>
          )}
          <div className={styles.column}>
            {!activeContest(room) && <Welcome />}
            {room.contest && <ContestCard />}
            <NextUp />
            <Party />
            <div className={`stack ${styles.more}`}>
              <Scoreboard />
              <HowToPlay key={room.game} game={room.game} />
              <Extras />
              {room.savedGame && <BookGlance />}
            </div>
          </div>
          <section className={`card stack ${styles.invite}`}>
            <h2>Invite friends</h2>
            {isHost && <HostName />}
            <Invite />
            {hasOtherRegulars && <GameOn />}
          </section>
        </div>
      </div>
      {!activeContest(room) && <StartBar />}
    </Suspense>
  );
}
