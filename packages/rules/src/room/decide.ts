import { accept, refuse } from '../result.ts';
import { lock, readmit, removalRefusal } from './admission.ts';
import type { Command } from './commands.ts';
import type { Decision, RoomContext } from './context.ts';
import { answerClaim, claim, offerHandover, takeHandover } from './handover.ts';
import { configure, mute, remove } from './hosting.ts';
import { abandon, move, resign, standIn, start } from './play.ts';
import { addBot, displayName, editSeat, freeSeat, moveSeat, sit } from './seating.ts';
import type { Person, Room } from './state.ts';

const HOST_ONLY: Partial<Record<Command['type'], string>> = {
  start: 'start a game',
  abandon: 'end a game',
  configure: 'change the game',
  'set-timer': 'set the turn timer',
  'add-bot': 'add a bot',
  'move-seat': 'reorder the seats',
  lock: 'lock the room',
  list: 'list the room',
  mute: 'mute someone',
  remove: 'remove someone',
  readmit: 'let someone back in',
};

const BETWEEN_GAMES: ReadonlySet<Command['type']> = new Set([
  'sit',
  'start',
  'configure',
  'add-bot',
  'edit-seat',
  'move-seat',
  'free-seat',
]);

const ALOUD: ReadonlySet<Command['type']> = new Set(['chat', 'react', 'claim']);

/** These are about people and not about the table, so they hold whichever game is on it. */
const FOR_ANY_GAME: ReadonlySet<Command['type']> = new Set([
  'chat',
  'sit',
  'offer-handover',
  'take-handover',
  'lock',
  'list',
  'mute',
  'remove',
  'readmit',
]);

/** Judges a person's command. */
export function decide(room: Room, person: Person, command: Command, context: RoomContext): Decision {
  const removed = removalRefusal(room, person.id);
  if (removed) return removed;
  if (!FOR_ANY_GAME.has(command.type) && (command.after ?? room.seq) < room.tableSeq) {
    return refuse('stale', 'The room had moved on to another game, so nothing was done.');
  }
  const hostsJob = HOST_ONLY[command.type];
  if (hostsJob && person.id !== room.host) return refuse('forbidden', `Only the host can ${hostsJob}.`);
  if (room.phase === 'playing' && BETWEEN_GAMES.has(command.type)) {
    return refuse('illegal-move', 'A game is under way. That has to wait until it ends.');
  }
  if (ALOUD.has(command.type) && room.muted.includes(person.id)) return refuse('forbidden', 'The host has muted you.');

  switch (command.type) {
    case 'move':
      return move(room, person, command, context);
    case 'chat':
      return accept([{ type: 'room.said', person: asSpeaker(room, person), text: command.text, time: context.time }]);
    case 'react':
      return accept([{ type: 'room.reacted', person: asSpeaker(room, person), reaction: command.reaction }]);
    case 'list':
      return accept([{ type: 'room.listed', listed: command.listed }]);
    case 'sit':
      return sit(room, person, command, context);
    case 'start':
      return start(room, context);
    case 'resign':
      return resign(room, person, command, context);
    case 'abandon':
      return abandon(room);
    case 'configure':
      return configure(room, command, context);
    case 'set-timer':
      return accept([{ type: 'room.timer-set', turnSeconds: command.turnSeconds }]);
    case 'add-bot':
      return addBot(room, command, context);
    case 'edit-seat':
      return editSeat(room, person, command, context);
    case 'move-seat':
      return moveSeat(room, command);
    case 'free-seat':
      return freeSeat(room, person, command);
    case 'stand-in':
      return standIn(room, person, command, context);
    case 'claim':
      return claim(room, person, command, context);
    case 'answer-claim':
      return answerClaim(room, person, command, context);
    case 'offer-handover':
      return offerHandover(room, person, command, context);
    case 'take-handover':
      return takeHandover(room, person, command, context);
    case 'lock':
      return lock(room, command, context);
    case 'mute':
      return mute(room, command, context);
    case 'remove':
      return remove(room, command, context);
    case 'readmit':
      return readmit(room, command);
  }
}

function asSpeaker(room: Room, person: Person): Person {
  return { id: person.id, name: displayName(room, person) };
}
