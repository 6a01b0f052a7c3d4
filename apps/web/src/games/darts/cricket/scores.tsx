import { itemAt } from '@taproom/rules';
import { CRICKET_NUMBERS, type CricketState, cricket, isDead } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import type { Shown } from '../match/look.ts';
import { Chalkboard, type Heading } from '../pub/chalkboard.tsx';

const STROKES = ['M6 18L18 6', 'M6 6L18 18', 'M12 1.5a10.5 10.5 0 1 0 .01 0'];
const SPOKEN = ['', 'One mark', 'Two marks', 'Closed'];

/** A stroke, a cross, or a ringed cross. */
function Marks({ count }: { readonly count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <svg viewBox="-1 -1 26 26" role="img" aria-label={SPOKEN[count]}>
      <path
        d={STROKES.slice(0, count).join('')}
        fill="none"
        stroke="currentColor"
        strokeWidth={2.4}
        strokeLinecap="round"
      />
    </svg>
  );
}

/** Cricket's chalkboard, with each player's marks per round. */
export function Scores({ state, players }: Shown<CricketState>): ReactNode {
  const rates = cricket.statistics(state).find(({ id }) => id === 'marks-per-round')?.values;
  const headings = CRICKET_NUMBERS.map(
    (number, index): Heading => ({
      label: number === 25 ? 'B' : String(number),
      look: isDead(state, index) ? 'dead' : undefined,
    }),
  );
  return (
    <Chalkboard
      state={state}
      players={players}
      headings={headings}
      lineOf={(seat) => {
        const { marks, points } = itemAt(state.players, seat);
        return {
          cells: CRICKET_NUMBERS.map((number, index) => <Marks key={number} count={itemAt(marks, index)} />),
          total: state.options.scoring === 'none' ? null : points,
          note: rates?.[seat] ? `${rates[seat]} MPR` : '',
        };
      }}
    />
  );
}
