import { itemAt } from '@taproom/rules';
import { allVisits, type DartsState, hasSeveralLegs, legName, sidesOf, type Visit } from '@taproom/rules/darts';
import type { CSSProperties, ReactNode } from 'react';
import type { Look, VisitBoardProps } from '../match/look.ts';
import { faceOf, SideName, tint } from '../match/side.tsx';
import styles from './visit-board.module.css';

/** A column's lines, when the sides stand in one row and in two. */
const LINES = { tall: 8, short: 4 };
const MOST_ACROSS = 4;

function Line({ look, visit }: { readonly look: Look<DartsState>; readonly visit: Visit }): ReactNode {
  const [score, left] = look.cellsOf(visit);
  return (
    <li data-call={visit.end === 'win' ? 'maximum' : look.callFor(visit)?.kind}>
      <span>{score}</span> <b>{left}</b>
    </li>
  );
}

/** The leg as a chalker writes it: for each side, what each visit scored and what it left. */
export default function VisitBoard({ look, state, players, children }: VisitBoardProps<DartsState>): ReactNode {
  const leg = Math.max(0, state.legs.length - 1);
  const visits = allVisits(state).filter((visit) => visit.leg === leg && visit.end);
  const sides = sidesOf(state.players);
  const rows = Math.ceil(sides.length / MOST_ACROSS);
  const lines = rows > 1 ? LINES.short : LINES.tall;
  const layout = { '--across': Math.ceil(sides.length / rows), '--lines': rows * (lines + 2) } as CSSProperties;
  return (
    <section className={styles.board} style={layout} aria-label="Chalkboard">
      <h2>{hasSeveralLegs(state) && state.legs[leg] ? legName(state, leg) : 'Scored · Left'}</h2>
      <div className={styles.sides}>
        {sides.map((side) => {
          const own = visits.filter(({ seat }) => side.includes(seat));
          return (
            <div key={side[0]} className={styles.side} style={tint(faceOf(state, side))}>
              <h3>
                <SideName state={state} players={players} side={side} />
              </h3>
              <ol>
                {own.length < lines && (
                  <li>
                    <span /> <b>{itemAt(state.players, faceOf(state, side)).start}</b>
                  </li>
                )}
                {own.map(
                  (visit, index) => index >= own.length - lines && <Line key={index} look={look} visit={visit} />,
                )}
              </ol>
            </div>
          );
        })}
      </div>
      {children}
    </section>
  );
}
