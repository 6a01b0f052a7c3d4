/** Reads GCG. No word is looked up, since files come from other lexicons and record phonies. Scores are worked out afresh. */
import * as v from 'valibot';
import type { Imported } from '../../game.ts';
import { itemAt } from '../../lists.ts';
import { MAX_NAME_LENGTH, nameSchema } from '../../plain-text.ts';
import { accept, type Result, refuse } from '../../result.ts';
import { parseStart } from '../board.ts';
import { evolve } from '../evolve.ts';
import { detachment, layWord, scoreLine, type WrittenPlay } from '../play.ts';
import { MAX_SEATS, optionsSchema, type WordsEvent } from '../schemas.ts';
import { goingOutFactor, isConceded } from '../settle.ts';
import { setup, type WordsState } from '../state.ts';
import { rackValue } from '../tiles.ts';
import { type EventLine, type PragmaLine, parseLines, parseRack } from './lines.ts';

const MAX_LINES = 5000;

type Line = EventLine | PragmaLine;

/** Whether text looks like a GCG file. */
export function isGcg(text: string): boolean {
  return /^[ \t\ufeff]*(#player[1-4][ \t]|>[^\s:]+:[ \t])/im.test(text);
}

/** Each nick's name, in seat order. A file without `#player` lines has its nicks for names. */
function readPlayers(lines: readonly Line[]): Map<string, string> {
  const declared = lines
    .filter((line) => line.kind === 'pragma')
    .filter(({ name, value }) => /^player\d$/.test(name) && value);
  const entries =
    declared.length > 0
      ? declared.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map(({ value }) => value.split(' '))
      : lines.flatMap((line) => (line.kind === 'event' ? [[line.nick]] : []));
  return new Map(
    entries.map(([nick = '', ...full]) => {
      const name = v.safeParse(nameSchema, [...(full.join(' ') || nick)].slice(0, MAX_NAME_LENGTH).join(''));
      return [nick, name.success ? name.output : 'Player'];
    }),
  );
}

/** Turns lines into events, keeping the game that they make. */
class Reading {
  state: WordsState;
  readonly events: WordsEvent[] = [];
  readonly warnings: { line: number; message: string }[] = [];
  readonly #nicks: readonly string[];
  readonly #outFactor: number;
  /** How far each player's total in the file has strayed, so that one slip warns once. */
  readonly #drift: number[];

  constructor(nicks: readonly string[], lines: readonly Line[]) {
    this.#nicks = nicks;
    this.#drift = nicks.map(() => 0);
    this.state = setup(
      v.parse(optionsSchema, {}),
      nicks.map(() => ({ bot: null, options: {} })),
    );
    const moves = lines.filter((line) => line.kind === 'event');
    this.#outFactor = moves.some(({ action }) => action.type === 'rack') ? 1 : goingOutFactor(nicks.length);
    const lexicon = lines.filter((line) => line.kind === 'pragma').find(({ name }) => name === 'lexicon')?.value ?? '';
    this.#add({
      type: 'begin',
      seat: Math.max(0, nicks.indexOf(moves[0]?.nick ?? '')),
      drawn: [],
      lexicon: lexicon.slice(0, 200),
    });
  }

  /** Pragmas that it doesn't know are ignored, so none is at fault. */
  readPragma({ name, value }: PragmaLine): undefined {
    const [rackSeat, tiles] = [Number(/^rack(\d)$/.exec(name)?.[1]) - 1, parseRack(value)];
    if (tiles && this.state.players[rackSeat]) this.#add({ type: 'rack', seat: rackSeat, tiles });
    if (name === 'resigned' && this.#nicks.includes(value))
      this.#add({ type: 'resign', seat: this.#nicks.indexOf(value) });
  }

  /** Takes in an event line, or says what is wrong with it. */
  readEvent(line: EventLine): string | null {
    const seat = this.#nicks.indexOf(line.nick);
    if (seat < 0) return 'Its nickname is not in a #player line.';
    if (line.rack) this.#add({ type: 'rack', seat, tiles: line.rack });
    const event = this.#eventFor(line, seat);
    if (!event.ok) return event.error.message;
    const before = itemAt(this.state.players, seat).score;
    this.#add(event.value);
    this.#compare(line, seat, before);
    return null;
  }

  /** Ends the game if the file does. It may also just stop. */
  finish(): void {
    const isSettled = this.state.sheet.some((line) => line.type === 'adjust' && line.cause !== 'time');
    if (isSettled || isConceded(this.state))
      this.#add({ type: 'end', racks: this.state.players.map(({ rack }) => rack) });
  }

  #add(event: WordsEvent): void {
    this.events.push(event);
    this.state = evolve(this.state, event);
  }

  #eventFor({ action, points, number }: EventLine, seat: number): Result<WordsEvent> {
    const challenger = (seat + 1) % this.#nicks.length;
    switch (action.type) {
      case 'play':
        return this.#play(action, seat, number);
      case 'pass':
        return accept({ type: 'pass', seat });
      case 'exchange':
        return accept({ type: 'exchange', seat, tiles: action.tiles });
      case 'withdraw':
        if (this.state.openPlay?.seat !== seat) return refuse('invalid', 'There is no play of theirs to withdraw.');
        return accept({ type: 'withdraw', seat, challenger, words: [], tiles: itemAt(this.state.players, seat).rack });
      // The file names neither the challenge rule nor the time used, so these two stand as written.
      case 'challenge':
        return accept({ type: 'uphold', seat, challenger, bonus: points });
      case 'time':
        return accept({ type: 'adjust', seat, cause: 'time', tiles: '', points });
      case 'out':
      case 'rack': {
        const { type: cause, tiles } = action;
        if (cause === 'out' && this.#nicks.length === 2)
          this.#add({ type: 'rack', seat: challenger, tiles: tiles.slice(0, 7) });
        return accept({
          type: 'adjust',
          seat,
          cause,
          tiles,
          points: cause === 'out' ? this.#outFactor * rackValue(tiles) : 0 - rackValue(tiles),
        });
      }
    }
  }

  #play(written: WrittenPlay, seat: number, line: number): Result<WordsEvent> {
    const { board } = this.state;
    const placements = layWord(board, written);
    const play = placements.ok ? scoreLine(board, placements.value, parseStart(written.at)?.direction) : placements;
    if (!play.ok) return play;
    const fault = detachment(board, play.value);
    if (fault) this.warnings.push({ line, message: fault });
    const { at, word, score } = play.value;
    return accept({ type: 'play', seat, at, word, score });
  }

  #compare({ action, points, total, number: line }: EventLine, seat: number, before: number): void {
    const { score } = itemAt(this.state.players, seat);
    const scored = this.state.sheet.at(-1);
    // A withdrawal is judged by its total: old files write +0 for it, and any slip in the play has had its warning.
    if (points !== score - before && action.type !== 'withdraw') {
      const what = scored?.type === 'play' ? scored.word : 'This';
      this.warnings.push({ line, message: `${what} scores ${score - before}, but the file says ${points}.` });
    } else if (total !== score && total - score !== this.#drift[seat]) {
      this.warnings.push({ line, message: `The total is ${score}, but the file says ${total}.` });
    }
    this.#drift[seat] = total - score;
  }
}

/** A GCG file's game, with its last position. */
export function readGcg(text: string): Result<Imported & { readonly state: WordsState }> {
  const lines = parseLines(text);
  if (!lines.ok) return lines;
  if (lines.value.length > MAX_LINES) return refuse('invalid', `A GCG file can have at most ${MAX_LINES} lines.`);
  const names = readPlayers(lines.value);
  if (names.size < 1 || names.size > MAX_SEATS) {
    return refuse('invalid', `This GCG file has ${names.size} players, and Words has 1 to ${MAX_SEATS}.`);
  }
  const reading = new Reading([...names.keys()], lines.value);
  for (const line of lines.value) {
    const fault = line.kind === 'event' ? reading.readEvent(line) : reading.readPragma(line);
    if (fault) return refuse('invalid', `Line ${line.number}: ${fault}`);
  }
  reading.finish();
  const { state, events, warnings } = reading;
  const players = [...names.values()].map((name) => ({ name, bot: null, options: {} }));
  return accept({ record: { game: 'words', options: state.options, players, events }, warnings, state });
}
