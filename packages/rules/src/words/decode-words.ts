import { decodeAs, decodeText } from '../decode-text.ts';
import type { TileSet } from './tile-set.ts';

/** The one-byte encodings of the six languages, likeliest first. */
const ENCODINGS = ['windows-1252', 'iso-8859-15', 'windows-1250', 'iso-8859-2', 'macintosh'];

/** The encoding under which the most bytes beyond ASCII are letters of the language. */
function likeliestEncoding(set: TileSet, bytes: Uint8Array): string {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte] = (counts[byte] ?? 0) + 1;
  const everyByte = Uint8Array.from(counts.keys());
  const fits = ENCODINGS.map((encoding) =>
    [...decodeAs(encoding, everyByte)].reduce(
      (sum, letter, byte) => sum + (set.strayIn(set.fold(letter)) ? 0 : (counts[byte] ?? 0)),
      0,
    ),
  );
  return ENCODINGS[fits.indexOf(Math.max(...fits))] ?? 'windows-1252';
}

/** A file of a language's words as text: UTF-8, UTF-16, or whichever older encoding makes the most sense of it. */
export function decodeWords(set: TileSet, bytes: Uint8Array): string {
  return decodeText(bytes, () => likeliestEncoding(set, bytes));
}
