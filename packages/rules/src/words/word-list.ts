import type { FormedWord } from './play.ts';

/** What the rules ask of a lexicon. */
export interface WordList {
  /** How refusals name it. */
  readonly name: string;
  /** Whether it has a word, given in capitals. */
  has(word: string): boolean;
}

/** The words, in capitals, that are neither in the list nor `allowed` by the players. */
export function unknownWords(formed: readonly FormedWord[], list: WordList, allowed: readonly string[] = []): string[] {
  const words = new Set(formed.map(({ word }) => word.toUpperCase()));
  return [...words].filter((word) => !list.has(word) && !allowed.includes(word));
}
