import {
  bedAt,
  bedLabel,
  DARTS_PER_VISIT,
  type Dart,
  type DartsState,
  nearestTheBull,
  scoreOf,
} from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import type { TablePlayer } from '../game-module.ts';
import {
  callFor,
  distanceLabel,
  nameOf,
  shownBullThrows,
  shownVisit,
  starterSentence,
  stuckDarts,
  totalLabel,
} from './commentary.ts';
import styles from './visit-strip.module.css';

const SLOTS = Array.from({ length: DARTS_PER_VISIT }, (_, slot) => slot);

interface VisitStripProps {
  readonly state: DartsState;
  readonly players: readonly TablePlayer[];
  readonly isFresh: boolean;
}

/** The darts in the board and their total; before the first visit, how nearest the bull stands. */
export function VisitStrip({ state, players, isFresh }: VisitStripProps): ReactNode {
  const visit = shownVisit(state);
  if (!visit) return <Opening state={state} players={players} />;
  const darts = stuckDarts(state);
  return (
    <section className={styles.strip} aria-label="Latest visit">
      {SLOTS.map((slot) => {
        const stuck = darts[slot];
        return stuck ? (
          <Slot key={stuck.key} dart={stuck.dart} isFresh={isFresh && slot === darts.length - 1} />
        ) : (
          <p key={slot} className={styles.empty}>
            {visit.end === 'timeout' && slot === darts.length && 'Time up'}
          </p>
        );
      })}
      <p className={styles.total} data-call={visit.end === 'win' ? 'win' : callFor(visit)?.kind}>
        <strong data-testid="visit-total">{totalLabel(visit)}</strong>
        <small>
          <bdi>{nameOf(players, visit.seat)}</bdi>
        </small>
      </p>
    </section>
  );
}

function Slot({ dart, isFresh }: { readonly dart: Dart; readonly isFresh: boolean }): ReactNode {
  const aimed = bedAt(dart.aim);
  const { multiplier, points } = scoreOf(dart.hit);
  return (
    <p className={styles.slot} data-fresh={isFresh}>
      <strong>
        {bedLabel(dart.hit)}
        {(multiplier > 1 || dart.hit === 'BULL') && <span> ={points}</span>}
      </strong>
      <small data-on-target={aimed === dart.hit}>{aimed === dart.hit ? 'on target' : `aimed ${bedLabel(aimed)}`}</small>
    </p>
  );
}

function Opening({ state, players }: Omit<VisitStripProps, 'isFresh'>): ReactNode {
  const isContested = state.bullOff.length > 0 && !state.starter;
  const contest = state.bullOff.length > 1 ? 'A tie: throw again' : 'Nearest the bull';
  return (
    <p className={styles.opening}>
      <strong>{isContested ? contest : 'Game on'}</strong>
      <small>{isContested ? bullOffSentence(state, players) : starterSentence(state, players)}</small>
    </p>
  );
}

function bullOffSentence(state: DartsState, players: readonly TablePlayer[]): string {
  const throws = shownBullThrows(state);
  const latest = throws.at(-1);
  if (!latest) return 'One dart each. The nearest throws first.';
  const [leader] = nearestTheBull(state);
  const best = throws.find(({ seat }) => seat === leader);
  const toBeat = best && best !== latest ? ` · ${distanceLabel(best.dart)} to beat` : '';
  return `${nameOf(players, latest.seat)}: ${distanceLabel(latest.dart)}${toBeat}`;
}
