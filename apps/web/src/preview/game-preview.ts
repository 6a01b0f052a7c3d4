import type { ReactNode } from 'react';

/** What a game's `preview.tsx` exports, for the pictures of links. It is drawn without a browser or style sheets. */
export interface GamePreview<State = unknown> {
  /** An SVG that fills a square. The state is a spectator's view, or null before a game. */
  Board(props: { readonly state: State | null }): ReactNode;
  /** A word or two to go beside a seat's score. */
  note?(state: State, seat: number): string;
}
