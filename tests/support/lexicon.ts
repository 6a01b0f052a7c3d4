import { type Lexicon, readLexicon } from '../../packages/rules/src/words/solver/lexicon.ts';
import { lexiconBytes } from '../../scripts/lexicon.ts';

let lexicon: Lexicon | undefined;

/** The lexicon that a build holds, without needing a build. */
export function defaultLexicon(): Lexicon {
  lexicon ??= readLexicon(lexiconBytes());
  return lexicon;
}
