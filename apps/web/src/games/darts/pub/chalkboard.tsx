import { seatOnTurn, sidesOf } from '@taproom/rules/darts';
import type { CSSProperties, ReactNode } from 'react';
import type { TablePlayer } from '../../game-module.ts';
import type { Shown } from '../match/look.ts';
import { faceOf, matchNote, SideName, Tally, tint } from '../match/side.tsx';
import styles from './chalkboard.module.css';

/** One of the numbers that a chalkboard lists. */
export interface Heading {
  readonly label: string;
  readonly look?: 'dead' | 'current';
}

/** One side's chalk. */
export interface Line {
  /** One for each heading. */
  readonly cells: readonly ReactNode[];
  /** Null in a game without points. */
  readonly total: number | null;
  readonly note?: string;
}

interface ChalkboardProps extends Shown {
  readonly headings: readonly Heading[];
  /** For the player who stands for a side: its thrower, or else its first. */
  lineOf(seat: number): Line;
}

/** Numbers against sides. Upright, each side has a row; where there is height to spare, a column either side of the numbers. */
export function Chalkboard({ state, players, headings, lineOf }: ChalkboardProps): ReactNode {
  const sides = sidesOf(state.players);
  // A bot's tag would crowd out its name.
  const untagged = players.map(
    (player): TablePlayer => (player.kind === 'bot' ? { ...player, kind: 'person' } : player),
  );
  const lit = seatOnTurn(state) ?? state.winners?.[0] ?? -1;
  const size = { '--sides': sides.length, '--numbers': headings.length, '--before': Math.ceil(sides.length / 2) };
  return (
    <section
      className={styles.chalkboard}
      aria-label="Scores"
      data-roomy={sides.length <= 3}
      data-crowded={sides.length > 4}
      style={size as CSSProperties}
    >
      <table>
        <thead>
          <tr className={styles.numbers}>
            <td />
            {headings.map(({ label, look }) => (
              <th
                key={label}
                scope="col"
                data-look={look}
                aria-label={look === 'dead' ? `${label}, closed by all` : undefined}
              >
                {label}
              </th>
            ))}
            <th scope="col">
              <span className="visually-hidden">Points</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {sides.map((side, index) => {
            const seat = faceOf(state, side);
            const { cells, total, note } = lineOf(seat);
            return (
              <tr
                key={side[0]}
                className={styles.side}
                style={{ ...tint(seat), '--index': index } as CSSProperties}
                aria-current={side.includes(lit)}
                data-resigned={state.players[seat]?.resigned}
              >
                <th scope="row">
                  <span className={styles.name} data-team={side.length > 1}>
                    <SideName state={state} players={untagged} side={side} />
                  </span>
                  <span className={styles.note}>
                    <Tally state={state} side={side} />
                    <span>{matchNote(state, side) ?? note}</span>
                  </span>
                </th>
                {headings.map(({ label, look }, at) => (
                  <td key={label} data-look={look}>
                    {cells[at]}
                  </td>
                ))}
                <td className={styles.total} data-testid={`score-${side[0]}`}>
                  {total}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
