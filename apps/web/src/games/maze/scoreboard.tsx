import { countsLives, leadOf, TICKS_PER_SECOND, type World } from '@taproom/rules/maze';
import type { CSSProperties, ReactNode } from 'react';
import { Icon } from '../../ui/icon.tsx';
import { ShortName, seatColour } from '../../ui/player-name.tsx';
import { Shout } from '../../ui/shout.tsx';
import { useIsFresh } from '../../ui/use-is-fresh.ts';
import type { TablePlayer } from '../game-module.ts';
import { points } from './commentary.ts';
import styles from './scoreboard.module.css';
import { ghostOf, SeatBadge } from './seat-badge.tsx';

interface ScoreboardProps {
  readonly world: World;
  readonly players: readonly TablePlayer[];
  readonly own: readonly number[];
  /** The room's high score in this mode, if it has one. */
  readonly best: number | undefined;
  /** Leaves the other seats to the big screen. */
  readonly isOwnOnly: boolean;
  /** How a solo run stands against the one that it races. */
  readonly gap: ReactNode;
  /** The buttons at the end of the top line. */
  readonly children: ReactNode;
}

/** The scores and lives, and which character is whose. */
export function Scoreboard({ world, players, own, best, isOwnOnly, gap, children }: ScoreboardProps): ReactNode {
  const { mode, seats } = world;
  const isAlone = seats.length === 1;
  const top = isAlone ? (seats[0]?.score ?? 0) : leadOf(world);
  // It lands on the scoreboard, since the maze can't be covered while people steer.
  const hasPassedBest = !!best && top > best;
  const isNewBest = useIsFresh(Number(hasPassedBest)) && hasPassedBest;
  const seconds = Math.ceil(world.roundLeft / TICKS_PER_SECOND);
  return (
    <section className={styles.scoreboard} aria-label="Scores">
      <div className={styles.line}>
        <dl>
          {(mode === 'team' || isAlone) && (
            <Stat label={isAlone ? 'Score' : 'Team'} isMain>
              <span data-testid={isAlone ? 'score-0' : 'team-score'}>{points(top)}</span>
            </Stat>
          )}
          {mode === 'race' && (
            <Stat label="Lead" isMain>
              {points(top)}
            </Stat>
          )}
          {!countsLives(mode) && (
            <Stat label="Time" isMain>{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}</Stat>
          )}
          {mode === 'hunt' ? (
            <Stat label="Round">{`${Math.min(world.round + 1, seats.length)}/${seats.length}`}</Stat>
          ) : (
            <Stat label="Level">{world.level}</Stat>
          )}
          {mode === 'team' && (
            <Stat label="Spare">
              <Lives seat={own[0] ?? 0} count={seats[0]?.lives ?? 0} />
            </Stat>
          )}
          {best !== undefined && <Stat label="Best">{points(best)}</Stat>}
        </dl>
        <div className={styles.buttons}>{children}</div>
      </div>
      {gap}
      {isNewBest && <Shout text="High score!" />}
      {!isAlone && (
        <ol
          className={styles.seats}
          data-crowded={!isOwnOnly && seats.length > 3}
          data-two-deep={!isOwnOnly && seats.length > 5}
        >
          {seats.map(
            ({ score, lives, bot, resigned }, seat) =>
              (!isOwnOnly || own.includes(seat)) && (
                <li
                  key={seat}
                  style={{ '--seat': seatColour(seat) } as CSSProperties}
                  data-own={own.includes(seat)}
                  data-out={
                    resigned || (mode !== 'hunt' && world.eaters[seat]?.status === 'out' && ghostOf(world, seat) < 0)
                  }
                >
                  <SeatBadge seat={seat} ghost={ghostOf(world, seat)} />
                  <span className={styles.name}>
                    {bot && (
                      <span role="img" aria-label="A bot is steering" title="A bot is steering">
                        <Icon name="bot" />
                      </span>
                    )}
                    <ShortName name={own.length === 1 && own[0] === seat ? 'You' : (players[seat]?.name ?? '')} />
                  </span>
                  <strong data-testid={`score-${seat}`}>{points(score)}</strong>
                  {mode === 'race' && <Lives seat={seat} count={lives} />}
                </li>
              ),
          )}
        </ol>
      )}
    </section>
  );
}

function Stat({
  label,
  isMain,
  children,
}: {
  readonly label: string;
  readonly isMain?: boolean;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <div data-main={isMain}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Lives({ seat, count }: { readonly seat: number; readonly count: number }): ReactNode {
  return (
    <span className={styles.lives} role="img" aria-label={`${count} spare ${count === 1 ? 'life' : 'lives'}`}>
      {count > 0 ? Array.from({ length: count }, (_, life) => <SeatBadge key={life} seat={seat} />) : '–'}
    </span>
  );
}
