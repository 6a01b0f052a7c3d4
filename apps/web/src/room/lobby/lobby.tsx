import { activeContest, lineUpFault } from '@taproom/rules';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { findListing, LISTINGS } from '../../games/registry.ts';
import { Choice } from '../../ui/choice.tsx';
import { HowToPlay } from '../how-to-play.tsx';
import { Invite } from '../invite.tsx';
import { JoinForm } from '../join-form.tsx';
import { BookGlance, ContestCard, OpenContest } from '../on-demand.ts';
import { Scoreboard } from '../scoreboard.tsx';
import { hasFreeSeat, useSession } from '../session.ts';
import { TurnTimer } from '../turn-timer.tsx';
import styles from './lobby.module.css';
import { Seats } from './seats.tsx';

const GAME_CHOICES = LISTINGS.map(({ id, title }) => ({ value: id, label: title }));

function Welcome(): ReactNode {
  const session = useSession();
  if (session.ownSeats.length > 0) return null;
  return (
    <section className={`card stack ${styles.welcome}`}>
      <h2>{hasFreeSeat(session) ? `Pull up a chair for ${session.module.rules.title}` : 'Every seat is taken'}</h2>
      {hasFreeSeat(session) && <JoinForm />}
      <p className="hint">
        {hasFreeSeat(session) ? 'Or just stay and watch.' : 'Stay to watch and chat. A seat may come free.'}
      </p>
    </section>
  );
}

function Settings(): ReactNode {
  const { room, module, isHost, act } = useSession();
  const switchTo = (game: string): Promise<boolean> =>
    act({ type: 'configure', game, options: findListing(game)?.options });
  return (
    <section className={`card stack ${styles.settings}`}>
      <h2>{module.rules.title}</h2>
      {isHost && GAME_CHOICES.length > 1 && (
        <Choice label="Game" value={room.game} choices={GAME_CHOICES} onChange={switchTo} />
      )}
      <HowToPlay key={room.game} game={room.game} />
      <module.OptionsForm
        options={room.options}
        onChange={isHost ? (options) => act({ type: 'configure', options }) : null}
      />
      <TurnTimer />
    </section>
  );
}

function StartBar(): ReactNode {
  const { room, module, isHost, act } = useSession();
  const fault = lineUpFault(module.rules, room.options, room.seats.length);
  const host = room.seats.find((seat) => seat.owner === room.host)?.name;
  return (
    <div className={styles.start}>
      {isHost && fault && <p className="hint">{fault}</p>}
      {isHost ? (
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
  const { room, isHost } = useSession();
  const [opening, setOpening] = useState(false);
  return (
    <>
      <div className={styles.scroller}>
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
            <Invite />
          </section>
        </div>
      </div>
      {!activeContest(room) && <StartBar />}
      {opening && <OpenContest onClose={() => setOpening(false)} />}
    </>
  );
}
