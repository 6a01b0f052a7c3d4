import { type Lexicon, readLexicon } from '@taproom/rules/words';

let loading: Promise<Lexicon> | null = null;

async function fetchLexicon(): Promise<Lexicon> {
  const response = await fetch('/api/resources/words');
  if (!response.ok) throw new Error(`The word list could not be fetched (status ${response.status}).`);
  return readLexicon(new Uint8Array(await response.arrayBuffer()));
}

/** The server's word list, fetched once for a page or a worker. After a failure, the next call tries again. */
export function loadLexicon(): Promise<Lexicon> {
  loading ??= fetchLexicon().catch((error: unknown) => {
    loading = null;
    throw error;
  });
  return loading;
}
