/** How every scoreboard shows a side: a player, or a team. */
import { itemAt } from '@taproom/rules';
import { type MatchState, seatOnTurn } from '@taproom/rules/darts';
import type { CSSProperties, ReactNode } from 'react';
import { PlayerName, seatColour } from '../../../ui/player-name.tsx';
import { distanceLabel } from './commentary.ts';
import type { Shown } from './look.ts';
import styles from './score-cards.module.css';
import { shownBullThrows, shownVisit } from './shown-darts.ts';

type Side = readonly number[];

/** The seat that stands for a side: its thrower, or else the first that is still playing. */
export function faceOf(state: MatchState, side: Side): number {
  const thrower = side.find((seat) => seat === seatOnTurn(state));
  return thrower ?? side.find((seat) => !state.players[seat]?.resigned) ?? itemAt(side, 0);
}

/** A style that gives an element a seat's colour, as `--seat`. */
export function tint(seat: number): CSSProperties {
  return { '--seat': seatColour(seat) } as CSSProperties;
}

/** What the match has to say of a side, whatever the game: that it has left or won, or how near the bull it came. */
export function matchNote(state: MatchState, side: Side): string | null {
  const seat = faceOf(state, side);
  if (state.players[seat]?.resigned) return 'Resigned';
  if (state.winners?.includes(seat)) return side.length > 1 ? 'Winners' : 'Winner';
  const forBull = shownVisit(state) ? null : shownBullThrows(state).find((thrown) => side.includes(thrown.seat));
  return forBull ? distanceLabel(forBull.dart) : null;
}

/** A side's names on one line. In a team, the thrower's is marked. */
export function SideName({ state, players, side }: Shown & { readonly side: Side }): ReactNode {
  if (side.length === 1) return <PlayerName player={itemAt(players, itemAt(side, 0))} />;
  return side.map((seat) => (
    <span
      key={seat}
      className={styles.member}
      data-throwing={seat === seatOnTurn(state)}
      data-left={state.players[seat]?.resigned}
    >
      <PlayerName player={{ ...itemAt(players, seat), kind: 'person', presence: null }} />
    </span>
  ));
}

/** The sets and legs that a side has won, in a match that has several. */
export function Tally({
  state: { options, players },
  side,
}: Pick<Shown, 'state'> & { readonly side: Side }): ReactNode {
  const seat = itemAt(side, 0);
  return (['sets', 'legs'] as const).map(
    (unit) =>
      options[unit] > 1 && (
        // The key replays the count's animation each time that it changes.
        <span key={`${unit}-${players[seat]?.[unit]}`} className={styles.count} data-unit={unit} title={`${unit} won`}>
          <small>{unit}</small> <b data-testid={`${unit}-${seat}`}>{players[seat]?.[unit]}</b>
        </span>
      ),
  );
}
