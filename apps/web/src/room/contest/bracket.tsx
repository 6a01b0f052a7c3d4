import { bracketOf, type Contest, type Side, type Tie } from '@taproom/rules';
import { type ReactNode, useEffect, useRef } from 'react';
import { ShortName } from '../../ui/player-name.tsx';
import styles from './bracket.module.css';
import type { StandingsProps } from './standings.tsx';
import { roundName } from './wording.ts';

/** As many ties as a television shows one under another. */
const TIES_ON_SCREEN = 8;

interface Round {
  readonly name: string;
  readonly ties: readonly Tie[];
}

function SideLine({ contest, own, tie, side }: StandingsProps & { readonly tie: Tie; readonly side: Side }): ReactNode {
  const entrant = contest.entrants.find(({ id }) => id === side);
  if (!entrant) {
    return (
      <p className={styles.side} data-state="empty">
        {side === 'bye' ? 'Bye' : <span className="visually-hidden">To be decided</span>}
      </p>
    );
  }
  const hasWon = tie.winner === side && !tie.sides.includes('bye');
  const isOut = tie.winner === 'pending' ? entrant.withdrawn : tie.winner !== side;
  return (
    <p className={styles.side} data-state={hasWon ? 'won' : isOut ? 'out' : 'in'} data-own={own.includes(entrant.id)}>
      <ShortName name={entrant.name} />
      {hasWon && (
        <span className={styles.mark} role="img" aria-label={tie.game ? 'won' : 'won by walkover'}>
          {tie.game ? '✓' : 'w/o'}
        </span>
      )}
    </p>
  );
}

function Tree({ rounds, ...props }: StandingsProps & { readonly rounds: readonly Round[] }): ReactNode {
  const isOn = ({ sides, winner }: Tie): boolean =>
    winner === 'pending' && sides.every((side) => props.on.some((id) => id === side));
  const tree = useRef<HTMLDivElement>(null);
  const present = rounds.findIndex(({ ties }) => ties.some(({ winner }) => winner === 'pending'));
  // A phone shows two rounds at a time: the one being played, or at the end the final, and the one that led to it.
  useEffect(() => {
    const shown = [...(tree.current?.children ?? [])].at(present < 0 ? -2 : Math.max(0, present - 1));
    if (!(shown instanceof HTMLElement)) return;
    // In a dialog there is no layout until it opens, which is after this effect.
    const frame = requestAnimationFrame(() => shown.closest('[data-scrolls]')?.scrollTo({ left: shown.offsetLeft }));
    return () => cancelAnimationFrame(frame);
  }, [present]);
  return (
    <div ref={tree} className={styles.tree}>
      {rounds.map(({ name, ties }) => (
        <div key={name} className={styles.round}>
          <h3>{name}</h3>
          <ol aria-label={name}>
            {[...ties.entries()].map(([position, tie]) => (
              <li key={position}>
                <div className={styles.tie} data-on={isOn(tie)}>
                  <SideLine {...props} tie={tie} side={tie.sides[0]} />
                  <SideLine {...props} tie={tie} side={tie.sides[1]} />
                </div>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

function roundsOf(contest: Contest): Round[] {
  return bracketOf(contest).map((ties, round, all) => ({ name: roundName(round, all.length), ties }));
}

/** A television can't scroll, so a first round too tall for it is shown in halves, and left off once it is over. */
function treesForScreen(rounds: readonly Round[]): (readonly Round[])[] {
  const [first] = rounds;
  if (!first || first.ties.length <= TIES_ON_SCREEN) return [rounds];
  if (first.ties.every(({ winner }) => winner !== 'pending')) return [rounds.slice(1)];
  return [0, 1].map((half) =>
    rounds.slice(0, 2).map(({ name, ties }) => {
      const size = ties.length / 2;
      return { name, ties: ties.slice(half * size, (half + 1) * size) };
    }),
  );
}

/** A knockout's bracket, with its byes. */
export function Bracket(props: StandingsProps): ReactNode {
  const rounds = roundsOf(props.contest);
  const trees = props.large ? treesForScreen(rounds) : [rounds];
  return [...trees.entries()].map(([half, tree]) => <Tree key={half} {...props} rounds={tree} />);
}
