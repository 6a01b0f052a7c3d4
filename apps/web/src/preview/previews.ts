import type { GamePreview } from './game-preview.ts';

/** Each folder's own game, and any others that are played on the same board. */
export const FOLDERS = import.meta.glob<{ preview: GamePreview; variants?: Record<string, GamePreview> }>(
  '../games/*/preview.tsx',
  { eager: true },
);
const VARIANTS = new Map(Object.values(FOLDERS).flatMap(({ variants = {} }) => Object.entries(variants)));

/** How a game is drawn in a link's picture. */
export function previewOf(game: string | null): GamePreview | undefined {
  return FOLDERS[`../games/${game}/preview.tsx`]?.preview ?? VARIANTS.get(game ?? '');
}
