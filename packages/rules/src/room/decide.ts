/** Every command: who may send it, when, and what decides it. */
import { accept, refuse } from '../result.ts';
import { lock, readmit, removalRefusal } from './admission.ts';
import { closeSeason, mergeRegulars, retireRegular } from './book/keeping.ts';
import type { Command, CommandOf } from './commands.ts';
import { addEntrant, closeContest, enter, openContest, withdraw } from './contest/entries.ts';
import { walkover } from './contest/running.ts';
import type { Decision, RoomContext } from './context.ts';
import { answerClaim, claim, claimRegular, offerHandover, takeHandover } from './handover.ts';
import { configure, mute, remove, setChalker } from './hosting.ts';
import { displayName } from './names.ts';
import { callRegulars } from './nudges.ts';
import { setPace } from './pace.ts';
import { move, resign, standIn } from './play.ts';
import { playNow } from './play-now.ts';
import { addBot, editSeat, freeSeat, GAME_UNDER_WAY, moveSeat, openSeat, playNext, sit, sitOut } from './seating.ts';
import { abandon, askRematch, start } from './starting.ts';
import type { Person, Room } from './state.ts';
import { subscribe, unsubscribe } from './subscriptions.ts';

interface Handler<Asked> {
  run(room: Room, person: Person, command: Asked, context: RoomContext): Decision;
  /** Set if only the host may send it: what to tell others that they can't do. */
  readonly hostCan?: string;
  readonly betweenGames?: true;
  /** Others are made to see it, so a muted person may not send it. */
  readonly aloud?: true;
  /** It is about people and not about the table, so it holds whichever game is on it by the time it arrives. */
  readonly forAnyGame?: true;
}

function asSpeaker(room: Room, person: Person): Person {
  return { id: person.id, name: displayName(room, person) };
}

const HANDLERS: { readonly [Type in Command['type']]: Handler<CommandOf<Type>> } = {
  move: { run: move },
  resign: { run: resign },
  'stand-in': { run: standIn },
  start: { run: start, betweenGames: true },
  'play-now': { run: playNow, betweenGames: true },
  abandon: { run: abandon, hostCan: 'end a game' },
  'ask-rematch': { run: askRematch, aloud: true },
  configure: { run: configure, hostCan: 'change the game', betweenGames: true },
  'set-timer': {
    run: (_room, _host, { turnSeconds }) => accept([{ type: 'room.timer-set', turnSeconds }]),
    hostCan: 'set the turn timer',
  },
  'set-pace': { run: setPace, hostCan: 'set the pace' },
  subscribe: { run: subscribe, forAnyGame: true },
  unsubscribe: { run: unsubscribe, forAnyGame: true },
  'call-regulars': { run: callRegulars, aloud: true },

  sit: { run: sit, forAnyGame: true },
  'open-seat': { run: openSeat, hostCan: 'leave a seat open', betweenGames: true },
  'play-next': { run: playNext, forAnyGame: true },
  'sit-out': { run: sitOut },
  'add-bot': { run: addBot, hostCan: 'add a bot', betweenGames: true },
  'edit-seat': { run: editSeat, betweenGames: true },
  'move-seat': { run: moveSeat, hostCan: 'reorder the seats', betweenGames: true },
  'free-seat': { run: freeSeat, betweenGames: true },
  'set-chalker': { run: setChalker, forAnyGame: true },

  claim: { run: claim, aloud: true },
  'claim-regular': { run: claimRegular, aloud: true, forAnyGame: true },
  'answer-claim': { run: answerClaim },
  'offer-handover': { run: offerHandover, forAnyGame: true },
  'take-handover': { run: takeHandover, forAnyGame: true },

  chat: {
    run: (room, person, { text }, { time }) =>
      accept([{ type: 'room.said', person: asSpeaker(room, person), text, time }]),
    aloud: true,
    forAnyGame: true,
  },
  react: {
    run: (room, person, { reaction }) => accept([{ type: 'room.reacted', person: asSpeaker(room, person), reaction }]),
    aloud: true,
  },

  'name-room': {
    run: (_room, _host, { name }) => accept([{ type: 'room.named', name }]),
    hostCan: 'name the room',
    forAnyGame: true,
  },
  list: {
    run: (_room, _host, { listed }) => accept([{ type: 'room.listed', listed }]),
    hostCan: 'list the room',
    forAnyGame: true,
  },
  lock: { run: lock, hostCan: 'lock the room', forAnyGame: true },
  mute: { run: mute, hostCan: 'mute someone', forAnyGame: true },
  remove: { run: remove, hostCan: 'remove someone', forAnyGame: true },
  readmit: { run: readmit, hostCan: 'let someone back in', forAnyGame: true },

  'merge-regulars': { run: mergeRegulars, hostCan: 'merge regulars', betweenGames: true, forAnyGame: true },
  'retire-regular': { run: retireRegular, hostCan: 'retire a regular', betweenGames: true, forAnyGame: true },
  'close-season': { run: closeSeason, hostCan: 'close the season', betweenGames: true },

  'open-contest': { run: openContest, hostCan: 'open a contest', betweenGames: true },
  enter: { run: enter },
  'add-entrant': { run: addEntrant, hostCan: 'add an entrant' },
  withdraw: { run: withdraw },
  walkover: { run: walkover, hostCan: 'give a walkover', betweenGames: true },
  'close-contest': { run: closeContest, hostCan: 'call a contest off' },
};

/** Judges a person's command. */
export function decide(room: Room, person: Person, command: Command, context: RoomContext): Decision {
  const { run, hostCan, betweenGames, aloud, forAnyGame }: Handler<Command> = HANDLERS[command.type];
  const removed = removalRefusal(room, person.id);
  if (removed) return removed;
  if (!forAnyGame && (command.after ?? room.seq) < room.tableSeq) {
    return refuse('stale', 'The room had moved on to another game, so nothing was done.');
  }
  if (hostCan && person.id !== room.host) return refuse('forbidden', `Only the host can ${hostCan}.`);
  if (betweenGames && room.phase === 'playing') return GAME_UNDER_WAY;
  if (aloud && room.muted.includes(person.id)) return refuse('forbidden', 'The host has muted you.');
  return run(room, person, command, context);
}
