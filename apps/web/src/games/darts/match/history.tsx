import {
  aimedBed,
  allVisits,
  bedLabel,
  hasSeveralLegs,
  legName,
  type MatchState,
  type MatchVisit,
  pickInWords,
} from '@taproom/rules/darts';
import { memo, type ReactNode, useState } from 'react';
import { Choice } from '../../../ui/choice.tsx';
import { bareNameOf, listNames, nameOf } from '../../../ui/names.ts';
import { ShortName, seatColour } from '../../../ui/player-name.tsx';
import { distanceLabel, sideNames, starterSentence } from './commentary.ts';
import styles from './history.module.css';
import type { Looked, Shown } from './look.ts';
import { Stats } from './stats/stats.tsx';

const ENDINGS: Partial<Record<NonNullable<MatchVisit['end']>, string>> = { timeout: 'time up', resigned: 'resigned' };

const VIEWS = [
  { value: 'visits', label: 'Visits' },
  { value: 'stats', label: 'Stats' },
] as const;

/** The game so far: its visits, or its statistics. */
export default function History<State extends MatchState>(game: Looked<State>): ReactNode {
  const [view, setView] = useState<'visits' | 'stats'>('visits');
  return (
    <div className={`stack ${styles.views}`}>
      <Choice label="Show" value={view} choices={VIEWS} onChange={setView} />
      {view === 'stats' ? <Stats {...game} /> : <Visits {...game} />}
    </div>
  );
}

function legHeading({ state, players }: Shown, index: number): string {
  const winner = state.legs[index]?.winner ?? null;
  const name = legName(state, index);
  return winner === null ? name : `${name} · won by ${listNames(sideNames(state, players, winner))}`;
}

type BullOffProps = Pick<Shown, 'players'> & { readonly rounds: MatchState['bullOff'] | undefined };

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
function DeciderRow({ state, players, leg }: Shown & { readonly leg: number }): ReactNode {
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
function Visits<State extends MatchState>(game: Looked<State>): ReactNode {
  const { look, state, players } = game;
  const visits = allVisits(state);
  return (
    <div className={styles.history}>
      {visits.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">Darts</th>
              <th scope="col">{look.columns[0]}</th>
              <th scope="col">{look.columns[1]}</th>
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
                  .filter((visit) => visit.leg === leg && (visit.thrown > 0 || visit.end !== 'scored'))
                  .map((visit, index) => <VisitRow key={index} {...rowOf(game, visit)} />)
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

/** Plain values, so that a row is drawn again only when it has changed. */
interface VisitRowProps {
  readonly visit: MatchVisit;
  readonly name: string;
  /** How many of its first darts are struck out. */
  readonly voided: number;
  readonly call: string | undefined;
  readonly remark: string | undefined;
  readonly score: ReactNode;
  readonly standing: ReactNode;
}

function rowOf<State extends MatchState>(game: Looked<State>, visit: MatchVisit): VisitRowProps {
  const { look, players } = game;
  const [score, standing] = look.cellsOf(visit);
  return {
    visit,
    name: bareNameOf(players, visit.seat),
    voided: visit.darts.findLastIndex((_, dart) => look.noteOn(game, visit, dart).worth === 'void') + 1,
    call: visit.end === 'win' ? 'win' : look.callFor(visit)?.kind,
    remark: look.remarkOn?.(game, visit),
    score,
    standing,
  };
}

const VisitRow = memo(function VisitRow(props: VisitRowProps): ReactNode {
  const { visit, name, voided, call, remark, score, standing } = props;
  const aims = visit.darts.map((dart) => bedLabel(aimedBed(dart) ?? dart.hit)).join(' ');
  const labels = visit.darts.map((dart) => bedLabel(dart.hit));
  const hits = labels.join(' ');
  const ending = visit.end && ENDINGS[visit.end];
  return (
    <tr data-call={call}>
      <th scope="row" style={{ borderLeftColor: seatColour(visit.seat) }}>
        <span className={styles.who}>
          <ShortName name={name} />
        </span>
      </th>
      <td>
        <span className={styles.hits}>
          {voided > 0 && (
            <>
              <s>{labels.slice(0, voided).join(' ')}</s>{' '}
            </>
          )}
          {labels.slice(voided).join(' ')}
        </span>
        {remark && <small>{remark}</small>}
        {visit.thrown > 0 && !hits && <small>{visit.thrown} thrown</small>}
        {aims !== hits && <small>aimed {aims}</small>}
        {visit.darts.some((dart) => dart.standIn) && <small>by the stand-in bot</small>}
        {ending && <small>{ending}</small>}
      </td>
      <td className={styles.score}>{score}</td>
      <td>{standing}</td>
    </tr>
  );
});
