import { itemAt } from '@taproom/rules';
import { latestVisit, type ShanghaiState } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import type { Shown } from '../match/look.ts';
import { Chalkboard, type Heading } from '../pub/chalkboard.tsx';

/** As many as fit across a phone. A longer game shows those up to the next. */
const ROUNDS_SHOWN = 7;

/** Each player's points, round by round. */
export function Scores({ state, players }: Shown<ShanghaiState>): ReactNode {
  const round = (state.visit ?? latestVisit(state))?.number ?? 0;
  const last = Math.min(state.options.rounds, Math.max(ROUNDS_SHOWN, round + 1));
  const numbers = Array.from({ length: last }, (_, index) => index + 1).slice(-ROUNDS_SHOWN);
  const headings = numbers.map(
    (number): Heading => ({ label: String(number), look: number === state.visit?.number ? 'current' : undefined }),
  );
  return (
    <Chalkboard
      state={state}
      players={players}
      headings={headings}
      lineOf={(seat) => {
        const { byRound, visits, points } = itemAt(state.players, seat);
        return { cells: numbers.map((number) => byRound[number - 1] || (number <= visits && '–')), total: points };
      }}
    />
  );
}
