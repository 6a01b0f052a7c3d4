/** The first level's maze, before the start. */
import { itemAt } from '@taproom/rules';
import { MAZES, type MazeOptions, mazeOf } from '@taproom/rules/maze';
import { type ReactNode, useMemo } from 'react';
import { Choice } from '../../ui/choice.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { OptionsProps } from '../game-module.ts';
import styles from './maze-chooser.module.css';
import { MazePicture, openingOf } from './picture.tsx';

/** The name of the maze that a game with these options begins in. */
export function firstMazeName(options: MazeOptions): string {
  return mazeOf(openingOf(options)).name;
}

/** That maze, drawn. */
export function FirstMaze({ options: { maze, seed } }: { readonly options: MazeOptions }): ReactNode {
  return useMemo(() => {
    const world = openingOf({ maze, seed });
    return (
      <div className={styles.picture} role="img" aria-label={`The ${mazeOf(world).name} maze`}>
        <MazePicture world={world} />
      </div>
    );
  }, [maze, seed]);
}

/** Has a maze made that nobody has seen. */
export function NewMazeButton({ onChange }: OptionsProps<MazeOptions>): ReactNode {
  const change = (): void => onChange({ seed: itemAt(crypto.getRandomValues(new Uint32Array(1)), 0), rival: null });
  return (
    <button type="button" className="button small" onClick={change}>
      <Icon name="shuffle" /> New maze
    </button>
  );
}

/** Lets the host take a drawn maze or have a new one made. */
export function MazeChooser({ options, onChange }: OptionsProps<MazeOptions>): ReactNode {
  const { maze, seed } = options;
  return (
    <>
      <div className={styles.chooser}>
        <FirstMaze options={options} />
        <div className={styles.about}>
          <p role="status">
            <strong>{firstMazeName(options)}</strong>
            <span className="hint">
              {seed === null ? 'Levels take the drawn mazes in turn.' : `Seed ${seed}. Every level has a new maze.`}
            </span>
          </p>
          <NewMazeButton options={options} onChange={onChange} />
        </div>
      </div>
      <Choice<number | null>
        label="Drawn mazes"
        value={seed === null ? maze : null}
        choices={MAZES.map(({ name: label }, value) => ({ value, label }))}
        onChange={(drawn) => onChange({ maze: drawn ?? maze, seed: null })}
      />
    </>
  );
}
