import type { Language } from '../../packages/rules/src/words/languages.ts';
import { type Lexicon, readLexicon } from '../../packages/rules/src/words/solver/lexicon.ts';
import { lexiconBytes } from '../../scripts/lexicon.ts';

const lexicons = new Map<Language, Lexicon>();

/** A lexicon that a build holds, without needing a build. */
export function defaultLexicon(language: Language = 'en'): Lexicon {
  const lexicon = lexicons.get(language) ?? readLexicon(lexiconBytes(language));
  lexicons.set(language, lexicon);
  return lexicon;
}
