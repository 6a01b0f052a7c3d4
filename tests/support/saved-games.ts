import { fileURLToPath } from 'node:url';

/** Games saved by a release, and their final scores. Every later version must open them: add files, never change one. */
export const SAVED_GAMES = [
  ['maze-team-v1.json', [5800, 5800]],
  ['maze-race-v1.json', [540, 8410, 3820]],
  ['maze-hunt-v1.json', [120, 8160, 1890]],
].map(([name, scores]) => ({ name, scores, path: fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url)) }));
