import { dartsInHand, seatOnTurn, sidesOf } from '@taproom/rules/darts';
import type { CSSProperties, ReactNode } from 'react';
import type { Shown } from './look.ts';
import styles from './score-cards.module.css';
import { faceOf, matchNote, SideName, Tally, tint } from './side.tsx';

/** With more sides than this, a phone has room for only the thrower's score to be huge. */
const ROOMY_SIDES = 2;
const MOST_COLUMNS = 4;

/** What a side's card shows. */
export interface Card {
  readonly score: ReactNode;
  /** What to throw next, which stands out. */
  readonly route?: ReactNode;
  /** Shown if there is no route, and nothing to say of the match. */
  readonly note: ReactNode;
  /** Its chance of winning the leg, for those who watch. */
  readonly chance?: number;
}

interface ScoreCardsProps extends Shown {
  /** For the player who stands for a side: its thrower, or else its first. */
  cardOf(seat: number): Card;
}

/** A card for each side, with its score huge. */
export function ScoreCards(props: ScoreCardsProps): ReactNode {
  const { state } = props;
  const sides = sidesOf(state.players);
  const lit = seatOnTurn(state) ?? state.winners?.[0] ?? -1;
  const featured = sides.find((side) => side.includes(lit));
  const isCrowded = sides.length > ROOMY_SIDES;
  const columns = Math.ceil(sides.length / Math.ceil(sides.length / MOST_COLUMNS));
  return (
    <section
      className={styles.scoreboard}
      aria-label="Scores"
      data-crowded={isCrowded}
      style={{ '--seats': sides.length, '--columns': columns } as CSSProperties}
    >
      <ol className={styles.seats}>
        {sides.map((side) => (
          <li
            key={side[0]}
            className={styles.card}
            style={tint(faceOf(state, side))}
            aria-current={side === featured}
            data-resigned={side.every((seat) => state.players[seat]?.resigned || state.players[seat]?.isOut)}
          >
            <Score {...props} side={side} testId={`score-${side[0]}`} />
          </li>
        ))}
      </ol>
      {isCrowded && featured && (
        <div className={`${styles.card} ${styles.spotlight}`} style={tint(faceOf(state, featured))} aria-hidden>
          <Score {...props} side={featured} />
        </div>
      )}
    </section>
  );
}

type ScoreProps = ScoreCardsProps & { readonly side: readonly number[]; readonly testId?: string };

function Score({ state, players, cardOf, side, testId }: ScoreProps): ReactNode {
  const seat = faceOf(state, side);
  const { score, route, note, chance } = cardOf(seat);
  return (
    <>
      <span className={styles.name}>
        <SideName state={state} players={players} side={side} />
        <span className={styles.tally}>
          {chance !== undefined && (
            <span className={styles.chance} title="Chance of winning the leg">
              {Math.round(100 * chance)}% <small>to win</small>
              <span className="visually-hidden"> the leg</span>
            </span>
          )}
          <Tally state={state} side={side} />
        </span>
      </span>
      {chance !== undefined && <span className={styles.odds} style={{ transform: `scaleX(${chance})` }} />}
      <strong className={styles.remaining} data-testid={testId}>
        {score}
      </strong>
      {route ? (
        <span className={styles.checkout}>{route}</span>
      ) : (
        <span className={styles.note}>{matchNote(state, side) ?? note}</span>
      )}
      {seat === seatOnTurn(state) && <DartsInHand count={state.phase === 'leg' ? dartsInHand(state, seat) : 1} />}
    </>
  );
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
