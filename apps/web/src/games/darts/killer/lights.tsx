import { isAlive, type KillerState, killer, NUMBERS, WIRES } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { seatColour } from '../../../ui/player-name.tsx';
import { sector } from '../board/board-shapes.ts';
import { LiveBeds } from '../pub/live-beds.tsx';

/** The band of the board's rim that its numbers stand in, in mm. */
const RIM = [WIRES.doubleOut + 6, WIRES.doubleOut + 37] as const;

/** The beds that count now, and each player's colour around their number. */
export function Lights({ state }: { readonly state: KillerState }): ReactNode {
  return (
    <>
      <LiveBeds rules={killer} state={state} />
      {state.players.map(
        (player, seat) =>
          player.number > 0 &&
          isAlive(player) && (
            <path
              key={player.number}
              d={sector(NUMBERS.indexOf(player.number), ...RIM)}
              fill={seatColour(seat)}
              fillOpacity={0.3}
              stroke={seatColour(seat)}
              strokeWidth={3}
              strokeLinejoin="round"
            />
          ),
      )}
    </>
  );
}
