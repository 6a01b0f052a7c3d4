import {
  appraise,
  BINGO_BONUS,
  bracketed,
  decodeWords,
  EMPTY_BOARD,
  endgameFault,
  findPlays,
  isLanguage,
  LANGUAGES,
  type Language,
  type Lexicon,
  languageOfPosition,
  positionWarnings,
  readPlay,
  readPosition,
  readRack,
  solveEndgame,
  type TileSet,
  tileSet,
  unknownLanguage,
  unseenTiles,
} from '@taproom/rules/words';
import { loadLexicon, wordListPaths } from '@taproom/server/lexicon';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { endgameReport } from './endgame-report.ts';
import { oneLine, orThrow, readTextFile } from './terminal.ts';

interface BoardOptions {
  readonly board?: string;
  readonly language?: Language;
  readonly json?: boolean;
}

interface BoardFile {
  readonly path: string | undefined;
  readonly text: string;
  readonly set: TileSet;
}

interface SolveOptions extends BoardOptions {
  readonly rack: string;
  readonly top: number;
  readonly by: 'score' | 'strength';
}

interface EndgameOptions extends BoardOptions {
  readonly rack: string;
  readonly opponent?: string;
  readonly seconds: number;
}

/** A board file's text, and the tiles that it is read with: those asked for, or else those that GCG or CGP names. */
async function openFile({ board: path, language }: BoardOptions): Promise<BoardFile> {
  const text = path === undefined ? '' : await readTextFile(path, (bytes) => decodeWords(tileSet(language), bytes));
  return { path, text, set: tileSet(language ?? languageOfPosition(text) ?? 'en') };
}

async function openBoard(
  { path, text, set }: BoardFile,
  rack: string,
): Promise<{ board: string; lexicon: Lexicon; warnings: string[] }> {
  const { board, warnings } = orThrow(readPosition(set, text, EMPTY_BOARD));
  const ofList: string[] = [];
  const assets = new URL('.', import.meta.url);
  const lexicon = await loadLexicon(set.language, wordListPaths(process.env), assets, (warning) =>
    ofList.push(warning),
  );
  const empty = path !== undefined && text.trim() === '' ? [`${path} is empty, and so is the board.`] : [];
  return {
    board,
    lexicon,
    warnings: [...ofList, ...empty, ...warnings, ...positionWarnings(set, board, rack, lexicon)],
  };
}

function warn(warnings: readonly string[]): void {
  for (const warning of warnings) console.error(`warning: ${oneLine(warning)}`);
}

async function solve({ rack: typed, top, by, json, ...source }: SolveOptions): Promise<void> {
  const file = await openFile(source);
  const rack = orThrow(readRack(file.set, typed));
  if (!rack) throw new Error('The rack is empty. Give up to 7 tiles, with ? for a blank.');
  const { board, lexicon, warnings } = await openBoard(file, rack);
  const { count, plays } = bracketed(findPlays(lexicon, board, rack, { top, by, polite: top !== 0 }));
  warn(warnings);
  if (json) {
    const listed = plays.map(({ at, word, score, leave, strength }) => ({
      at,
      word,
      score,
      leave,
      strength: Number(strength.toFixed(1)),
    }));
    return console.log(JSON.stringify({ count, plays: listed }));
  }
  const row = (at: string, word: string, score: string, leave: string, strength: string): string =>
    `${at.padEnd(5)}${word.padEnd(16)}${score.padStart(5)}  ${leave.padEnd(7)}${strength.padStart(8)}`;
  const rows = plays.map(({ at, word, score, leave, strength }) =>
    row(at, word, String(score), leave, strength.toFixed(1)),
  );
  console.log(`${count} legal ${count === 1 ? 'play' : 'plays'}`);
  if (rows.length > 0) console.log([row('at', 'word', 'score', 'leave', 'strength'), ...rows].join('\n'));
}

async function score(parts: readonly string[], { json, ...source }: BoardOptions): Promise<void> {
  const file = await openFile(source);
  const written = orThrow(readPlay(file.set, parts.join(' ')));
  const { board, lexicon, warnings } = await openBoard(file, '');
  const play = orThrow(appraise(file.set, board, written));
  const { score: total, premiums, bingo, detached } = bracketed(play);
  const words = bracketed(
    play.words.map(({ at, word, score }) => ({ at, word, score, valid: lexicon.has(word.toUpperCase()) })),
  );
  warn(detached ? [...warnings, detached] : warnings);
  if (json) return console.log(JSON.stringify({ score: total, words, premiums, bingo }));
  const line = (points: number, label: string): void => console.log(`${String(points).padStart(4)}  ${label}`);
  for (const { at, word, score, valid } of words)
    line(score, `${word} at ${at}${valid ? '' : ` (not in ${oneLine(lexicon.name)})`}`);
  if (bingo) line(BINGO_BONUS, 'all seven tiles');
  line(total, 'total');
  for (const { square, letter, premium } of premiums) console.log(`${letter} on ${square}: ${premium}`);
}

async function endgame({ rack: typed, opponent: theirs, seconds, json, ...source }: EndgameOptions): Promise<void> {
  const file = await openFile(source);
  const rack = orThrow(readRack(file.set, typed));
  const given = theirs === undefined ? null : orThrow(readRack(file.set, theirs));
  const { board, lexicon, warnings } = await openBoard(file, '');
  const opponent = given ?? unseenTiles(file.set, board, rack);
  const fault = endgameFault(file.set, board, rack, opponent);
  warn(warnings);
  if (fault) throw new Error(fault);
  const deadline = performance.now() + 1000 * seconds;
  const solved = bracketed(solveEndgame(lexicon, board, rack, opponent, { stop: () => performance.now() >= deadline }));
  console.log(json ? JSON.stringify(solved) : endgameReport(solved));
}

function parseSeconds(text: string): number {
  if (!/^\d*\.?\d+$/.test(text)) throw new InvalidArgumentError('Expected a number of seconds, such as 10 or 0.5.');
  return Number(text);
}

function parseTop(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Expected a whole number; 0 lists every play.');
  return Number(text);
}

function parseLanguage(text: string): Language {
  const code = text.toLowerCase();
  if (!isLanguage(code)) throw new InvalidArgumentError(unknownLanguage(text));
  return code;
}

/** Adds `taproom words solve`, `score` and `endgame`. */
export function addWordsCommands(program: Command): void {
  const words = program.command('words').description('find and score plays on a Words board');
  const onBoard = (name: string, description: string): Command =>
    words
      .command(name)
      .description(description)
      .option('--board <file>', 'a grid, a list of plays or a GCG file (default: an empty board)')
      .option('--language <code>', `${LANGUAGES.join(', ')} (default: a GCG file's own, or en)`, parseLanguage)
      .option('--json', 'print one JSON object');

  onBoard('solve', 'list the best plays for a rack')
    .requiredOption('--rack <tiles>', 'up to 7 tiles, with ? for a blank')
    .option('--top <count>', 'how many plays to list; 0 lists all', parseTop, 10)
    .addOption(
      new Option('--by <order>', 'strength also weighs the tiles kept').choices(['score', 'strength']).default('score'),
    )
    .action(solve);
  onBoard('score', 'score a word at a place')
    .argument('<play...>', '8H PHOTO, A1 across PHOTO or A1 A5 PHOTO')
    .action(score);
  onBoard('endgame', 'find the best play by both sides, once the bag is empty')
    .requiredOption('--rack <tiles>', 'the tiles of the player on turn, with ? for a blank')
    .option('--opponent <tiles>', "the other player's tiles (default: all that are left)")
    .option('--seconds <seconds>', 'how long to search before giving the best line so far', parseSeconds, 10)
    .action(endgame);
}
