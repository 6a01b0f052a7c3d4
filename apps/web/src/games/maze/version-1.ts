import { mazeVersion1 } from '@taproom/rules/maze';
import type { GameModule } from '../game-module.ts';
import mazeModule from './index.ts';

/** Maze in the browser, for a game that was begun under the first rules. */
const firstMazeModule: GameModule = { ...mazeModule, rules: mazeVersion1 };

export default firstMazeModule;
