import { expect, test } from 'vitest';
import { RoomPresence } from './room-presence.ts';

const ROOM = { seats: [], bench: [], claims: [], regulars: [], host: 'ann', chalker: null };
const newPresence = () => new RoomPresence({ read: () => ({ now: 0 }) });

test('every node knows of a big screen, even in the browser of someone who is here', () => {
  const [near, far] = [newPresence(), newPresence()];
  const person = { id: 'ann', name: 'Ann' };
  const screen = { person, spectatesOnly: true };
  const lists = () => {
    far.setRemote([near.record()]);
    return [near.list(ROOM), far.list(ROOM)];
  };
  const without = { visitors: [{ ...person, status: 'here' }], spectators: 1 };
  near.set({ person });
  near.set(screen);
  expect(lists()).toEqual(Array(2).fill({ ...without, hasScreen: true }));
  near.delete(screen);
  expect(lists()).toEqual([without, without]);
});
