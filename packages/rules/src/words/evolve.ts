/** The next state after an event. It runs on views too, where it counts the tiles that it can't see. */
import { itemAt, patchAt } from '../lists.ts';
import { lift, place } from './board.ts';
import { layWord } from './play.ts';
import type { EventOf, WordsEvent } from './schemas.ts';
import { type Appeal, type SheetLine, seatsInPlay, type WordsPlayer, type WordsState } from './state.ts';
import { HIDDEN, sortTiles, tilesOf, withoutTiles } from './tiles.ts';

type Unscored<Line> = Line extends unknown ? Omit<Line, 'points' | 'total'> : never;

function withPlayer(state: WordsState, seat: number, change: Partial<WordsPlayer>): WordsState {
  return { ...state, players: patchAt(state.players, seat, change) };
}

/** Adds a line to the score sheet, and its points to the player. */
function note(state: WordsState, line: Unscored<SheetLine>, points = 0): WordsState {
  const total = itemAt(state.players, line.seat).score + points;
  return { ...withPlayer(state, line.seat, { score: total }), sheet: [...state.sheet, { ...line, points, total }] };
}

function takeTiles(state: WordsState, seat: number, tiles: string): WordsState {
  const { rack } = itemAt(state.players, seat);
  return withPlayer(state, seat, {
    rack: rack.includes(HIDDEN) ? rack.slice(tiles.length) : withoutTiles(rack, tiles),
  });
}

function stopClock(state: WordsState, time: number | undefined): WordsState {
  if (state.turn === null || time === undefined) return state;
  const used = itemAt(state.players, state.turn).used + time - state.turnStartedAt;
  return { ...withPlayer(state, state.turn, { used }), turnStartedAt: time };
}

function passTurn(state: WordsState, { seat, time }: { seat: number; time?: number }): WordsState {
  const seats = seatsInPlay(state);
  const turn = seats.find((other) => other > seat) ?? seats[0] ?? null;
  return { ...stopClock(state, time), turn, turnNumber: state.turnNumber + 1, appeal: null };
}

function endScorelessTurn(state: WordsState, event: EventOf<'pass' | 'exchange'>): WordsState {
  return { ...passTurn(state, event), scoreless: state.scoreless + 1, openPlay: null };
}

function play(state: WordsState, event: EventOf<'play'>): WordsState {
  const { seat, at, word, score } = event;
  const laid = layWord(state.board, event);
  const placements = laid.ok ? laid.value : [];
  const played = takeTiles(state, seat, tilesOf(placements));
  return {
    ...passTurn(
      note(
        played,
        { type: 'play', seat, at, word, placements, eventCount: state.eventCount, standIn: event.standIn },
        score,
      ),
      event,
    ),
    board: place(state.board, placements),
    scoreless: score === 0 ? state.scoreless + 1 : 0,
    openPlay: { seat, placements, score, drawn: '', scorelessBefore: state.scoreless },
  };
}

function draw(state: WordsState, { seat, tiles }: EventOf<'draw'>): WordsState {
  const openPlay = state.openPlay?.seat === seat ? { ...state.openPlay, drawn: tiles } : state.openPlay;
  return { ...withPlayer(state, seat, { rack: sortTiles(itemAt(state.players, seat).rack + tiles) }), openPlay };
}

function withdraw(state: WordsState, { seat, challenger, words, tiles, time }: EventOf<'withdraw'>): WordsState {
  if (!state.openPlay) return state;
  const { placements, score, scorelessBefore } = state.openPlay;
  return {
    ...note(withPlayer(state, seat, { rack: tiles }), { type: 'withdraw', seat, challenger, words }, -score),
    board: lift(state.board, placements),
    scoreless: scorelessBefore + 1,
    turnNumber: state.turnNumber + 1,
    turnStartedAt: time ?? state.turnStartedAt,
    openPlay: null,
  };
}

function uphold(state: WordsState, { seat, challenger, bonus }: EventOf<'uphold'>): WordsState {
  const penalised = withPlayer(state, challenger, { losesTurn: state.options.challenges === 'turn' });
  return { ...note(penalised, { type: 'uphold', seat, challenger }, bonus), openPlay: null };
}

function closeAppeal(state: WordsState, { seat, words }: Appeal, allowed: boolean): WordsState {
  const closed = { ...note(state, { type: 'appeal', seat, words, allowed }), appeal: null };
  return allowed ? { ...closed, allowed: [...state.allowed, ...words] } : closed;
}

function awaitVotes(state: WordsState, appeal: Appeal): WordsState {
  return appeal.voters.length > 0 ? { ...state, appeal } : closeAppeal(state, appeal, true);
}

function vote(state: WordsState, seat: number, allow: boolean): WordsState {
  const { appeal } = state;
  if (!appeal) return state;
  if (!allow) return closeAppeal(state, appeal, false);
  return awaitVotes(state, { ...appeal, voters: appeal.voters.filter((voter) => voter !== seat) });
}

function resign(state: WordsState, event: EventOf<'resign'>): WordsState {
  const { seat } = event;
  const left = note(withPlayer(state, seat, { resigned: true }), { type: 'resign', seat });
  return state.turn === seat ? passTurn(left, event) : vote(left, seat, true);
}

function end(state: WordsState, { racks, time }: EventOf<'end'>): WordsState {
  const players = stopClock(state, time).players.map((player, seat) => ({ ...player, rack: racks[seat] ?? '' }));
  const seats = seatsInPlay(state);
  const best = Math.max(...seats.map((seat) => itemAt(players, seat).score));
  const winners = seats.filter((seat) => itemAt(players, seat).score === best);
  return { ...state, players, winners, turn: null, openPlay: null, appeal: null };
}

/** The state after an event. */
export function evolve(before: WordsState, event: WordsEvent): WordsState {
  const state = { ...before, eventCount: before.eventCount + 1 };
  switch (event.type) {
    case 'begin': {
      const { seat, drawn, lexicon, allowed = [], time = 0 } = event;
      return { ...state, opening: { seat, drawn, lexicon }, allowed, turn: seat, turnStartedAt: time };
    }
    case 'draw':
      return draw(state, event);
    case 'rack':
      return withPlayer(state, event.seat, { rack: event.tiles });
    case 'play':
      return play(state, event);
    case 'exchange': {
      const { seat, tiles } = event;
      return endScorelessTurn(
        note(takeTiles(state, seat, tiles), { type: 'exchange', seat, count: tiles.length, standIn: event.standIn }),
        event,
      );
    }
    case 'pass': {
      const { seat, cause = null } = event;
      return endScorelessTurn(
        note(withPlayer(state, seat, { losesTurn: false }), { type: 'pass', seat, cause, standIn: event.standIn }),
        event,
      );
    }
    case 'withdraw':
      return withdraw(state, event);
    case 'uphold':
      return uphold(state, event);
    case 'hint':
      return note(state, { type: 'hint', seat: event.seat });
    case 'appeal':
      return awaitVotes(state, { seat: event.seat, words: event.words, voters: event.voters });
    case 'vote':
      return vote(state, event.seat, event.allow);
    case 'resign':
      return resign(state, event);
    case 'adjust':
      return note(state, { type: 'adjust', seat: event.seat, cause: event.cause, tiles: event.tiles }, event.points);
    case 'end':
      return end(state, event);
  }
}
