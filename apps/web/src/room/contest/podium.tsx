import type { Contest } from '@taproom/rules';
import type { ReactNode } from 'react';
import { ordinalOf } from '../book/wording.ts';
import styles from './podium.module.css';
import { entrantName } from './wording.ts';

const STEPS = [1, 2, 3];
const NAMES_ON_A_STEP = 3;
/** A name of more letters is set smaller, so that its words stay whole. */
const LONG_NAME = 9;

/** Someone's place at the end. */
export interface Finisher {
  readonly name: string;
  readonly place: number;
}

/** A contest's finishers, best first. */
export function finishersOf(contest: Contest): Finisher[] {
  return (contest.placings ?? []).map(({ entrant, place }) => ({ name: entrantName(contest, entrant), place }));
}

/** The first three places on their steps. Those who tie share a step, and leave the next one empty. */
export function Podium({ finishers }: { readonly finishers: readonly Finisher[] }): ReactNode {
  return (
    <ol className={styles.podium} aria-label="Podium">
      {STEPS.map((step) => {
        const names = finishers.filter(({ place }) => place === step).map(({ name }) => name);
        return (
          <li key={step} data-place={step} aria-hidden={names.length === 0}>
            <b className={styles.step}>{names.length > 0 && ordinalOf(step)}</b>
            <p className={styles.names}>
              {step === 1 && (
                <svg viewBox="0 0 24 24" aria-hidden="true">
                  <path d="M7 3h10v6a5 5 0 01-10 0zM9 21h6l-1-3h-4z" fill="currentcolor" />
                  <path d="M7 5H3.5c0 4 1.5 6 4.5 6M17 5h3.5c0 4-1.5 6-4.5 6M12 14v4" fill="none" />
                </svg>
              )}
              {[...names.slice(0, NAMES_ON_A_STEP).entries()].map(([key, name]) => (
                <bdi key={key} data-long={name.length > LONG_NAME}>
                  {name}
                </bdi>
              ))}
              {names.length > NAMES_ON_A_STEP && <small>and {names.length - NAMES_ON_A_STEP} more</small>}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
