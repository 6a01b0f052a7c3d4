import type { ReactNode } from 'react';

const PATHS = {
  bag: 'M9 7L7.5 3h9L15 7M9 7h6c3 3 5 6.5 5 9.5 0 3-2 4.5-5 4.5H9c-3 0-5-1.5-5-4.5C4 13.5 6 10 9 7z',
  exchange: 'M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4',
  hint: 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z',
  pass: 'M5 6l8 6-8 6zM18 6v12',
  recall: 'M12 4v11M7 10l5 5 5-5M4 16v4h16v-4',
  shuffle: 'M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3',
} as const;

/** The name of one of this game's icons. */
export type GlyphName = keyof typeof PATHS;

/** A line icon that only this game uses. */
export function Glyph({ name }: { readonly name: GlyphName }): ReactNode {
  return (
    <svg className="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
