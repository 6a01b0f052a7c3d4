import { expect, test, vi } from 'vitest';
import { RoomMirror } from './room-mirror.ts';
import { counting, entry, loadCounting, lobby, playing } from './testing/rooms.ts';

const ADD = { type: 'add' };

function mirrorOf(view, load = loadCounting) {
  const [loadGame, onLost, shown] = [vi.fn(load), vi.fn(), []];
  const onRoom = (room, game) => shown.push({ seq: room.seq, rules: game?.version, total: room.match?.state });
  const mirror = new RoomMirror(loadGame, { onRoom, onLost });
  mirror.replace(view);
  return { mirror, loadGame, onLost, shown, caughtUp: () => new Promise((resolve) => mirror.afterwards(resolve)) };
}

test('folds each entry once, and ignores those that it has', async () => {
  const { mirror, shown, onLost, caughtUp } = mirrorOf(playing(5, 1));
  for (const seq of [4, 5, 6, 6, 7]) mirror.apply(entry(seq, ADD));
  await caughtUp();
  expect(shown.map(({ seq, total }) => `${seq}: ${total}`)).toEqual(['5: 0', '6: 1', '7: 2']);
  expect(onLost).not.toHaveBeenCalled();
});

test('reports a gap without folding past it, and goes on from a fresh view, even an earlier one', async () => {
  const { mirror, shown, onLost, caughtUp } = mirrorOf(playing(5, 1));
  mirror.apply(entry(7, ADD));
  mirror.replace(playing(3, 1));
  mirror.apply(entry(4, ADD));
  await caughtUp();
  expect(onLost).toHaveBeenCalledOnce();
  expect(shown.map(({ seq }) => seq)).toEqual([5, 3, 4]);
});

test("loads an old game's own version of the rules, and the next game's when it starts", async () => {
  const { mirror, shown, loadGame, caughtUp } = mirrorOf(playing(5, 1));
  const players = [{ name: 'Ann', bot: null, options: {} }];
  const started = { type: 'room.started', id: 'next', game: 'counting', rules: 2, options: {}, seats: [1], players };
  for (const [index, event] of [ADD, started, ADD].entries()) mirror.apply(entry(6 + index, event));
  await caughtUp();
  expect(loadGame.mock.calls.map(([, version]) => version)).toEqual([1, 2]);
  expect([shown[1], shown[3]]).toEqual([
    { seq: 6, rules: 1, total: 1 },
    { seq: 8, rules: 2, total: 2 },
  ]);
});

test('does not use the latest rules, which a lobby loaded, for an old game', async () => {
  const { mirror, shown, caughtUp } = mirrorOf(lobby(1));
  mirror.replace(playing(5, 1));
  mirror.apply(entry(6, ADD));
  await caughtUp();
  expect(shown.at(-1)).toEqual({ seq: 6, rules: 1, total: 1 });
});

test('holds messages in order while rules load, and loads them once', async () => {
  let finishLoading: (game: object) => void;
  const loading = new Promise((resolve) => {
    finishLoading = resolve;
  });
  const { mirror, shown, loadGame, caughtUp } = mirrorOf(playing(5, 1), () => loading);
  mirror.apply(entry(6, ADD));
  mirror.afterwards(() => shown.push({ seq: 'between' }));
  mirror.replace(playing(9, 1));
  expect(shown).toEqual([]);
  finishLoading(counting(1));
  await caughtUp();
  expect(shown.map(({ seq }) => seq)).toEqual([5, 6, 'between', 9]);
  expect(loadGame).toHaveBeenCalledOnce();
});

test('rules that fail to load are tried again with the next view', async () => {
  const load = vi.fn(loadCounting).mockRejectedValueOnce(new Error('offline'));
  const { mirror, shown, onLost, caughtUp } = mirrorOf(playing(5, 1), load);
  mirror.apply(entry(6, ADD));
  mirror.replace(playing(6, 1));
  await caughtUp();
  expect(onLost).toHaveBeenCalledOnce();
  expect(shown).toEqual([{ seq: 6, rules: 1, total: 0 }]);
});
