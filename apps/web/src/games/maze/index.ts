import {
  dayOf,
  dwellOf,
  type MazeEvent,
  type MazeMove,
  type MazeOptions,
  type MazeState,
  maze,
} from '@taproom/rules/maze';
import type { GameModule } from '../game-module.ts';
import { Afterword } from './afterword.tsx';
import { History } from './history.tsx';
import { FirstMaze, NewMazeButton } from './maze-chooser.tsx';
import { describe, OptionsForm } from './options-form.tsx';
import { Table } from './table.tsx';

/** Maze in the browser. */
const mazeModule: GameModule<MazeState, MazeMove, MazeEvent, MazeOptions, object> = {
  rules: maze,
  Table,
  History,
  Art: FirstMaze,
  Suggestion: NewMazeButton,
  describe,
  OptionsForm,
  Afterword,
  isDropIn: (options) => !!(dayOf(options) ?? options.rival),
  dwell: dwellOf,
};

export default mazeModule;
