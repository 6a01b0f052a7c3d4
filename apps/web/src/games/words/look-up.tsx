import { LANGUAGE_FACTS, type Language, rowOf, SIZE, spell, wordAt } from '@taproom/rules/words';
import type { ReactNode } from 'react';
import styles from './look-up.module.css';
import { useTileSet } from './tile-set-context.ts';

/** Where tiles drop accents, as ETE does for été, the page's name can't be known, so the link is to a search. */
function wiktionaryUrl(language: Language, word: string): string {
  const isExact = Object.keys(LANGUAGE_FACTS[language].spells).length === 0;
  const page = encodeURIComponent(spell(word).toLowerCase());
  return `https://${language}.wiktionary.org/wiki/${isExact ? '' : 'Special:Search/'}${page}`;
}

interface WordLinkProps {
  readonly language: Language;
  readonly word: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A link to a word in its language's Wiktionary. It opens in a new tab, and doesn't give away the room's address. */
export function WordLink({ language, word, ...link }: WordLinkProps): ReactNode {
  return (
    <a
      href={wiktionaryUrl(language, word)}
      target="_blank"
      rel="noreferrer"
      title="Look it up in Wiktionary"
      {...link}
    />
  );
}

/** Offers to look up the words through a square, at the edge of the board that is further from it. */
export function LookUp({ board, square }: { readonly board: string; readonly square: number }): ReactNode {
  const { language } = useTileSet();
  const words = new Set(
    [wordAt(board, square, 'across'), wordAt(board, square, 'down')].map((word) => word.toUpperCase()),
  );
  return (
    <p className={styles.lookUp} data-low={rowOf(square) < SIZE / 2}>
      {[...words]
        .filter((word) => word.length > 1)
        .map((word) => (
          <WordLink key={word} language={language} word={word} className="button small">
            Look up {spell(word)} <span aria-hidden="true">↗</span>
          </WordLink>
        ))}
    </p>
  );
}
