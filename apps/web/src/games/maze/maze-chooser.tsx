import { itemAt } from '@taproom/rules';
import { MAZES, type MazeOptions, mazeOf } from '@taproom/rules/maze';
import { type ReactNode, useMemo } from 'react';
import { Choice } from '../../ui/choice.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { OptionsProps } from '../game-module.ts';
import styles from './maze-chooser.module.css';
import { MazePicture, openingOf } from './picture.tsx';

function newSeed(): number {
  return itemAt(crypto.getRandomValues(new Uint32Array(1)), 0);
}

/** Shows the first level's maze, and lets the host take a drawn one or have a new one made. */
export function MazeChooser({ options: { maze, seed }, onChange }: OptionsProps<MazeOptions>): ReactNode {
  const { name, picture } = useMemo(() => {
    const world = openingOf({ maze, seed });
    return { name: mazeOf(world).name, picture: <MazePicture world={world} /> };
  }, [maze, seed]);
  return (
    <>
      <div className={styles.chooser}>
        <div className={styles.picture} role="img" aria-label={`The ${name} maze`}>
          {picture}
        </div>
        <div className={styles.about}>
          <p role="status">
            <strong>{name}</strong>
            <span className="hint">
              {seed === null ? 'Levels take the drawn mazes in turn.' : `Seed ${seed}. Every level has a new maze.`}
            </span>
          </p>
          {onChange && (
            <button type="button" className="button small" onClick={() => onChange({ seed: newSeed() })}>
              <Icon name="shuffle" /> New maze
            </button>
          )}
        </div>
      </div>
      {onChange && (
        <Choice<number | null>
          label="Drawn mazes"
          value={seed === null ? maze : null}
          choices={MAZES.map(({ name: label }, value) => ({ value, label }))}
          onChange={(drawn) => onChange({ maze: drawn ?? maze, seed: null })}
        />
      )}
    </>
  );
}
