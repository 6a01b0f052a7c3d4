import {
  bedLabel,
  checkoutFor,
  type DartsState,
  dartsInHand,
  hasSeveralLegs,
  positionOf,
  seatOnTurn,
  statsOf,
} from '@taproom/rules/darts';
import type { CSSProperties, ReactNode } from 'react';
import { PlayerName, seatColour } from '../../../ui/player-name.tsx';
import type { TablePlayer } from '../../game-module.ts';
import { distanceLabel } from '../match/commentary.ts';
import { shownBullThrows, shownVisit } from '../match/shown-darts.ts';
import styles from './scoreboard.module.css';

/** With more players than this, a phone has room for only the thrower's score to be huge. */
const ROOMY_SEATS = 2;

interface ScoreboardProps {
  readonly state: DartsState;
  readonly players: readonly TablePlayer[];
  /** Each seat's chance of winning the leg, for those who watch. */
  readonly chances: readonly number[] | null;
}

/** Everyone's remaining score, with the checkout beside it. */
export function Scoreboard({ state, players, chances }: ScoreboardProps): ReactNode {
  const featured = seatOnTurn(state) ?? state.winners?.[0] ?? null;
  const isCrowded = players.length > ROOMY_SEATS;
  const columns = players.length > 4 ? Math.ceil(players.length / 2) : players.length;
  return (
    <section
      className={styles.scoreboard}
      aria-label="Scores"
      data-crowded={isCrowded}
      style={{ '--seats': players.length, '--columns': columns } as CSSProperties}
    >
      <ol className={styles.seats}>
        {state.players.map(({ resigned }, seat) => (
          <li
            key={seat}
            className={styles.card}
            style={tint(seat)}
            aria-current={seat === featured}
            data-resigned={resigned}
          >
            <Score state={state} players={players} chances={chances} seat={seat} testId={`score-${seat}`} />
          </li>
        ))}
      </ol>
      {isCrowded && featured !== null && (
        <div className={`${styles.card} ${styles.spotlight}`} style={tint(featured)} aria-hidden>
          <Score state={state} players={players} chances={chances} seat={featured} />
        </div>
      )}
    </section>
  );
}

function tint(seat: number): CSSProperties {
  return { '--seat': seatColour(seat) } as CSSProperties;
}

type ScoreProps = ScoreboardProps & { readonly seat: number; readonly testId?: string };

function Score({ state, players, chances, seat, testId }: ScoreProps): ReactNode {
  const player = players[seat];
  const route = checkoutFor(state, seat);
  const chance = chances?.[seat];
  const inHand = state.phase === 'leg' ? dartsInHand(state, seat) : 1;
  return (
    <>
      <span className={styles.name}>
        {player && <PlayerName player={player} />}
        <span className={styles.tally}>
          {chance !== undefined && (
            <span className={styles.chance} title="Chance of winning the leg">
              {Math.round(100 * chance)}%<span className="visually-hidden"> to win the leg</span>
            </span>
          )}
          {hasSeveralLegs(state) && <Tally state={state} seat={seat} />}
        </span>
      </span>
      {chance !== undefined && <span className={styles.odds} style={{ transform: `scaleX(${chance})` }} />}
      <strong className={styles.remaining} data-testid={testId}>
        {state.players[seat]?.remaining}
      </strong>
      {route ? (
        <span className={styles.checkout}>
          <span className="visually-hidden">Checkout: </span>
          {route.map(bedLabel).join(' ')}
        </span>
      ) : (
        <span className={styles.note}>{noteFor(state, seat)}</span>
      )}
      {seat === seatOnTurn(state) && <DartsInHand count={inHand} />}
    </>
  );
}

function Tally({ state: { options, players }, seat }: Pick<ScoreProps, 'state' | 'seat'>): ReactNode {
  return (['sets', 'legs'] as const).map(
    (unit) =>
      options[unit] > 1 && (
        // The key replays the count's animation each time that it changes.
        <span key={`${unit}-${players[seat]?.[unit]}`} className={styles.count} data-unit={unit} title={`${unit} won`}>
          <small>{unit}</small> <b data-testid={`${unit}-${seat}`}>{players[seat]?.[unit]}</b>
        </span>
      ),
  );
}

function noteFor(state: DartsState, seat: number): string {
  if (state.players[seat]?.resigned) return 'Resigned';
  if (state.winners?.includes(seat)) return 'Winner';
  const forBull = shownVisit(state) ? null : shownBullThrows(state).find((thrown) => thrown.seat === seat);
  if (forBull) return distanceLabel(forBull.dart);
  if (state.phase === 'leg' && !positionOf(state, seat).isIn) return 'Needs a double';
  const average = statsOf(state, seat).average;
  return average === null ? '' : `Average ${average.toFixed(1)}`;
}

function DartsInHand({ count }: { readonly count: number }): ReactNode {
  const shapes = Array.from(
    { length: count },
    (_, index) => `M${26 - 10 * index} 24l-.5-5-1.2-1v-6l1-1v-2l-3.3-3.5v-5.5l4 2.5 4-2.5v5.5l-3.3 3.5v2l1 1v6l-1.2 1z`,
  );
  return (
    <svg className={styles.hand} viewBox="0 0 32 24" role="img" aria-label={`Darts in hand: ${count}`}>
      <path d={shapes.join('')} fill="currentColor" />
    </svg>
  );
}
