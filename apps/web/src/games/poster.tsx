import type { ComponentType, ReactNode } from 'react';
import { DartsPoster } from './darts/poster.tsx';
import { MazePoster } from './maze/poster.tsx';
import { familyOf } from './registry.ts';
import { WordsPoster } from './words/poster.tsx';

const POSTERS: Readonly<Record<string, ComponentType>> = { darts: DartsPoster, words: WordsPoster, maze: MazePoster };

/** A game's art. It is apart from the registry so that a room's page does not carry every game's. */
export function Poster({ game }: { readonly game: string }): ReactNode {
  const Art = POSTERS[familyOf(game)];
  return Art && <Art />;
}
