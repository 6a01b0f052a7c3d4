import { LANGUAGES, type Language, lexiconKey } from '@taproom/rules/words';
import { useEffect, useState } from 'react';
import { fetchResourceKeys } from '../../api.ts';

const RETRY_MS = 3000;

let known: readonly Language[] | null = null;

/** The languages that the server has a word list for, or null until it has said. */
export function useLanguages(): readonly Language[] | null {
  const [languages, setLanguages] = useState(known);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isMounted = true;
    const ask = async (): Promise<void> => {
      const reply = await fetchResourceKeys();
      if (reply.ok) known = LANGUAGES.filter((language) => reply.body.keys.includes(lexiconKey(language)));
      if (reply.ok) setLanguages(known);
      else if (isMounted) timer = setTimeout(ask, RETRY_MS);
    };
    void ask();
    return () => {
      isMounted = false;
      clearTimeout(timer);
    };
  }, []);
  return languages;
}

/** The languages to choose from: the server's, and the one that is chosen even if the server lacks it. */
export function languagesOnOffer(available: readonly Language[] | null, chosen: Language): Language[] {
  return LANGUAGES.filter((language) => language === chosen || available?.includes(language));
}
