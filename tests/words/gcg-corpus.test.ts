import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { decodeText, isRoomEvent } from '../../packages/rules/src/index.ts';
import { playOut } from '../../packages/rules/src/testing/bot-game.ts';
import { readGcg, words } from '../../packages/rules/src/words/index.ts';

const corpus = process.env.TAPROOM_CORPUS;
const read = (file) => decodeText(readFileSync(join(corpus, 'gcg', file)));
const manifest = corpus ? JSON.parse(read('manifest.json')) : { games: [], misscored: [] };
const scores = (state) => words.standing(state).scores;

function expectRoundTrip(record, expected) {
  const exported = words.notation.write(record);
  const again = readGcg(exported).value;
  expect([scores(again.state), again.warnings, words.notation.write(again.record)]).toEqual([expected, [], exported]);
  return again.state;
}

describe.skipIf(!corpus)('recorded games', () => {
  test('all 56 replay to their final scores with no warning, and export', () => {
    expect(manifest.games).toHaveLength(56);
    for (const { file, finalScores, finished } of manifest.games) {
      const { state, warnings, record } = readGcg(read(file)).value;
      expect([scores(state), warnings, state.winners !== null], file).toEqual([
        Object.values(finalScores),
        [],
        finished,
      ]);
      expectRoundTrip(record, scores(state));
    }
  });

  test('the misscored one warns at line 19', () => {
    expect(readGcg(read(manifest.misscored[0].file)).value.warnings).toEqual([
      { line: 19, message: expect.stringMatching(/113.*115/) },
    ]);
  });
});

test.each([1, 2, 3, 4])('a game of %i played here exports, and imports unchanged', (players) => {
  const { room, entries } = playOut('words', players, players);
  const events = entries.flatMap((entry) => entry.events).filter((event) => !isRoomEvent(event));
  const state = expectRoundTrip({ ...room, players: room.seats, events }, room.match.standing.scores);
  expect([state.board, state.winners]).toEqual([room.match.state.board, room.match.state.winners]);
});
