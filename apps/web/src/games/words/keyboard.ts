/** Typing at the table, on any language's keyboard. */
import type { TileSet } from '@taproom/rules/words';
import { type Draft, typeLetter } from './draft.ts';

type Key = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** The letter that a key types, or null for any other key and for a shortcut. */
export function letterOfKey({ key, ctrlKey, metaKey, altKey }: Key): string | null {
  if (!/^\p{L}$/u.test(key) || metaKey) return null;
  // Polish letters are typed with AltGr or Option, which browsers report as Alt, and on Windows as Ctrl too.
  return (altKey ? /[^a-z]/i.test(key) : !ctrlKey) ? key : null;
}

/** The keystroke that each draft came from, since the next one may be the other half of the same tile. */
const strokes = new WeakMap<Draft, { readonly before: Draft; readonly letter: string; readonly asBlank: boolean }>();

function typeOne(set: TileSet, draft: Draft, board: string, letter: string, asBlank: boolean): Draft {
  const last = strokes.get(draft);
  const digraph = last ? set.tilesFor(last.letter + letter) : '';
  if (last && set.has(digraph)) {
    const joined = typeLetter(last.before, board, digraph, last.asBlank);
    if (joined !== last.before) return joined;
  }
  const next = { ...typeLetter(draft, board, letter, asBlank) };
  strokes.set(next, { before: draft, letter, asBlank });
  return next;
}

/** Types text at the cursor. In French é is an E, in German ß is two S tiles, and in Spanish C and then H is the CH tile. */
export function typeText(set: TileSet, draft: Draft, board: string, text: string, asBlank = false): Draft {
  const letters = [...set.fold(text)].filter((letter) => set.has(letter));
  return letters.reduce((next, letter) => typeOne(set, next, board, letter.toUpperCase(), asBlank), draft);
}
