/** Judges moves, and closes rounds. The best play is no part of the state until its round closes, so it can't leak. */
import type { Context } from '../../game.ts';
import { itemAt } from '../../lists.ts';
import { accept, type Result, refuse } from '../../result.ts';
import { refuseUnknown, scoreMove } from '../move-checks.ts';
import { findPlays, type Lexicon } from '../solver/index.ts';
import { tileSetOf } from '../tile-set.ts';
import { botPlayer } from './bots.ts';
import { evolve } from './evolve.ts';
import { nextRack } from './racks.ts';
import type { DuplicateEvent, DuplicateMove } from './schemas.ts';
import { type Attempt, type DuplicateState, REVEAL_MS, seatsThinking } from './state.ts';

type Decision = Result<DuplicateEvent[]>;
type DuplicateContext = Context<Lexicon>;

/** A round that is this long overdue was waiting for someone to come back. */
const OVERDUE_MS = 5000;
const OVER = refuse('illegal-move', 'The game is over.');
const RESIGNED = refuse('illegal-move', 'You have resigned from this game.');

function attemptOf({ at, word, score }: Attempt): Attempt {
  return { at, word, score };
}

/** The highest score, with no withheld word. Of equal scores, it keeps the better tiles. */
function topPlay(lexicon: Lexicon, board: string, rack: string): Attempt | undefined {
  return findPlays(lexicon, board, rack, { top: 1, polite: true }).plays[0];
}

function nextRound(state: DuplicateState, { random, now, resources }: DuplicateContext): DuplicateEvent {
  const { options, board, reveals } = state;
  if (reveals.length === options.rounds) return { type: 'end' };
  const rack = nextRack(tileSetOf(state), board, state.rack, random, (tiles) => !!topPlay(resources, board, tiles));
  const deadline = now + options.seconds * 1000 + (reveals.length > 0 ? REVEAL_MS : 0);
  return rack === null ? { type: 'end' } : { type: 'round', rack, deadline };
}

/** A player can outdo the solver only with a withheld word, and then theirs is the best. */
function closeRound(state: DuplicateState, context: DuplicateContext): DuplicateEvent[] {
  const { board, rack, players } = state;
  const { resources, automated, random } = context;
  const top = topPlay(resources, board, rack);
  const botPlay = botPlayer(resources, board, rack, top?.score ?? 0, random);
  const plays = players.map(({ entry, resigned, level }, seat): Attempt | null => {
    if (entry?.type === 'play') return attemptOf(entry);
    const play = automated[seat] && !entry && !resigned && botPlay(level);
    return play ? { ...attemptOf(play), ...(level === null && { standIn: true }) } : null;
  });
  const [best] = [top, ...plays].flatMap((play) => play ?? []).sort((a, b) => b.score - a.score);
  // Only a change of word list in mid-round can leave a rack without a play.
  if (!best) return [{ type: 'end' }];
  const reveal: DuplicateEvent = { type: 'reveal', best: attemptOf(best), plays };
  return [reveal, nextRound(evolve(state, reveal), context)];
}

/** An event and, if it leaves no person still to move, the close of the round. */
function withClose(state: DuplicateState, event: DuplicateEvent, context: DuplicateContext): DuplicateEvent[] {
  const next = evolve(state, event);
  return seatsThinking(next).every((seat) => context.automated[seat]) ? [event, ...closeRound(next, context)] : [event];
}

/** Draws the first rack. */
export function open(state: DuplicateState, context: DuplicateContext): Decision {
  const round = nextRound(state, context);
  const lexicon = context.resources.name;
  if (round.type === 'end') return refuse('illegal-move', `No rack was found that makes a word in ${lexicon}.`);
  return accept([{ type: 'begin', lexicon }, round]);
}

/** Judges a move. */
export function decide(state: DuplicateState, seat: number, move: DuplicateMove, context: DuplicateContext): Decision {
  if (state.winners) return OVER;
  if (itemAt(state.players, seat).resigned) return RESIGNED;
  if (move.type === 'pass') return accept(withClose(state, { type: 'pass', seat }, context));
  const set = tileSetOf(state);
  const play = scoreMove(set, state.board, state.rack, move);
  if (!play.ok) return play;
  const unlisted = refuseUnknown(set, play.value.words, context.resources);
  return unlisted ?? accept(withClose(state, { type: 'play', seat, ...attemptOf(play.value) }, context));
}

/** Takes a seat out. The game ends if that leaves nobody to play against. */
export function resign(state: DuplicateState, seat: number, context: DuplicateContext): Decision {
  if (state.winners) return OVER;
  if (itemAt(state.players, seat).resigned) return RESIGNED;
  const event: DuplicateEvent = { type: 'resign', seat };
  const others = state.players.filter(({ resigned }, other) => !resigned && other !== seat);
  return accept(others.length < 2 ? [event, { type: 'end' }] : withClose(state, event, context));
}

/** When the round closes. It waits while none of its people is there. */
export function wakeAt({ deadline, players }: DuplicateState, attended: readonly boolean[]): number | null {
  const hasPeople = players.some(({ level, resigned }) => level === null && !resigned);
  return hasPeople && !attended.includes(true) ? null : deadline;
}

/** Closes a round whose time is up. Those who come back to one that has waited get its time again. */
export function wake(state: DuplicateState, context: DuplicateContext): DuplicateEvent[] {
  const { deadline, options } = state;
  if (deadline === null || context.now < deadline) return [];
  if (context.now < deadline + OVERDUE_MS) return closeRound(state, context);
  return [{ type: 'restart', deadline: context.now + options.seconds * 1000 }];
}
