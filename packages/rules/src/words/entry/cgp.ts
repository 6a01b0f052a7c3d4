/** CGP, the one-line position of Macondo and Woogles: `ROWS RACKS SCORES SCORELESS`, then operations such as `lex CSW21;`. */
import { accept, type Result, refuse } from '../../result.ts';
import { EMPTY, SIZE } from '../board.ts';
import { fromBrackets, toBrackets } from '../digraphs.ts';
import { languageOfList, languageOfSet, languageOfTiles } from '../gcg/language.ts';
import type { Language } from '../languages.ts';
import type { TileSet } from '../tile-set.ts';
import { readRack } from './rack.ts';
import { quoted, tidy } from './typed-text.ts';

/** A position's players, from the one on turn. A rack that is not known is empty. */
export interface CgpGame {
  readonly racks: readonly string[];
  readonly scores: readonly number[];
  readonly scoreless: number;
  /** Each as written, without its semicolon. */
  readonly operations: readonly string[];
}

const MAX_LENGTH = 4000;
const EXAMPLE = 'After its rows come the racks, the scores and the scoreless turns, as in "AEINRST/ 22/0 0".';

/** The operations that can ask for another game than ours, and the value that is ours. */
const OUR_RULES = new Map([
  ['bb', '50'],
  ['bdn', 'CrosswordGame'],
  ['var', 'classic'],
]);

/** Macondo's shell takes a position as `load cgp …`, so people copy that too. */
function lineOf(text: string): string {
  return tidy(text)
    .trim()
    .replace(/^(load\s+)?cgp\s+/i, '')
    .replace(/^"(.*)"$/, '$1');
}

function fieldsOf(text: string): { fields: string[]; operations: string[] } {
  const words = lineOf(text).split(/\s+/);
  const operations = words.slice(4).join(' ').split(';');
  return { fields: words.slice(0, 4), operations: operations.map((each) => each.trim()).filter(Boolean) };
}

function argumentOf(operations: readonly string[], name: string): string {
  return operations.find((each) => each.startsWith(`${name} `))?.slice(name.length + 1) ?? '';
}

/** Whether text looks like CGP: it starts with rows between slashes, which count their empty squares. */
export function isCgp(text: string): boolean {
  const [rows = ''] = lineOf(text.slice(0, MAX_LENGTH)).split(/\s/, 1);
  return rows.split('/').length > SIZE / 2 && /\d/.test(rows) && !/[._]/.test(rows);
}

/** The language that a position names, or that its word list or its tiles give away; null if nothing does. */
export function languageOfCgp(text: string): Language | null {
  const { fields, operations } = fieldsOf(text);
  const letters = fromBrackets(fields.join('')).replace(/\P{L}/gu, '');
  return (
    languageOfSet(argumentOf(operations, 'ld')) ??
    languageOfList(argumentOf(operations, 'lex')) ??
    languageOfTiles(letters)
  );
}

function readRows(set: TileSet, text: string): Result<string> {
  const rows = text.split('/').map((row) => fromBrackets(row).replace(/\d\d?/g, (run) => EMPTY.repeat(Number(run))));
  if (rows.length !== SIZE) return refuse('invalid', `This CGP has ${rows.length} rows, and the board has ${SIZE}.`);
  for (const [index, row] of rows.entries()) {
    const stray = set.strayIn(row, EMPTY);
    if (stray) return refuse('invalid', `Row ${index + 1} of this CGP has ${quoted(stray)}. ${set.lacks(stray)}`);
    if (row.length !== SIZE)
      return refuse('invalid', `Row ${index + 1} of this CGP has ${row.length} squares, and not ${SIZE}.`);
  }
  return accept(rows.join(''));
}

/** Reads a position. Its rows alone will do. */
export function readCgp(set: TileSet, text: string): Result<{ board: string; game: CgpGame; warnings: string[] }> {
  if (text.length > MAX_LENGTH) return refuse('invalid', 'That is too long to be one CGP position.');
  if (
    lineOf(text)
      .split(/[\r\n]+/)
      .filter(isCgp).length > 1
  )
    return refuse('invalid', 'That is more than one CGP position. Give one at a time.');
  const { fields, operations } = fieldsOf(text);
  const [rows = '', written = '/', scores = '0/0', scoreless = '0'] = fields;
  const board = readRows(set, rows);
  if (!board.ok) return board;
  if (!/^-?\d{1,6}(\/-?\d{1,6})*$/.test(scores))
    return refuse('invalid', `${quoted(scores)} is not the scores of a CGP. ${EXAMPLE}`);
  if (!/^\d{1,3}$/.test(scoreless))
    return refuse('invalid', `${quoted(scoreless)} is not a count of scoreless turns. ${EXAMPLE}`);
  const racks: string[] = [];
  for (const tiles of written.split('/')) {
    const rack = readRack(set, tiles);
    if (!rack.ok) return rack;
    racks.push(rack.value);
  }
  const warnings = [...OUR_RULES].flatMap(([name, ours]) => {
    const asked = argumentOf(operations, name) || ours;
    return asked === ours ? [] : [`This CGP asks for ${quoted(`${name} ${asked}`)}, but the standard rules are used.`];
  });
  const game = { racks, scores: scores.split('/').map(Number), scoreless: Number(scoreless), operations };
  return accept({ board: board.value, game, warnings });
}

/** A position as CGP. Unless `game` says more, there are two players with no points, and the other's rack is not known. */
export function writeCgp(set: TileSet, board: string, game: Pick<CgpGame, 'racks'> & Partial<CgpGame>): string {
  const racks = game.racks.length > 1 ? game.racks : [...game.racks, ''];
  const { scores = racks.map(() => 0), scoreless = 0, operations = [] } = game;
  const rows = Array.from({ length: SIZE }, (_, row) =>
    board.slice(row * SIZE, (row + 1) * SIZE).replace(/\.+/g, (run) => String(run.length)),
  );
  const named = argumentOf(operations, 'ld') ? operations : [...operations, `ld ${set.name.toLowerCase()}`];
  const tiles = toBrackets(`${rows.join('/')} ${racks.join('/')}`);
  return `${tiles} ${scores.join('/')} ${scoreless} ${named.map((each) => `${each};`).join(' ')}`;
}
