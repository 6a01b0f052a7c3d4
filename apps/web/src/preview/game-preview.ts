import type { ReactNode } from 'react';

/** What a game's `preview.tsx` exports, for the pictures of links. It is drawn without a browser or style sheets. */
export interface GamePreview<State = unknown> {
  /** An SVG that fills a square. The state is a spectator's view, or null before a game. */
  Board(props: { readonly state: State | null }): ReactNode;
  /** What a finished game's card says in its corner and on its button, if not the usual. */
  invitation?(state: State): { readonly badge?: string; readonly action?: string };
  /** A word or two to go beside a seat's score, while the game is on. */
  note?(state: State, seat: number): string;
}
