import { type MazeState, mazeOf } from '@taproom/rules/maze';
import type { ReactNode } from 'react';
import { Badge } from './art/figure.tsx';
import { LANTERN } from './art/snacks.ts';
import { MODE_NOTES, stageOf } from './commentary.ts';
import styles from './history.module.css';
import { SeatBadge } from './seat-badge.tsx';

const SPOOKS = [
  ['The Landlord', 'comes straight for you.'],
  ['Old Meg', 'heads you off.'],
  ['The Bailiff', 'closes in from the far side.'],
  ['Dozy', 'loses his nerve up close.'],
] as const;

const LANTERN_BADGE = <Badge art={{ scale: 1.3, parts: LANTERN }} />;

/** How far the game has come, and a guide to the four ghosts. */
export function History({ state: { world } }: { readonly state: MazeState }): ReactNode {
  const { name, pelletCount } = mazeOf(world);
  const eaten = pelletCount - world.pelletsLeft;
  return (
    <div className={styles.history}>
      <label>
        <strong>
          {stageOf(world)}: {name}
        </strong>
        <progress value={eaten} max={pelletCount} />
        <span className="hint">
          {eaten} of {pelletCount} crumbs eaten
        </span>
      </label>
      <p className="hint">{MODE_NOTES[world.mode].hint}</p>
      <ul>
        {SPOOKS.map(([spook, habit], ghost) => (
          <li key={spook}>
            <SeatBadge seat={null} ghost={ghost} />
            <p>
              <strong>{spook}</strong> {habit}
            </p>
          </li>
        ))}
        <li>
          {LANTERN_BADGE}
          <p>
            <strong>A lantern</strong> frightens them. Gulp them for 200, 400, 800 and 1,600.
          </p>
        </li>
      </ul>
    </div>
  );
}
