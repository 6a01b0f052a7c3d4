/** Judges moves. Tiles are drawn and words are looked up here, and nowhere else. */

import type { Context } from '../game.ts';
import { itemAt } from '../lists.ts';
import type { Random } from '../random.ts';
import { accept, type Result, refuse } from '../result.ts';
import { lift, SIZE } from './board.ts';
import { houseWords } from './house-words.ts';
import { refuseTiles, refuseUnknown, scoreMove } from './move-checks.ts';
import { scoreLine, type WrittenPlay } from './play.ts';
import type { WordsEvent, WordsMove } from './schemas.ts';
import { settle, timeField, withConsequences } from './settle.ts';
import { bagOf, canChallenge, canExchange, seatGoneOut, seatsInPlay, type WordsState } from './state.ts';
import { type TileSet, tileSetOf } from './tile-set.ts';
import { asRackTiles, drawTiles, RACK_SIZE, sortTiles, tilesOf, withoutTiles } from './tiles.ts';
import { unknownWords, type WordList } from './word-list.ts';

type Decision = Result<WordsEvent[]>;
type WordsContext = Context<WordList>;

/** What a play gains from a failed challenge, in a game where challenges cost points. */
export const CHALLENGE_BONUS = 5;
const OVER = refuse('illegal-move', 'The game is over.');

/** Each seat draws a tile, and the nearest to A starts. A blank beats A, and a tie for first is drawn again. */
function drawForStart(set: TileSet, players: number, random: Random): { seat: number; drawn: string[] } {
  const drawn: string[] = [];
  while (drawn.length < players) drawn.push(drawTiles(withoutTiles(set.tiles, drawn.join('')), 1, random));
  const [best = '', second] = sortTiles(drawn.join(''));
  return best === second ? drawForStart(set, players, random) : { seat: drawn.indexOf(best), drawn };
}

/** Settles who starts, and deals. */
export function open(state: WordsState, { random, now, resources, memory }: WordsContext): Decision {
  const { players, options } = state;
  const set = tileSetOf(state);
  const start =
    options.order === 'draw' && players.length > 1 ? drawForStart(set, players.length, random) : { seat: 0, drawn: [] };
  const allowed = houseWords(memory, state);
  const events: WordsEvent[] = [
    {
      type: 'begin',
      ...start,
      lexicon: resources.name,
      ...(allowed.length > 0 && { allowed }),
      ...timeField(state, now),
    },
  ];
  let bag = set.tiles;
  for (const seat of players.keys()) {
    const tiles = drawTiles(bag, RACK_SIZE, random);
    bag = withoutTiles(bag, tiles);
    events.push({ type: 'draw', seat, tiles });
  }
  return accept(events);
}

/** Draws before any tiles go back, as an exchange requires. */
function refill(state: WordsState, seat: number, count: number, random: Random): WordsEvent[] {
  const tiles = drawTiles(bagOf(state), count, random);
  return tiles ? [{ type: 'draw', seat, tiles }] : [];
}

function play(
  state: WordsState,
  seat: number,
  written: WrittenPlay,
  { random, now, resources }: WordsContext,
): Decision {
  const scored = scoreMove(tileSetOf(state), state.board, itemAt(state.players, seat).rack, written);
  if (!scored.ok) return scored;
  const { at, word, score, placements, words } = scored.value;
  const unlisted =
    state.options.challenges === 'off' && refuseUnknown(tileSetOf(state), words, resources, state.allowed);
  if (unlisted) return unlisted;
  return accept([
    { type: 'play', seat, at, word, score, ...timeField(state, now) },
    ...refill(state, seat, placements.length, random),
  ]);
}

function exchange(state: WordsState, seat: number, typed: string, { random, now }: WordsContext): Decision {
  if (!canExchange(state)) return refuse('illegal-move', `An exchange needs ${RACK_SIZE} or more tiles in the bag.`);
  const tiles = sortTiles(asRackTiles(typed));
  const refusal = refuseTiles(tileSetOf(state), itemAt(state.players, seat).rack, tiles);
  const events: WordsEvent[] = [
    { type: 'exchange', seat, tiles, ...timeField(state, now) },
    ...refill(state, seat, tiles.length, random),
  ];
  return refusal ?? accept(events);
}

function challenge(state: WordsState, challenger: number, { now, resources }: WordsContext): Decision {
  if (state.options.challenges === 'off') return refuse('illegal-move', 'This game has no challenges.');
  if (!state.openPlay || !canChallenge(state, challenger))
    return refuse('illegal-move', 'There is no play to challenge.');
  const { seat, placements, drawn } = state.openPlay;
  const played = scoreLine(tileSetOf(state), lift(state.board, placements), placements);
  if (!played.ok) return played;
  const words = unknownWords(played.value.words, resources, state.allowed);
  if (words.length === 0) {
    return accept([
      { type: 'uphold', seat, challenger, bonus: state.options.challenges === 'points' ? CHALLENGE_BONUS : 0 },
    ]);
  }
  const tiles = sortTiles(withoutTiles(itemAt(state.players, seat).rack, drawn) + tilesOf(placements));
  const restartsClock = state.options.minutes !== null && seatGoneOut(state) !== null;
  return accept([{ type: 'withdraw', seat, challenger, words, tiles, ...(restartsClock && { time: now }) }]);
}

function hint({ options, sheet }: WordsState, seat: number): Decision {
  if (!options.hints) return refuse('illegal-move', 'This game has no hints.');
  return accept(sheet.at(-1)?.type === 'hint' ? [] : [{ type: 'hint', seat }]);
}

/** Bots have no say, so against bots alone a word is allowed at once, and the score sheet shows it. */
function appeal(
  state: WordsState,
  seat: number,
  asked: readonly string[],
  { automated, resources }: WordsContext,
): Decision {
  if (state.options.challenges !== 'off') return refuse('illegal-move', 'With challenges on, just play the word.');
  const set = tileSetOf(state);
  const spelt = asked.map((word) => set.tilesFor(word));
  const stray = set.strayIn(spelt.join(''));
  if (stray) return refuse('invalid', set.lacks(stray));
  if (spelt.some(({ length }) => length < 2 || length > SIZE))
    return refuse('invalid', `A word is 2 to ${SIZE} tiles.`);
  const words = [...new Set(spelt)].filter((word) => !resources.has(word) && !state.allowed.includes(word));
  if (words.length === 0) return refuse('illegal-move', 'That is already allowed.');
  const voters = seatsInPlay(state).filter((other) => other !== seat && !automated[other]);
  return accept([{ type: 'appeal', seat, words, voters }]);
}

function judge(state: WordsState, seat: number, move: WordsMove, context: WordsContext): Decision {
  if (move.type === 'challenge') return challenge(state, seat, context);
  if (move.type === 'vote') {
    if (!state.appeal?.voters.includes(seat)) return refuse('illegal-move', 'Nobody is waiting for your answer.');
    return accept([{ type: 'vote', seat, allow: move.allow }]);
  }
  if (state.turn !== seat) return refuse('not-your-turn', "It isn't your turn.");
  if (seatGoneOut(state) !== null) return refuse('illegal-move', 'That was the last play. Accept it or challenge it.');
  switch (move.type) {
    case 'play':
      return play(state, seat, move, context);
    case 'exchange':
      return exchange(state, seat, move.tiles, context);
    case 'pass':
      return accept([{ type: 'pass', seat, ...timeField(state, context.now) }]);
    case 'hint':
      return hint(state, seat);
    case 'appeal':
      return appeal(state, seat, move.words, context);
  }
}

/** Judges a move. */
export function decide(state: WordsState, seat: number, move: WordsMove, context: WordsContext): Decision {
  if (state.winners) return OVER;
  const acceptsLastPlay = move.type === 'pass' && state.turn === seat && seatGoneOut(state) !== null;
  if (acceptsLastPlay) return accept(settle(state, context.now));
  const decision = judge(state, seat, move, context);
  return decision.ok ? accept(withConsequences(state, decision.value, context.now)) : decision;
}

/** Takes a seat out of the game. Its tiles stay out of the bag. */
export function resign(state: WordsState, seat: number, { now }: WordsContext): Decision {
  if (state.winners) return OVER;
  if (itemAt(state.players, seat).resigned) return refuse('illegal-move', 'You have already resigned.');
  return accept(withConsequences(state, [{ type: 'resign', seat, ...timeField(state, now) }], now));
}

/** Passes for the seat on turn, which also accepts a last play. */
export function timeOut(state: WordsState, { now }: WordsContext): WordsEvent[] {
  if (state.turn === null) return [];
  if (seatGoneOut(state) !== null) return settle(state, now);
  return withConsequences(state, [{ type: 'pass', seat: state.turn, cause: 'timeout', ...timeField(state, now) }], now);
}
