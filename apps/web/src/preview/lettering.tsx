import type { ReactNode, SVGProps } from 'react';

/** What the bundled fonts have no glyphs for. */
const UNDRAWABLE = /[^ -~\u00a1-\u0513\u0531-\u06d5\u10d0-\u10fc\u1e00-\u1ffe\u200c\u2010-\u2027\u20ac]/gu;
/** What the display face lacks. A line is set in one face, so that Arabic joins up. */
const BEYOND_LATIN = /[^ -\u017e\u2010-\u2027]/u;

/** A text without what can't be drawn, such as emoji; null if that is all of it. */
export function drawable(text: string): string | null {
  const kept = text.replace(UNDRAWABLE, '').replace(/ +/g, ' ');
  return kept === text || /[\p{L}\p{N}]/u.test(kept) ? kept.trim() : null;
}

/** What can be drawn of a name. If that is nothing, the seat's number stands in. */
export function drawableName(name: string, seat: number): string {
  return drawable(name) ?? `Player ${seat + 1}`;
}

/** About how wide a line is, in ems, erring on the wide side. */
export function emsOf(text: string): number {
  const widthOf = (letter: string): number => {
    if (/\p{M}/u.test(letter)) return 0;
    if (/[ !'.,:;Iijl|]/.test(letter)) return 0.3;
    if (/[MWmw@%ÆŒæœ…ЖШЩЮМЫФжшщюмыф]/.test(letter)) return 0.98;
    return /\p{Lu}/u.test(letter) ? 0.72 : 0.6;
  };
  return [...text].reduce((sum, letter) => sum + widthOf(letter), 0) * (BEYOND_LATIN.test(text) ? 1.16 : 1);
}

function shorten(text: string, ems: number): string {
  if (emsOf(text) <= ems) return text;
  const letters = [...text];
  while (letters.length > 1 && emsOf(`${letters.join('')}…`) > ems) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}

interface FittedTextProps extends SVGProps<SVGTextElement> {
  readonly text: string;
  readonly size: number;
  readonly width: number;
}

/** One line, shrunk a little and then cut short if it would not fit. */
export function FittedText({ text, size, width, ...rest }: FittedTextProps): ReactNode {
  const fontSize = Math.max(size * 0.75, Math.min(size, Math.floor(width / emsOf(text))));
  return (
    <text fontSize={fontSize} fontFamily={BEYOND_LATIN.test(text) ? 'DejaVu Sans' : undefined} {...rest}>
      {shorten(text, width / fontSize)}
    </text>
  );
}

/** A text as two lines, parted at the space nearest its middle; as one if it has no space. */
export function inTwoLines(text: string): string[] {
  const offCentre = (index: number): number => Math.abs(index - text.length / 2);
  const [at] = [...text.matchAll(/ /g)].map(({ index }) => index).sort((a, b) => offCentre(a) - offCentre(b));
  return at === undefined ? [text] : [text.slice(0, at), text.slice(at + 1)];
}
