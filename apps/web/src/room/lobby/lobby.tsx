import { activeContest, isInParty, partyOf, tableFault } from '@taproom/rules';
import { type ReactNode, Suspense, useState } from 'react';
import { Link } from 'wouter';
import { DailyOffer } from '../daily-offer.tsx';
import { HowToPlay } from '../how-to-play.tsx';
import { Invite } from '../invite.tsx';
import { JoinForm } from '../join-form.tsx';
import {
  BookGlance,
  Chalker,
  ContestCard,
  GameOn,
  GamePicker,
  Handicaps,
  HostName,
  OpenContest,
  PlayedBefore,
} from '../on-demand.ts';
import { Scoreboard } from '../scoreboard.tsx';
import { hasFreeSeat, useSession } from '../session.ts';
import { TurnTimer } from '../turn-timer.tsx';
import { useMayStart } from '../use-may-start.ts';
import styles from './lobby.module.css';
import { RoomHeading } from './room-heading.tsx';
import { Seats } from './seats.tsx';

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

function Settings(): ReactNode {
  const { room, module, isHost, act } = useSession();
  return (
    <section className={`card stack ${styles.settings}`}>
      <h2>{module.rules.title}</h2>
      {isHost && <GamePicker />}
      <DailyOffer />
      <HowToPlay key={room.game} game={room.game} />
      <module.OptionsForm
        options={room.options}
        onChange={isHost ? (options) => act({ type: 'configure', options }) : null}
      />
      {isHost && module.HandicapsForm && room.seats.length > 1 && <Handicaps />}
      {module.rules.allowsChalker?.(room.options) && <Chalker />}
      <TurnTimer />
    </section>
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

/** The room between games: who is playing, what, and how to bring in more. */
export function Lobby(): ReactNode {
  const { room, you, isHost } = useSession();
  const [opening, setOpening] = useState(false);
  const hasOtherRegulars = room.regulars.some(({ owner }) => owner && owner !== you);
  return (
    <Suspense>
      <div className={styles.scroller}>
        <RoomHeading />
        <div className={styles.lobby} data-host={isHost}>
          <div className={styles.column}>
            {!activeContest(room) && <Welcome />}
            {room.contest && <ContestCard />}
            <section className={`card stack ${styles.seats}`}>
              <Seats />
              {isHost && !activeContest(room) && (
                <button type="button" className="button small" onClick={() => setOpening(true)}>
                  Start a contest
                </button>
              )}
              <Scoreboard />
              {room.savedGame && (
                <Link href={`/g/${room.savedGame}`} state={{ room: room.code }} className="button quiet small">
                  Replay the last game
                </Link>
              )}
            </section>
            {room.savedGame && <BookGlance />}
            <Settings />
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
      {opening && <OpenContest onClose={() => setOpening(false)} />}
    </Suspense>
  );
}
