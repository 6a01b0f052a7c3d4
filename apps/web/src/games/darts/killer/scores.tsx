import { itemAt } from '@taproom/rules';
import { bedLabel, bedsOn, counted, type KillerState } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import type { Shown } from '../match/look.ts';
import { type Card, ScoreCards } from '../match/score-cards.tsx';
import styles from './scores.module.css';

/** More lives than this are shown as one heart and a figure. */
const MOST_HEARTS = 3;
const HEART = 'M5 9.2C-2.5 4 1.8-1.6 5 2.4 8.2-1.6 12.5 4 5 9.2Z';

function Lives({ lives }: { readonly lives: number }): ReactNode {
  const hearts = Array.from({ length: lives > MOST_HEARTS ? 1 : lives }, (_, index) => index);
  return (
    <span className={styles.lives} role="img" aria-label={counted(lives, 'life', 'lives')}>
      {hearts.map((heart) => (
        <svg key={heart} viewBox="0 0 10 10" aria-hidden="true">
          <path d={HEART} fill="currentColor" />
        </svg>
      ))}
      {lives > MOST_HEARTS && lives}
    </span>
  );
}

/** Each player's number and lives. A killer's number is marked with a K, as it is chalked. */
export function Scores({ state, players }: Shown<KillerState>): ReactNode {
  const cardOf = (seat: number): Card => {
    const { number, lives, isKiller } = itemAt(state.players, seat);
    const score = (
      <span className={styles.score}>
        {number || '–'}
        {isKiller && lives > 0 && (
          <b className={styles.killer} role="img" aria-label="Killer">
            K
          </b>
        )}
        <Lives lives={lives} />
      </span>
    );
    const needs = number > 0 && `Needs ${bedLabel(itemAt(bedsOn(number, state.options), 0))}`;
    return { score, note: lives === 0 ? 'Out' : isKiller ? 'Killer' : needs };
  };
  return <ScoreCards state={state} players={players} cardOf={cardOf} />;
}
