import { fileURLToPath } from 'node:url';

/** The path of a file that a release wrote. Every later version must open them all: add files, never change one. */
export const fixture = (name: string) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

/** Games saved by a release, and their final scores. */
export const SAVED_GAMES = [
  ['darts-screen-v1.json', [115, 0]],
  ['darts-board-v1.json', [0, 211]],
  ['words-challenge-v1.json', [489, 350]],
  ['maze-team-v1.json', [5800, 5800]],
  ['maze-race-v1.json', [540, 8410, 3820]],
  ['maze-hunt-v1.json', [120, 8160, 1890]],
].map(([name, scores]) => ({ name, scores, path: fixture(name) }));
