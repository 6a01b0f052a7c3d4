/** The state, the checkpoint and the view are separate shapes: nothing passes from one to another unless it is named. */
import { expect, test } from 'vitest';
import { findGame } from '../catalog.ts';
import { Pub } from '../testing/pub.ts';
import { checkpointOf, restoreRoom } from './checkpoint.ts';
import { NO_NOTES } from './state.ts';
import { redactEvents, viewRoom } from './view.ts';

function busyRoom() {
  const pub = new Pub({ options: { start: 101 } }).seat('Ann', 'Bo').arrive('Cy', 'Di');
  for (const command of [
    { type: 'add-bot' },
    { type: 'start' },
    { type: 'resign' },
    { type: 'chat', text: 'hi' },
    { type: 'set-timer', turnSeconds: 60 },
    { type: 'mute', person: 'Cy', muted: true },
    { type: 'remove', person: 'Di' },
    { type: 'lock', locked: true },
    { type: 'list', listed: true },
    { type: 'offer-handover', key: 'k'.repeat(22) },
  ]) {
    pub.do('Ann', command);
  }
  return pub.do('Bo', { type: 'resign' }).arrive('Ed').do('Ed', { type: 'claim', seatId: 3 });
}

test('a field added to the state reaches neither the wire nor the store', () => {
  const { room } = busyRoom();
  const taint = (value) => ({ ...value, added: 'unannounced' });
  const seats = room.seats.map(taint);
  const grown = taint({ ...room, seats, regulars: room.regulars.map(taint), match: taint({ ...room.match, seats }) });
  expect(viewRoom(grown, [0], findGame)).toEqual(viewRoom(room, [0], findGame));
  expect(checkpointOf(grown)).toEqual(checkpointOf(room));
});

test('an event that is not declared public is not sent', () => {
  expect(redactEvents(busyRoom().room, [{ type: 'room.from-a-newer-node' }], [0], findGame)).toEqual([]);
});

test('a checkpoint restores the whole room but its game', () => {
  const { room } = busyRoom();
  expect(restoreRoom(JSON.parse(JSON.stringify(checkpointOf(room))))).toEqual({
    ...room,
    phase: 'lobby',
    match: null,
    matchNotes: NO_NOTES,
  });
});

test('a newer or a damaged checkpoint is not guessed at', () => {
  const checkpoint = checkpointOf(busyRoom().room);
  expect(() => restoreRoom({ ...checkpoint, version: 99 })).toThrow('newer');
  expect(() => restoreRoom({ ...checkpoint, room: { ...checkpoint.room, seats: 7 } })).toThrow('Array');
});
