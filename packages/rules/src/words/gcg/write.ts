import * as v from 'valibot';
import type { GameRecord } from '../../game.ts';
import { itemAt } from '../../lists.ts';
import { distinctName } from '../../plain-text.ts';
import { parseStart, stepFrom } from '../board.ts';
import { evolve } from '../evolve.ts';
import { type EventOf, optionsSchema, type WordsEvent } from '../schemas.ts';
import { setup, type WordsState } from '../state.ts';
import { HIDDEN } from '../tiles.ts';

/** Nicknames have no spaces or colons, and differ from each other. */
function nicknames(names: readonly string[]): string[] {
  const spaced: string[] = [];
  for (const name of names) spaced.push(distinctName(name.replace(/[:_]/g, ' '), spaced));
  return spaced.map((name) => name.replace(/\s/g, '_'));
}

/** The word with a dot for each tile that was already on the board. */
function dotted({ at, word }: EventOf<'play'>, board: string): string {
  const start = parseStart(at);
  const letterAt = (index: number): string | undefined =>
    board[(start && stepFrom(start.square, start.direction, index)) ?? -1];
  return [...word].map((letter, index) => (letterAt(index) === '.' ? letter : '.')).join('');
}

/** What goes between the nickname and the score; null for an event that GCG has no line for. */
function describe(event: Exclude<WordsEvent, { type: 'end' }>, { board, players }: WordsState): string | null {
  const { rack } = itemAt(players, event.seat);
  switch (event.type) {
    case 'play':
      return `${rack} ${event.at} ${dotted(event, board)}`;
    case 'exchange':
      return `${rack} -${event.tiles.includes(HIDDEN) ? event.tiles.length : event.tiles}`;
    case 'pass':
      return `${rack} -`;
    case 'withdraw':
      return `${event.tiles} --`;
    case 'uphold':
      return event.bonus === 0 ? null : `${rack} (challenge)`;
    case 'adjust':
      if (event.cause === 'time') return `${rack} (time)`;
      return `${event.cause === 'rack' ? rack : ''} (${event.tiles})`;
    default:
      return null;
  }
}

/** A game as GCG text. The format has no line for resigning, so that is a pragma, which other readers ignore. */
export function writeGcg(record: GameRecord): string {
  const nicks = nicknames(record.players.map(({ name }) => name));
  const lines = [
    '#character-encoding UTF-8',
    ...record.players.map(({ name }, seat) => `#player${seat + 1} ${nicks[seat]} ${name}`),
  ];
  let state = setup(v.parse(optionsSchema, record.options), record.players);
  for (const event of record.events as readonly WordsEvent[]) {
    const before = state;
    state = evolve(state, event);
    if (event.type === 'end') break;
    if (event.type === 'begin' && event.lexicon) lines.push(`#lexicon ${event.lexicon.replace(/\s+/g, ' ')}`);
    if (event.type === 'resign') lines.push(`#resigned ${nicks[event.seat]}`);
    const [description, scored] = [describe(event, before), state.sheet.at(-1)];
    if (description === null || !scored) continue;
    // The sign is all that tells a rack of blanks that was lost from one that was gained.
    const sign = scored.points < 0 || (event.type === 'adjust' && event.cause === 'rack') ? '-' : '+';
    lines.push(`>${nicks[event.seat]}: ${description.trim()} ${sign}${Math.abs(scored.points)} ${scored.total}`);
  }
  if (!state.sheet.some(({ type }) => type === 'adjust')) {
    lines.push(...state.players.flatMap(({ rack }, seat) => (rack ? [`#rack${seat + 1} ${rack}`] : [])));
  }
  return `${lines.join('\n')}\n`;
}
