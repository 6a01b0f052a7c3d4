import type { Language } from '../../packages/rules/src/words/languages.ts';
import { type Lexicon, readLexicon } from '../../packages/rules/src/words/solver/lexicon.ts';
import { lexiconBytes, publishedLexiconBytes } from '../../scripts/lexicon.ts';

const lexicons = new Map<Language, Lexicon>();

let reference: Lexicon | undefined;

/** word-list 3.0.0 alone. The figures in TAPROOM_CORPUS hold for this, and not for the default, which has more words. */
export function referenceLexicon(): Lexicon {
  reference ??= readLexicon(publishedLexiconBytes());
  return reference;
}

/** A lexicon that a build holds, without needing a build. */
export function defaultLexicon(language: Language = 'en'): Lexicon {
  const lexicon = lexicons.get(language) ?? readLexicon(lexiconBytes(language));
  lexicons.set(language, lexicon);
  return lexicon;
}
