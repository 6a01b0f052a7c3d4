import * as v from 'valibot';
import type { GameRecord } from '../../game.ts';
import { itemAt } from '../../lists.ts';
import { distinctName } from '../../plain-text.ts';
import { parseStart, stepFrom } from '../board.ts';
import { packed } from '../brackets.ts';
import { toBrackets } from '../digraphs.ts';
import { evolve } from '../evolve.ts';
import { type EventOf, optionsSchema, type WordsEvent } from '../schemas.ts';
import { setup, type WordsState } from '../state.ts';
import { tileSetOf } from '../tile-set.ts';
import { HIDDEN } from '../tiles.ts';
import { writeNote, writeProse } from './notes.ts';

/** Nicknames have no spaces, colons or `#`, and differ from each other. */
function nicknames(names: readonly string[]): string[] {
  const spaced: string[] = [];
  for (const name of names) spaced.push(distinctName(name.replace(/[:_#]/g, ' '), spaced));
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
      return event.cause === 'rack' ? `${event.tiles} (${event.tiles})` : `(${event.tiles})`;
    default:
      return null;
  }
}

/** The note that says what an event's line can't, if one is needed. */
function noteOn(event: WordsEvent, nicks: readonly string[]): string | null {
  if (event.type === 'resign') return writeNote(itemAt(nicks, event.seat), 'resigned');
  if (event.type === 'pass' && event.cause)
    return writeNote(itemAt(nicks, event.seat), event.cause === 'timeout' ? 'timeout' : 'lostTurn');
  if (event.type !== 'uphold' && event.type !== 'withdraw') return null;
  const challenger = itemAt(nicks, event.challenger);
  if (event.type === 'uphold' && event.bonus === 0) return writeNote(challenger, 'upheld');
  return nicks.length > 2 ? writeNote(challenger, 'challenger') : null;
}

/** An event's score and the player's total after it. */
function scoring(event: WordsEvent, { sheet }: WordsState): string {
  const { points, total } = itemAt(sheet, sheet.length - 1);
  // The sign is all that tells a rack of blanks that was lost from one that was gained.
  const sign = points < 0 || (event.type === 'adjust' && event.cause === 'rack') ? '-' : '+';
  return `${sign}${Math.abs(points)} ${total}`;
}

/** A game as GCG text. An empty rack keeps its space, without which Macondo misreads a challenge of the last play. */
export function writeGcg(record: GameRecord): string {
  const nicks = nicknames(record.players.map(({ name }) => name));
  const { notes = [] } = record;
  const lines = [
    '#character-encoding UTF-8',
    ...record.players.map(({ name }, seat) => `#player${seat + 1} ${nicks[seat]} ${name}`),
    ...notes.filter(({ kind }) => kind !== 'note').flatMap(writeProse),
  ];
  let state = setup(v.parse(optionsSchema, record.options), record.players);
  const set = tileSetOf(state);
  if (set.language !== 'en') lines.push(`#tile-distribution ${set.name.toLowerCase()}`);
  for (const event of packed(record.events) as readonly WordsEvent[]) {
    const before = state;
    state = evolve(state, event);
    if (event.type === 'end') break;
    if (event.type === 'begin' && event.lexicon) lines.push(`#lexicon ${event.lexicon.replace(/\s+/g, ' ')}`);
    const [description, note] = [describe(event, before), noteOn(event, nicks)];
    if (description !== null) lines.push(`>${nicks[event.seat]}: ${toBrackets(description)} ${scoring(event, state)}`);
    if (note !== null) lines.push(note);
    lines.push(
      ...notes.filter(({ kind, position }) => kind === 'note' && position === state.eventCount).flatMap(writeProse),
    );
  }
  if (!state.sheet.some((line) => line.type === 'adjust' && line.cause !== 'time')) {
    lines.push(...state.players.flatMap(({ rack }, seat) => (rack ? [`#rack${seat + 1} ${toBrackets(rack)}`] : [])));
  }
  return `${lines.join('\n')}\n`;
}
