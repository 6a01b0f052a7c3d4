/** The game in sentences, for the table, the score sheet and screen readers. */
import {
  describeTurn,
  goingOutFactor,
  isBingo,
  isOccupied,
  isTurn,
  parseStart,
  premiumAt,
  type SheetLine,
  type Start,
  spell,
  squareName,
  toBrackets,
  type WordsState,
} from '@taproom/rules/words';
import { listNames, nameOf } from '../../ui/names.ts';
import type { TablePlayer } from '../game-module.ts';

type Players = readonly Pick<TablePlayer, 'name'>[];

/** A number of tiles: "1 tile", "3 tiles". */
export function tileCount(count: number): string {
  return `${count} ${count === 1 ? 'tile' : 'tiles'}`;
}

function adjustment({ cause, points, tiles }: Extract<SheetLine, { type: 'adjust' }>, players: Players): string {
  if (cause === 'time') return `loses ${-points} for overtime`;
  if (cause === 'rack') return `loses ${Math.abs(points)} for the tiles left (${toBrackets(tiles)})`;
  return `went out and gains ${points}${goingOutFactor(players.length) === 2 ? ', twice' : ' for'} the tiles left (${toBrackets(tiles)})`;
}

/** What a line's player did, without their name. */
export function describeLine(line: SheetLine, players: Players): string {
  switch (line.type) {
    case 'play':
      return `${describeTurn(line)}${isBingo(line) ? ', a bingo' : ''}`;
    case 'withdraw':
      return `${describeTurn(line)}, challenged by ${nameOf(players, line.challenger)}`;
    case 'uphold':
      return `survived ${nameOf(players, line.challenger)}'s challenge${line.points ? ` and gains ${line.points}` : ''}`;
    case 'appeal':
      return `${line.allowed ? 'may' : 'may not'} play ${listNames(line.words.map(spell))}`;
    case 'adjust':
      return adjustment(line, players);
    case 'hint':
      return 'used a hint';
    default:
      return describeTurn(line) ?? '';
  }
}

function sentence(line: SheetLine, players: Players): string {
  return `${nameOf(players, line.seat)}${line.standIn ? "'s stand-in" : ''} ${describeLine(line, players)}.`;
}

/** Who starts, and the draw that decided it. */
export function openingSentence({ opening }: WordsState, players: Players): string {
  if (!opening) return '';
  const starter = nameOf(players, opening.seat);
  const tile = opening.drawn[opening.seat];
  if (!tile || players.length === 1) return `${starter} starts.`;
  const name = (drawn: string): string => (drawn === '?' ? 'a blank' : spell(drawn));
  const others = opening.drawn.filter((drawn, seat) => drawn && seat !== opening.seat).map(name);
  return `${starter} drew ${name(tile)} against ${listNames(others)}, and starts.`;
}

/** The latest thing to happen. */
function news(state: WordsState, players: Players): string {
  const { appeal, sheet } = state;
  if (appeal) return `${nameOf(players, appeal.seat)} asks to allow ${listNames(appeal.words.map(spell))}.`;
  const line = sheet.at(-1);
  return line ? sentence(line, players) : openingSentence(state, players);
}

/** A seat's last turn, if the timer took it. */
export function missedTurn({ sheet }: WordsState, seat: number | undefined): SheetLine | null {
  const last = sheet.findLast((line) => line.seat === seat && isTurn(line));
  return last?.type === 'pass' && last.cause === 'timeout' ? last : null;
}

/** The latest thing to happen, after an earlier line that it must not push out of sight. */
export function newsSince(earlier: SheetLine | null, state: WordsState, players: Players): string {
  const latest = news(state, players);
  return earlier && earlier !== state.sheet.at(-1) ? `${sentence(earlier, players)} ${latest}` : latest;
}

/** The latest thing to happen, for someone who can't see the board: a play comes with its place. */
export function spokenNews(state: WordsState, players: Players): string {
  const line = state.sheet.at(-1);
  const start = !state.appeal && line?.type === 'play' && parseStart(line.at);
  const latest = news(state, players);
  return start ? `${latest} It runs ${start.direction} from ${squareName(start.square)}.` : latest;
}

/** How a finished game ended, and each change that made to the scores. */
export function settlement({ sheet }: WordsState, players: Players): string[] {
  const adjustments = sheet.filter((line) => line.type === 'adjust');
  const causes = adjustments.map(({ cause }) => cause);
  const last = sheet.findLast(({ type }) => type !== 'adjust');
  const lines = adjustments.map((line) => sentence(line, players));
  const closing = last ? [sentence(last, players)] : [];
  const challenge =
    last && ('challenger' in last || (last.type === 'pass' && last.cause === 'challenge')) ? closing : [];
  if (causes.includes('out')) return [...challenge, ...lines];
  if (causes.includes('rack')) return [...challenge, 'Three rounds went by without a score.', ...lines];
  return [...closing, ...lines];
}

/** The cursor's square, for someone who can't see it. */
export function describeCursor(board: string, { square, direction }: Start): string {
  const content = isOccupied(board, square) ? spell(board.charAt(square).toUpperCase()) : premiumAt(square)?.label;
  return `${squareName(square)}, ${content ?? 'empty'}, typing ${direction}`;
}
