import {
  aimedBed,
  allVisits,
  bedLabel,
  type DartsState,
  dartsBeforeIn,
  hasSeveralLegs,
  legName,
  pickInWords,
  remainingAfter,
  type Visit,
} from '@taproom/rules/darts';
import { memo, type ReactNode, useState } from 'react';
import { Choice } from '../../../ui/choice.tsx';
import { bareNameOf, nameOf } from '../../../ui/names.ts';
import { ShortName, seatColour } from '../../../ui/player-name.tsx';
import type { TablePlayer } from '../../game-module.ts';
import { distanceLabel, starterSentence } from '../match/commentary.ts';
import { callFor, totalLabel } from './commentary.ts';
import styles from './history.module.css';
import { Stats } from './stats.tsx';

const ENDINGS: Partial<Record<NonNullable<Visit['end']>, string>> = { timeout: 'time up', resigned: 'resigned' };

const VIEWS = [
  { value: 'visits', label: 'Visits' },
  { value: 'stats', label: 'Stats' },
] as const;

interface HistoryProps {
  readonly state: DartsState;
  readonly players: readonly TablePlayer[];
}

/** The game so far: its visits, or its statistics. */
export function History(game: HistoryProps): ReactNode {
  const [view, setView] = useState<'visits' | 'stats'>('visits');
  return (
    <div className={`stack ${styles.views}`}>
      <Choice label="Show" value={view} choices={VIEWS} onChange={setView} />
      {view === 'stats' ? <Stats {...game} /> : <Visits {...game} />}
    </div>
  );
}

function legHeading({ state, players }: HistoryProps, index: number): string {
  const winner = state.legs[index]?.winner ?? null;
  const name = legName(state, index);
  return winner === null ? name : `${name} · won by ${nameOf(players, winner)}`;
}

type BullOffProps = Pick<HistoryProps, 'players'> & { readonly rounds: DartsState['bullOff'] | undefined };

function BullOff({ rounds = [], players }: BullOffProps): ReactNode {
  const throws = rounds.flatMap((round) => round.throws);
  if (throws.length === 0) return null;
  return (
    <p className="hint">
      For the bull: {throws.map(({ seat, dart }) => `${nameOf(players, seat)}: ${distanceLabel(dart)}`).join(' · ')}
    </p>
  );
}

/** How a leg that ran out of rounds was settled, or how that stands. */
function DeciderRow({ state, players, leg }: HistoryProps & { readonly leg: number }): ReactNode {
  const { winner = null, decider } = state.legs[leg] ?? {};
  if (!decider && !(winner === null && state.phase === 'bull-off')) return null;
  return (
    <tr>
      <td colSpan={4}>
        <p className="hint">
          Out of rounds. {decider && winner !== null && pickInWords(nameOf(players, winner), decider.by, true)}
        </p>
        <BullOff rounds={decider?.rounds ?? state.bullOff} players={players} />
      </td>
    </tr>
  );
}

/** Every visit, newest first, back to nearest the bull. */
function Visits({ state, players }: HistoryProps): ReactNode {
  const visits = allVisits(state);
  return (
    <div className={styles.history}>
      {visits.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">Darts</th>
              <th scope="col">Score</th>
              <th scope="col">Left</th>
            </tr>
          </thead>
          {state.legs
            .map((_, leg) => (
              <tbody key={leg}>
                {hasSeveralLegs(state) && (
                  <tr>
                    <th scope="rowgroup" colSpan={4}>
                      {legHeading({ state, players }, leg)}
                    </th>
                  </tr>
                )}
                <DeciderRow state={state} players={players} leg={leg} />
                {visits
                  .filter((visit) => visit.leg === leg)
                  .map((visit, index) => (
                    <VisitRow
                      key={index}
                      visit={visit}
                      name={bareNameOf(players, visit.seat)}
                      beforeIn={dartsBeforeIn(state, visit)}
                    />
                  ))
                  .reverse()}
              </tbody>
            ))
            .reverse()}
        </table>
      )}
      <p className="hint">{starterSentence(state, players) || 'No visits yet.'}</p>
      <BullOff rounds={state.starter ? state.legs[0]?.opening : state.bullOff} players={players} />
    </div>
  );
}

interface VisitRowProps {
  readonly visit: Visit;
  readonly name: string;
  /** How many of its first darts did not count. */
  readonly beforeIn: number;
}

const VisitRow = memo(function VisitRow({ visit, name, beforeIn }: VisitRowProps): ReactNode {
  const aims = visit.darts.map((dart) => bedLabel(aimedBed(dart) ?? dart.hit)).join(' ');
  const labels = visit.darts.map((dart) => bedLabel(dart.hit));
  const hits = labels.join(' ');
  const ending = visit.end && ENDINGS[visit.end];
  return (
    <tr data-call={visit.end === 'win' ? 'win' : callFor(visit)?.kind}>
      <th scope="row" style={{ borderLeftColor: seatColour(visit.seat) }}>
        <span className={styles.who}>
          <ShortName name={name} />
        </span>
      </th>
      <td>
        <span className={styles.hits}>
          {beforeIn > 0 && (
            <>
              <s>{labels.slice(0, beforeIn).join(' ')}</s>{' '}
            </>
          )}
          {labels.slice(beforeIn).join(' ')}
        </span>
        {beforeIn > 0 && <small>{beforeIn} before a double</small>}
        {visit.thrown > 0 && !hits && <small>{visit.thrown} thrown</small>}
        {aims !== hits && <small>aimed {aims}</small>}
        {visit.darts.some((dart) => dart.standIn) && <small>by the stand-in bot</small>}
        {ending && <small>{ending}</small>}
      </td>
      <td className={styles.score}>{totalLabel(visit)}</td>
      <td>{visit.end === 'win' ? 'Out' : remainingAfter(visit)}</td>
    </tr>
  );
});
