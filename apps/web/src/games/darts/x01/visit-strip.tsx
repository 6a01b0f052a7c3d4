import {
  aimedBed,
  awaitsBullCall,
  bedLabel,
  DARTS_PER_VISIT,
  type Dart,
  type DartsState,
  dartsBeforeIn,
  dartsInLeg,
  hasSeveralLegs,
  nearestTheBull,
  remainingAfter,
  scoreOf,
  type Visit,
  type WonLeg,
  wonLeg,
} from '@taproom/rules/darts';
import type { CSSProperties, ReactNode } from 'react';
import { bareNameOf, nameOf } from '../../../ui/names.ts';
import { ShortName, seatColour } from '../../../ui/player-name.tsx';
import type { TablePlayer } from '../../game-module.ts';
import { distanceLabel, howWon, starterSentence } from '../match/commentary.ts';
import { shownBullThrows, shownVisit, stuckDarts } from '../match/shown-darts.ts';
import { callFor, totalLabel } from './commentary.ts';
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
  const won = wonLeg(state);
  if (won && (hasSeveralLegs(state) || !visit)) return <LegSummary state={state} players={players} won={won} />;
  if (!visit || awaitsBullCall(state)) return <BullOffStatus state={state} players={players} />;
  const darts = stuckDarts(state);
  const beforeIn = dartsBeforeIn(state, visit);
  const isTotal = visit.thrown > 0 && darts.length === 0;
  return (
    <section className={styles.strip} aria-label="Latest visit">
      {isTotal ? (
        <EnteredTotal visit={visit} />
      ) : (
        SLOTS.map((slot) => {
          const stuck = darts[slot];
          return stuck ? (
            <Slot
              key={stuck.key}
              dart={stuck.dart}
              counts={slot >= beforeIn}
              isFresh={isFresh && slot === darts.length - 1}
            />
          ) : (
            <p key={slot} className={styles.empty}>
              {visit.end === 'timeout' && slot === darts.length && 'Time up'}
            </p>
          );
        })
      )}
      <p className={styles.total} data-call={visit.end === 'win' ? 'win' : callFor(visit)?.kind}>
        <strong data-testid="visit-total">{totalLabel(visit)}</strong>
        <small>
          <ShortName name={bareNameOf(players, visit.seat)} />
        </small>
      </p>
    </section>
  );
}

function dartsLabel(count: number): string {
  return count === 1 ? '1 dart' : `${count} darts`;
}

function EnteredTotal({ visit }: { readonly visit: Visit }): ReactNode {
  const { from, points, end, thrown } = visit;
  const stays = `${end === 'bust' ? 'Back to' : 'No score, still'} ${from}`;
  return (
    <p className={`${styles.slot} ${styles.entered}`}>
      <strong>{points === 0 ? stays : `${from} → ${remainingAfter(visit)}`}</strong>
      <small>{dartsLabel(thrown)}</small>
    </p>
  );
}

function LegSummary({
  state,
  players,
  won,
}: Omit<VisitStripProps, 'isFresh'> & { readonly won: WonLeg<Visit> }): ReactNode {
  const { seat, leg, prize, finish } = won;
  const used = dartsLabel(dartsInLeg(state, seat, leg));
  const route = finish?.darts
    .slice(dartsBeforeIn(state, finish))
    .map(({ hit }) => bedLabel(hit))
    .join(' ');
  return (
    <p className={`${styles.opening} ${styles.won}`} style={{ '--seat': seatColour(seat) } as CSSProperties}>
      <strong data-testid="leg-won">
        {prize} to <ShortName name={bareNameOf(players, seat)} />
      </strong>
      <small>
        {finish ? [`${finish.points} checkout`, route, `leg in ${used}`].filter(Boolean).join(' · ') : howWon(won)}
      </small>
    </p>
  );
}

interface SlotProps {
  readonly dart: Dart;
  /** False before the double, under double in. */
  readonly counts: boolean;
  readonly isFresh: boolean;
}

function Slot({ dart, counts, isFresh }: SlotProps): ReactNode {
  const aimed = aimedBed(dart);
  const { multiplier, points } = scoreOf(dart.hit);
  if (!counts && points > 0) {
    return (
      <p className={styles.slot} data-fresh={isFresh}>
        <strong>
          <s>{bedLabel(dart.hit)}</s>
          <span> =0</span>
        </strong>
        <small>not in yet</small>
      </p>
    );
  }
  return (
    <p className={styles.slot} data-fresh={isFresh}>
      <strong>
        {bedLabel(dart.hit)}
        {(multiplier > 1 || dart.hit === 'BULL') && <span> ={points}</span>}
      </strong>
      {aimed && (
        <small data-on-target={aimed === dart.hit}>
          {aimed === dart.hit ? 'on target' : `aimed ${bedLabel(aimed)}`}
        </small>
      )}
    </p>
  );
}

function BullOffStatus({ state, players }: Omit<VisitStripProps, 'isFresh'>): ReactNode {
  const isContested = state.phase === 'bull-off';
  const contest = state.bullOff.length > 1 ? 'A tie: throw again' : 'Nearest the bull';
  const settled = state.phase === 'over' ? 'Game over' : 'Game on';
  return (
    <p className={styles.opening}>
      <strong>{isContested ? contest : settled}</strong>
      <small>
        {isContested ? bullOffSentence(state, players) : state.phase === 'leg' && starterSentence(state, players)}
      </small>
    </p>
  );
}

function bullOffSentence(state: DartsState, players: readonly TablePlayer[]): string {
  const throws = shownBullThrows(state);
  const latest = throws.at(-1);
  if (!latest)
    return state.starter ? 'Out of rounds. The nearest takes the leg.' : 'One dart each. The nearest throws first.';
  const [leader] = nearestTheBull(state);
  const best = throws.find(({ seat }) => seat === leader);
  const toBeat = best && best !== latest ? ` · ${distanceLabel(best.dart)} to beat` : '';
  return `${nameOf(players, latest.seat)}: ${distanceLabel(latest.dart)}${toBeat}`;
}
