import { itemAt } from '@taproom/rules';
import { bedLabel, checkoutFor, type DartsState, positionOf, statsOf } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import type { Shown } from '../match/look.ts';
import { type Card, ScoreCards } from '../match/score-cards.tsx';
import { useWinChances } from './analysis/use-win-chances.ts';

function noteFor(state: DartsState, seat: number): string {
  if (state.phase === 'leg' && !positionOf(state, seat).isIn) return 'Needs a double';
  const average = statsOf(state, seat).average;
  return average === null ? '' : `Average ${average.toFixed(1)}`;
}

/** Everyone's remaining score, with the checkout beside it. Those who watch also see the chances. */
export function Scores({ state, players, isPlaying }: Shown<DartsState> & { readonly isPlaying: boolean }): ReactNode {
  const chances = useWinChances(state, !isPlaying && players.length > 1);
  const cardOf = (seat: number): Card => {
    const beds = checkoutFor(state, seat);
    const route = beds && (
      <>
        <span className="visually-hidden">Checkout: </span>
        {beds.map(bedLabel).join(' ')}
      </>
    );
    const score = itemAt(state.players, seat).remaining;
    return { score, route, note: !beds && noteFor(state, seat), chance: chances?.[seat] };
  };
  return <ScoreCards state={state} players={players} cardOf={cardOf} />;
}
