import {
  aimedBed,
  awaitsBullCall,
  bedLabel,
  counted,
  DARTS_PER_VISIT,
  type Dart,
  dartsInLeg,
  hasSeveralLegs,
  type MatchState,
  nearestTheBull,
  type VisitOf,
  type WonLeg,
  wonLeg,
} from '@taproom/rules/darts';
import type { CSSProperties, ReactNode } from 'react';
import { bareNameOf, nameOf } from '../../../ui/names.ts';
import { ShortName, seatColour } from '../../../ui/player-name.tsx';
import { distanceLabel, howWon, sideNames, starterSentence } from './commentary.ts';
import type { DartNote, Looked, Shown } from './look.ts';
import { shownBullThrows, shownVisit, stuckDarts } from './shown-darts.ts';
import styles from './visit-strip.module.css';

const SLOTS = Array.from({ length: DARTS_PER_VISIT }, (_, slot) => slot);

type VisitStripProps<State extends MatchState> = Looked<State> & { readonly isFresh: boolean };

/** The darts in the board and their total; before the first visit, how nearest the bull stands. */
export function VisitStrip<State extends MatchState>({ isFresh, ...game }: VisitStripProps<State>): ReactNode {
  const { look, state, players } = game;
  const visit = shownVisit(state);
  const won = wonLeg(state);
  if (won && (hasSeveralLegs(state) || !visit)) return <LegSummary {...game} won={won} />;
  if (!visit || awaitsBullCall(state)) return <BullOffStatus state={state} players={players} />;
  const darts = stuckDarts(state);
  const isTotal = visit.thrown > 0 && darts.length === 0;
  return (
    <section className={styles.strip} aria-label="Latest visit">
      {isTotal ? (
        <p className={`${styles.slot} ${styles.entered}`}>
          <strong>{look.enteredLabel?.(visit)}</strong>
          <small>{counted(visit.thrown, 'dart')}</small>
        </p>
      ) : (
        SLOTS.map((slot) => {
          const stuck = darts[slot];
          return stuck ? (
            <Slot
              key={stuck.key}
              dart={stuck.dart}
              {...look.noteOn(game, visit, slot)}
              isFresh={isFresh && slot === darts.length - 1}
            />
          ) : (
            <p key={slot} className={styles.empty}>
              {visit.end === 'timeout' && slot === darts.length && 'Time up'}
            </p>
          );
        })
      )}
      <p className={styles.total} data-call={visit.end === 'win' ? 'win' : look.callFor(visit)?.kind}>
        <strong data-testid="visit-total">
          {look.totalLabel(visit)}
          {look.unitOf && <span> {look.unitOf(visit)}</span>}
        </strong>
        <small>
          <ShortName name={bareNameOf(players, visit.seat)} />
        </small>
      </p>
    </section>
  );
}

function LegSummary<State extends MatchState>({
  won,
  ...game
}: Looked<State> & { readonly won: WonLeg<VisitOf<State>> }): ReactNode {
  const { look, state, players } = game;
  const { seat, leg, prize, finish } = won;
  const route = finish?.darts
    .filter((_, dart) => look.noteOn(game, finish, dart).worth !== 'void')
    .map(({ hit }) => bedLabel(hit))
    .join(' ');
  const used = `leg in ${counted(dartsInLeg(state, seat, leg), 'dart')}`;
  return (
    <p className={`${styles.opening} ${styles.won}`} style={{ '--seat': seatColour(seat) } as CSSProperties}>
      <strong data-testid="leg-won">
        {prize} to <ShortName name={sideNames(state, players, seat).join(' & ')} />
      </strong>
      <small>{finish ? [look.finishLabel?.(finish), route, used].filter(Boolean).join(' · ') : howWon(won)}</small>
    </p>
  );
}

interface SlotProps extends DartNote {
  readonly dart: Dart;
  readonly isFresh: boolean;
}

function Slot({ dart, worth, figure, note, isFresh }: SlotProps): ReactNode {
  const aimed = aimedBed(dart);
  const label = bedLabel(dart.hit);
  return (
    <p className={styles.slot} data-fresh={isFresh} data-worth={worth}>
      <strong>
        {worth === 'void' ? <s>{label}</s> : label}
        {figure && <span> {figure}</span>}
      </strong>
      {note && <small>{note}</small>}
      {!note && aimed && (
        <small data-on-target={aimed === dart.hit}>
          {aimed === dart.hit ? 'on target' : `aimed ${bedLabel(aimed)}`}
        </small>
      )}
    </p>
  );
}

function BullOffStatus({ state, players }: Shown): ReactNode {
  const isContested = state.phase === 'bull-off';
  const contest = state.bullOff.length > 1 ? 'A tie: throw again' : 'Nearest the bull';
  const settled = state.phase === 'over' ? 'Game over' : 'Game on';
  return (
    <p className={styles.opening}>
      <strong>{isContested ? contest : settled}</strong>
      <small>
        {isContested ? bullOffSentence({ state, players }) : state.phase === 'leg' && starterSentence(state, players)}
      </small>
    </p>
  );
}

function bullOffSentence({ state, players }: Shown): string {
  const throws = shownBullThrows(state);
  const latest = throws.at(-1);
  if (!latest)
    return state.starter ? 'Out of rounds. The nearest takes the leg.' : 'One dart each. The nearest throws first.';
  const [leader] = nearestTheBull(state);
  const best = throws.find(({ seat }) => seat === leader);
  const toBeat = best && best !== latest ? ` · ${distanceLabel(best.dart)} to beat` : '';
  return `${nameOf(players, latest.seat)}: ${distanceLabel(latest.dart)}${toBeat}`;
}
