import { type Language, type Lexicon, missingList } from '@taproom/rules/words';
import { useEffect, useState } from 'react';
import { loadLexicon } from './load-lexicon.ts';

const RETRY_MS = 3000;

/** The server's word list for a language, or null until it has arrived. */
export function useLexicon(language: Language): Lexicon | null {
  const [lexicon, setLexicon] = useState<Lexicon | null>(null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isMounted = true;
    const load = (): void => {
      loadLexicon(language).then(
        (loaded) => isMounted && setLexicon(loaded),
        ({ message }: Error) => {
          if (isMounted && message !== missingList(language)) timer = setTimeout(load, RETRY_MS);
        },
      );
    };
    load();
    return () => {
      isMounted = false;
      clearTimeout(timer);
    };
  }, [language]);
  return lexicon?.set.language === language ? lexicon : null;
}
