/** The book's results as a file for a spreadsheet: one row for each player in each game. */
import type { BookPage, BookResult } from '@taproom/rules';
import Papa from 'papaparse';
import { titleOf } from './wording.ts';

const COLUMNS = [
  'Finished (UTC)',
  'Season',
  'Game',
  'Name',
  'Regular',
  'Place',
  'Won',
  'Score',
  'Figure',
  'Value',
  'Replay',
];

/** Without this mark, Excel reads the file in the computer's old code page and garbles other scripts. */
const BYTE_ORDER_MARK = '\ufeff';

/** What starts a formula, in its wide forms too, after anything that a spreadsheet might skip. */
const FORMULA = String.raw`[\s"\p{Default_Ignorable_Code_Point}]*[=+\-@＝＋－＠]`;
const STARTS_FORMULA = new RegExp(`^${FORMULA}`, 'u');
/** Where lists are written with semicolons, a spreadsheet starts a new cell at each one, even in quotes. */
const SEMICOLON_BEFORE_FORMULA = new RegExp(`;(?=${FORMULA})`, 'gu');

/** The text of the file, with regulars under their present names. `origin` is where the replays are. */
export function resultsCsv(
  results: readonly BookResult[],
  { regulars, figures: figureNames }: Pick<BookPage, 'regulars' | 'figures'>,
  origin: string,
): string {
  const names = new Map<string | null, string>(regulars.map(({ id, name }) => [id, name]));
  const data = results.flatMap(({ id, game, finishedAt, season, places, winners, figures }) =>
    places.map(({ regular, name, place, score }, seat) => {
      const figure = figures[seat] ?? null;
      return [
        new Date(finishedAt).toISOString().slice(0, 19).replace('T', ' '),
        season,
        titleOf(game),
        (names.get(regular) ?? name).replace(SEMICOLON_BEFORE_FORMULA, ";'"),
        regular ?? 'bot',
        place,
        Number(winners.includes(seat)),
        score,
        figureNames[game],
        figure && Number(figure.toFixed(2)),
        `${origin}/g/${id}`,
      ];
    }),
  );
  return BYTE_ORDER_MARK + Papa.unparse({ fields: COLUMNS, data }, { escapeFormulae: STARTS_FORMULA });
}
