import { type Language, type Lexicon, lexiconKey, missingList, readLexicon } from '@taproom/rules/words';

const loading = new Map<Language, Promise<Lexicon>>();

async function fetchLexicon(language: Language): Promise<Lexicon> {
  const response = await fetch(`/api/resources/${lexiconKey(language)}`);
  if (response.status === 404) throw new Error(missingList(language));
  if (!response.ok) throw new Error(`The word list could not be fetched (status ${response.status}).`);
  return readLexicon(new Uint8Array(await response.arrayBuffer()));
}

/** The server's word list for a language, fetched once for a page or a worker. After a failure, the next call tries again. */
export function loadLexicon(language: Language): Promise<Lexicon> {
  const lexicon =
    loading.get(language) ??
    fetchLexicon(language).catch((error: unknown) => {
      loading.delete(language);
      throw error;
    });
  loading.set(language, lexicon);
  return lexicon;
}
