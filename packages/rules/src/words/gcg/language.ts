/** Which tiles a GCG file was played with. Few programs say so outright, so there are other signs to go by. */
import { LANGUAGE_FACTS, LANGUAGES, type Language } from '../languages.ts';
import { tileSet } from '../tile-set.ts';
import { type Line, parseLines } from './lines.ts';
import { Reading } from './reading.ts';

/** How the names of the tournament lists begin. */
const LEXICONS: Readonly<Record<Language, RegExp>> = {
  en: /^(CSW|NWL|TWL|OWL|OTCWL|OSPD|SOWPODS)/i,
  es: /^(FISE|FILE\d)/i,
  fr: /^(ODS|FRA)\d/i,
  de: /^(RD\d|Deutsch$)/i,
  nl: /^(DSW|SWL)\d/i,
  pl: /^OSPS/i,
};

const MOVES_TRIED = 20;

/** The language that a tile set's name stands for. */
export function languageOfSet(value: string): Language | undefined {
  return LANGUAGES.find((language) => {
    const { name, ownName } = LANGUAGE_FACTS[language];
    return [language, name.toLowerCase(), ownName.toLowerCase()].includes(value.toLowerCase());
  });
}

/** The language of a tournament list, by its name. */
export function languageOfList(name: string): Language | undefined {
  return LANGUAGES.find((language) => LEXICONS[language].test(name));
}

/** The first language whose set has all these tiles, unless English has them, which tells nothing. */
export function languageOfTiles(tiles: string): Language | null {
  const first = LANGUAGES.find((language) => !tileSet(language).strayIn(tiles, '?.'));
  return first && first !== 'en' ? first : null;
}

/** A host may give English tiles a list with any name, such as ods8.txt. Such a game's scores give it away. */
function scoresAsEnglish(lines: readonly Line[]): boolean {
  const moves = lines.filter((line) => line.kind === 'event').slice(0, MOVES_TRIED);
  const reading = new Reading([...new Set(moves.map(({ nick }) => nick))], moves, 'en');
  return moves.length > 0 && moves.every((move) => !reading.readEvent(move)) && reading.warnings.length === 0;
}

/** The language that a file names, or that its word list or its tiles give away; null if nothing does. */
export function languageOfGcg(text: string): Language | null {
  const parsed = parseLines(text);
  const lines = parsed.ok ? parsed.value.lines : [];
  const pragma = (name: RegExp): string =>
    lines.filter((line) => line.kind === 'pragma').find((line) => name.test(line.name))?.value ?? '';
  const letters = lines
    .flatMap((line) => (line.kind === 'event' ? [line.rack, line.action.type === 'play' ? line.action.word : ''] : []))
    .join('');
  const listed = languageOfList(pragma(/^lexicon$/));
  return (
    languageOfSet(pragma(/^tile-(distribution|set)$/)) ??
    (listed && (listed === 'en' || !scoresAsEnglish(lines)) ? listed : null) ??
    languageOfTiles(letters)
  );
}
