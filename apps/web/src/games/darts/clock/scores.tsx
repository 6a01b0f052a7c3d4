import { itemAt } from '@taproom/rules';
import { CLOCK_TARGETS, type ClockState, clockTarget } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import type { Shown } from '../match/look.ts';
import { type Card, ScoreCards } from '../match/score-cards.tsx';

/** What a player needs after so many targets. */
export function targetLabel(done: number): string {
  if (done === CLOCK_TARGETS) return 'Home';
  return clockTarget(done) === 25 ? 'Bull' : String(clockTarget(done));
}

/** A pip for each target, filled once it is done. */
function Track({ done }: { readonly done: number }): ReactNode {
  const pips = (count: number): string => `M0 .5h${count}`;
  return (
    <svg
      viewBox={`0 0 ${CLOCK_TARGETS} 1`}
      width="100%"
      height="0.6em"
      preserveAspectRatio="none"
      role="img"
      aria-label={`${done} of ${CLOCK_TARGETS} done`}
    >
      <g stroke="currentColor" strokeDasharray=".75 .25">
        <path d={pips(CLOCK_TARGETS)} strokeOpacity={0.25} />
        <path d={pips(done)} />
      </g>
    </svg>
  );
}

/** The number that each player is on, over how far round they have come. */
export function Scores({ state, players }: Shown<ClockState>): ReactNode {
  const cardOf = (seat: number): Card => {
    const { done } = itemAt(state.players, seat);
    return { score: targetLabel(done), note: <Track done={done} /> };
  };
  return <ScoreCards state={state} players={players} cardOf={cardOf} />;
}
