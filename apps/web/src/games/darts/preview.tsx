import { itemAt } from '@taproom/rules';
import {
  aroundTheClock,
  counted,
  cricket,
  hasSeveralLegs,
  MARKS_TO_CLOSE,
  type MatchState,
  type PubGame,
  type PubState,
  shanghai,
} from '@taproom/rules/darts';
import type { ComponentType } from 'react';
import type { GamePreview } from '../../preview/game-preview.ts';
import { Dartboard } from './board/dartboard.tsx';
import styles from './board/stuck-darts.module.css';
import { StuckDarts } from './board/stuck-darts.tsx';
import { Lights as KillerLights } from './killer/lights.tsx';
import { teamName } from './match/describe.ts';
import { stuckDarts } from './match/shown-darts.ts';
import { LiveBeds } from './pub/live-beds.tsx';

/** The board with the latest darts in it, and the legs or sets won, or else the game's own note. */
function previewWith<State extends MatchState>(
  Lights?: ComponentType<{ readonly state: State }>,
  noteOn?: (player: State['players'][number]) => string,
): GamePreview<State> {
  return {
    Board: ({ state }) => (
      <Dartboard>
        <style>{`.${styles.ripple} { opacity: 0 }`}</style>
        {state && Lights && <Lights state={state} />}
        {state && <StuckDarts darts={stuckDarts(state)} isFresh={false} />}
      </Dartboard>
    ),
    note(state, seat) {
      const player = itemAt(state.players, seat);
      if (player.team !== undefined) return teamName(player.team);
      if (!hasSeveralLegs(state)) return noteOn?.(player) ?? '';
      return state.options.sets > 1 ? counted(player.sets, 'set') : counted(player.legs, 'leg');
    },
  };
}

function lightsOf<State extends PubState>(rules: PubGame<State>): ComponentType<{ readonly state: State }> {
  return ({ state }) => <LiveBeds rules={rules} state={state} />;
}

/** x01 in a link's picture. */
export const preview = previewWith();

/** The other darts games, by id. */
export const variants = {
  cricket: previewWith(
    lightsOf(cricket),
    ({ marks }) => `${marks.filter((count) => count === MARKS_TO_CLOSE).length} closed`,
  ),
  'around-the-clock': previewWith(lightsOf(aroundTheClock), () => 'done'),
  shanghai: previewWith(lightsOf(shanghai)),
  killer: previewWith(KillerLights, ({ lives, isKiller }) => (lives === 0 ? 'out' : isKiller ? 'killer' : '')),
};
