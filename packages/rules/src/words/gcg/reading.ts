import * as v from 'valibot';
import { itemAt } from '../../lists.ts';
import { accept, type Result, refuse } from '../../result.ts';
import { EMPTY, parseStart } from '../board.ts';
import { spell, toBrackets } from '../digraphs.ts';
import { evolve } from '../evolve.ts';
import type { Language } from '../languages.ts';
import { connectionFault, layWord, scoreLine, type WrittenPlay } from '../play.ts';
import { optionsSchema, type WordsEvent } from '../schemas.ts';
import { goingOutFactor, isConceded } from '../settle.ts';
import { bagOf, seatsInPlay, setup, type WordsState } from '../state.ts';
import { type TileSet, tileSet } from '../tile-set.ts';
import { BLANK, HIDDEN, RACK_SIZE, rackValue, tilesOf, unseenTiles, withoutTiles } from '../tiles.ts';
import { type EventLine, type Line, NO_RACK, type PragmaLine, parseRack, type Warning } from './lines.ts';
import { causeOfPass, readNote } from './notes.ts';

/** Turns lines into events, keeping the game that they make. */
export class Reading {
  state: WordsState;
  readonly events: WordsEvent[] = [];
  readonly warnings: Warning[] = [];
  readonly #set: TileSet;
  readonly #nicks: readonly string[];
  readonly #outFactor: number;
  /** How far each player's total in the file has strayed, so that one slip warns once. */
  readonly #drift: number[];
  /** The last line at which a player's own tiles were deducted. */
  #deductedAt: number | null = null;

  constructor(nicks: readonly string[], lines: readonly Line[], language: Language) {
    this.#set = tileSet(language);
    this.#nicks = nicks;
    this.#drift = nicks.map(() => 0);
    this.state = setup(
      v.parse(optionsSchema, language === 'en' ? {} : { language }),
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

  /** Unknown pragmas are ignored, without a warning. */
  readPragma({ name, value, number: line }: PragmaLine): undefined {
    if (/^rack\d$/.test(name) && value && !NO_RACK.test(value)) {
      const [seat, tiles] = [Number(name.slice(-1)) - 1, parseRack(value)];
      if (tiles && !this.#set.strayIn(tiles, BLANK) && this.state.players[seat])
        this.#add({ type: 'rack', seat, tiles });
      else this.warnings.push({ line, message: "This is not a player's rack, so it was left out." });
    }
    // Version 0.1.0 wrote a resignation as `#resigned NICK`.
    const stated = name === 'resigned' ? { nick: value, fact: 'resigned' } : null;
    const note = name === 'note' ? readNote(value) : stated;
    const seat = note ? this.#nicks.indexOf(note.nick) : -1;
    if (stated && seat < 0) this.warnings.push({ line, message: 'This names no player, so it was left out.' });
    if (seat < 0) return;
    const { openPlay } = this.state;
    if (note?.fact === 'resigned') this.#add({ type: 'resign', seat });
    if (note?.fact === 'upheld' && openPlay)
      this.#add({ type: 'uphold', seat: openPlay.seat, challenger: seat, bonus: 0 });
  }

  /** Takes in an event line, or says what is wrong with it. */
  readEvent(line: EventLine): string | null {
    const seat = this.#nicks.indexOf(line.nick);
    if (seat < 0) return 'Its nickname is not in a #player line.';
    const { action } = line;
    const tiles = action.type === 'play' ? action.word : 'tiles' in action ? action.tiles : '';
    const stray = this.#set.strayIn((line.rack ?? '') + tiles, BLANK + HIDDEN + EMPTY);
    if (stray) return this.#set.lacks(stray);
    if (line.rack) this.#add({ type: 'rack', seat, tiles: line.rack });
    const event = this.#eventFor(line, seat);
    if (!event.ok) return event.error.message;
    const before = itemAt(this.state.players, seat).score;
    this.#add(event.value);
    this.#checkRack(line);
    if (line.action.type === 'rack') this.#deductedAt = line.number;
    this.#compare(line, seat, before);
    return null;
  }

  /** Ends the game if the file does. It may also just stop. */
  finish(): void {
    const { sheet, board, players } = this.state;
    const hasGoneOut = sheet.some((line) => line.type === 'adjust' && line.cause === 'out');
    if (this.#deductedAt !== null && !hasGoneOut) this.#deductOtherRacks(this.#deductedAt);
    // Someone who goes out alone has nobody's tiles to count, so no line marks it.
    const isSoloOver = players.length === 1 && unseenTiles(this.#set, board, '') === '';
    if (hasGoneOut || this.#deductedAt !== null || isSoloOver || isConceded(this.state))
      this.#add({ type: 'end', racks: this.state.players.map(({ rack }) => rack) });
  }

  #add(event: WordsEvent): void {
    this.events.push(event);
    this.state = evolve(this.state, event);
  }

  #eventFor({ action, points, number, notes }: EventLine, seat: number): Result<WordsEvent> {
    const next = (seat + 1) % this.#nicks.length;
    const named = this.#nicks.indexOf(notes.map(readNote).find((note) => note?.fact === 'challenger')?.nick ?? '');
    const challenger = named < 0 ? next : named;
    switch (action.type) {
      case 'play':
        return this.#play(action, seat, number);
      case 'pass': {
        const cause = causeOfPass(notes, this.state.openPlay !== null);
        return accept({ type: 'pass', seat, ...(cause && { cause }) });
      }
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
          this.#add({ type: 'rack', seat: next, tiles: tiles.slice(0, RACK_SIZE) });
        return accept({
          type: 'adjust',
          seat,
          cause,
          tiles,
          points: cause === 'out' ? this.#outFactor * rackValue(this.#set, tiles) : 0 - rackValue(this.#set, tiles),
        });
      }
    }
  }

  #play(written: WrittenPlay, seat: number, line: number): Result<WordsEvent> {
    const { board } = this.state;
    const placements = layWord(board, written);
    const play = placements.ok
      ? scoreLine(this.#set, board, placements.value, parseStart(written.at)?.direction)
      : placements;
    if (!play.ok) return play;
    const fault = connectionFault(board, play.value);
    if (fault) this.warnings.push({ line, message: fault });
    const { at, word, score } = play.value;
    return accept({ type: 'play', seat, at, word, score });
  }

  #checkRack({ rack, action, number: line }: EventLine): void {
    if (!rack) return;
    const played = action.type === 'play' ? tilesOf(this.state.openPlay?.placements ?? []) : '';
    const used = action.type === 'exchange' ? action.tiles.replaceAll(HIDDEN, '') : played;
    const missing = withoutTiles(used, rack);
    if (missing)
      this.warnings.push({ line, message: toBrackets(`The rack ${rack} is short of ${[...missing].join(', ')}.`) });
  }

  /** After the scoreless turns that end a game everyone loses their own tiles, but Quackle writes only one such line. */
  #deductOtherRacks(line: number): void {
    const { sheet, players } = this.state;
    for (const seat of seatsInPlay(this.state)) {
      const own = sheet.filter((each) => each.seat === seat);
      if (own.some((each) => each.type === 'adjust' && each.cause === 'rack')) continue;
      const { rack } = itemAt(players, seat);
      if (rack) this.#add({ type: 'adjust', seat, cause: 'rack', tiles: rack, points: 0 - rackValue(this.#set, rack) });
      const isKnown = bagOf(this.state) === '' || (rack.length === RACK_SIZE && own.at(-1)?.type !== 'exchange');
      const message = `The file doesn't give all of ${this.#nicks[seat]}'s last tiles, so that final score may be wrong.`;
      if (!isKnown) this.warnings.push({ line, message });
    }
  }

  #compare({ action, points, total, number: line }: EventLine, seat: number, before: number): void {
    const { score } = itemAt(this.state.players, seat);
    const scored = this.state.sheet.at(-1);
    // A withdrawal is judged by its total: old files write +0 for it, and any slip in the play has had its warning.
    if (points !== score - before && action.type !== 'withdraw') {
      const what = scored?.type === 'play' ? spell(scored.word) : 'This';
      this.warnings.push({ line, message: `${what} scores ${score - before}, but the file says ${points}.` });
    } else if (total !== score && total - score !== this.#drift[seat]) {
      this.warnings.push({ line, message: `The total is ${score}, but the file says ${total}.` });
    }
    this.#drift[seat] = total - score;
  }
}
