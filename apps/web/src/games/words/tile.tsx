/** Colours are attributes, not CSS, so that the server can draw the same tiles for link previews. */

import { BLANK, HIDDEN, spell, tileValue } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import { useTileSet } from './tile-set-context.ts';

/** The side of a square, in the drawing's units. */
export const UNIT = 40;

/** The typeface of everything on the board. */
export const TYPEFACE = "Bricolage, 'Bricolage Grotesque', system-ui, sans-serif";

const LOOKS = {
  plain: { face: '#eee0c0', edge: '#bba57a' },
  marked: { face: '#f8c95f', edge: '#c48a1c' },
  draft: { face: '#ffffff', edge: '#f0a92e' },
  back: { face: '#8a6a45', edge: '#644a2d' },
} as const;

const INK = '#2b1d12';
const BLANK_INK = '#8a2f9e';

interface TileProps {
  /** A capital, a blank's lower-case letter, `?` for an unplayed blank, or `_` for a tile face down. */
  readonly letter: string;
  readonly look?: 'plain' | 'marked' | 'draft';
}

/** Two letters are smaller to fit across a tile, and so is one with a mark above or below it. */
function letteringOf(spelt: string): { readonly size: number; readonly y: number } {
  if (spelt.length > 1) return { size: 20, y: 24 };
  if ('ĄĘ'.includes(spelt)) return { size: 25, y: 25.5 };
  return spelt.normalize('NFD').length > 1 ? { size: 24, y: 28.5 } : { size: 26, y: 27.5 };
}

/** A tile, for use inside an SVG: one `UNIT` square from the origin. */
export function TileShape({ letter, look = 'plain' }: TileProps): ReactNode {
  const { face, edge } = LOOKS[letter === HIDDEN ? 'back' : look];
  const value = tileValue(useTileSet(), letter);
  const spelt = spell(letter.toUpperCase());
  const lettering = letteringOf(spelt);
  const hasLetter = letter !== BLANK && letter !== HIDDEN;
  return (
    <g fontFamily={TYPEFACE} fontWeight="700" textAnchor="middle">
      <rect x="0.75" y="0.75" width="38.5" height="38.5" rx="6" fill={edge} />
      <rect x="0.75" y="0.75" width="38.5" height="35.5" rx="6" fill={face} />
      {letter !== HIDDEN && value === 0 && (
        <circle cx="20" cy="18.5" r="15" fill="none" stroke={BLANK_INK} strokeOpacity="0.45" strokeWidth="1.5" />
      )}
      {hasLetter && value === 0 && (
        <text x="20" y={lettering.y - 1} fontSize={lettering.size - 3} fill={BLANK_INK}>
          {spelt}
        </text>
      )}
      {value > 0 && (
        <>
          <text x={value > 9 || 'MW'.includes(letter) ? 16.5 : 18} y={lettering.y} fontSize={lettering.size} fill={INK}>
            {spelt}
          </text>
          <text x="37" y="33.5" fontSize={value > 9 ? 10 : 11.5} textAnchor="end" fill={INK}>
            {value}
          </text>
        </>
      )}
    </g>
  );
}

/** A tile on its own, as wide as its box. It is decoration: the control around it carries the label. */
export function Tile(props: TileProps): ReactNode {
  return (
    <svg viewBox={`0 0 ${UNIT} ${UNIT}`} width="100%" display="block" aria-hidden="true">
      <TileShape {...props} />
    </svg>
  );
}

/** A tile as it is read aloud. */
export function tileName(letter: string): string {
  if (letter === BLANK) return 'blank';
  return spell(letter === letter.toUpperCase() ? letter : `blank ${letter.toUpperCase()}`);
}
