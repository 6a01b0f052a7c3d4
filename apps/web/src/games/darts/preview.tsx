import { itemAt } from '@taproom/rules';
import { type DartsState, hasSeveralLegs } from '@taproom/rules/darts';
import type { GamePreview } from '../../preview/game-preview.ts';
import { Dartboard } from './board/dartboard.tsx';
import styles from './board/stuck-darts.module.css';
import { StuckDarts } from './board/stuck-darts.tsx';
import { stuckDarts } from './match/shown-darts.ts';

/** Darts in a link's picture: the board with the latest darts in it, and the legs or sets won. */
export const preview: GamePreview<DartsState> = {
  Board: ({ state }) => (
    <Dartboard>
      <style>{`.${styles.ripple} { opacity: 0 }`}</style>
      {state && <StuckDarts darts={stuckDarts(state)} isFresh={false} />}
    </Dartboard>
  ),
  note(state, seat) {
    if (!hasSeveralLegs(state)) return '';
    const { sets, legs } = itemAt(state.players, seat);
    const [won, unit] = state.options.sets > 1 ? [sets, 'set'] : [legs, 'leg'];
    return `${won} ${unit}${won === 1 ? '' : 's'}`;
  },
};
