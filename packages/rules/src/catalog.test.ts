/** What must hold for every game. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findGame, GAMES } from './catalog.ts';
import { isLiveOnly } from './game.ts';
import { stateAfter } from './record.ts';
import { applyToView } from './room/evolve.ts';
import { loggedGame } from './room/logged-game.ts';
import { applyEntry } from './room/server-fold.ts';
import { redactEvents, viewRoom } from './room/view.ts';
import { parseSavedGame, readRecord, writeSavedGame } from './saved-game.ts';
import { playOut } from './testing/bot-game.ts';

const overWire = (value) => JSON.parse(JSON.stringify(value));

describe.each(GAMES)('$title', (game) => {
  const played = fc
    .tuple(fc.integer({ min: game.id === 'killer' ? 2 : 1, max: 4 }), fc.nat())
    .map(([players, seed]) => playOut(game.id, players, seed));

  test('for every viewer, folding redacted events gives the view of the fold', () => {
    fc.assert(
      fc.property(played, fc.subarray([0, 1, 2, 3]), (pub, seats) => {
        const viewer = seats.filter((seat) => seat < pub.room.seats.length);
        let truth = pub.opened;
        let seen = viewRoom(truth, viewer, findGame);
        for (const entry of pub.entries) {
          truth = applyEntry(truth, entry, findGame);
          const events = overWire(redactEvents(truth, entry.events, viewer, findGame));
          seen = overWire(applyToView(seen, { ...entry, events }, findGame));
          expect(seen).toEqual(viewRoom(truth, viewer, findGame));
        }
      }),
      { seed: 1, numRuns: 8, endOnFailure: true },
    );
  });

  test('its latest moves are numbered in order', () => {
    if (isLiveOnly(game)) return expect(game.latestMoves).toBeUndefined();
    const { state } = playOut(game.id, 2, 5).room.match;
    const moves = game.latestMoves(game.view(state, []), 6);
    expect(moves.map(({ number }) => number)).toEqual(
      [...new Set(moves.map(({ number }) => number))].sort((a, b) => a - b),
    );
    expect([moves.length, game.latestMoves(state, 1)]).toEqual([6, moves.slice(-1)]);
  });

  test('a finished game is saved, and opens with the same events and result', () => {
    fc.assert(
      fc.property(played, (pub) => {
        const all = pub.entries.flatMap((entry) => entry.events);
        const { started, events } = loggedGame(pub.room.match, all);
        const file = parseSavedGame(writeSavedGame(game, started, events, pub.now));
        const record = file.ok && readRecord(file.value, game);
        expect(record).toMatchObject({ ok: true, value: { events } });
        expect(game.result(stateAfter(game, record.value))).toEqual(pub.room.match.result);
      }),
      { seed: 2, numRuns: 8, endOnFailure: true },
    );
  });

  test('a file whose events are mixed up is refused, or else plays to a result', () => {
    const pub = playOut(game.id, 3, 4);
    const { started, events } = loggedGame(
      pub.room.match,
      pub.entries.flatMap((entry) => entry.events),
    );
    const index = fc.nat(Math.min(events.length, 60) - 1);
    const seat = fc.option(fc.nat(3), { nil: undefined });
    fc.assert(
      fc.property(index, index, fc.nat(2), seat, (at, from, dropped, otherSeat) => {
        const moved =
          'seat' in events[from] && otherSeat !== undefined ? { ...events[from], seat: otherSeat } : events[from];
        const mixed = events.toSpliced(at, dropped, game.realTime ? events[from] : moved);
        const record = readRecord(parseSavedGame(writeSavedGame(game, started, mixed, pub.now)).value, game);
        if (record.ok) expect(game.result(stateAfter(game, record.value)).seats).toHaveLength(started.players.length);
        else expect(record.error.message).toMatch(/damaged/);
      }),
      { seed: 3, numRuns: game.realTime ? 10 : 150, endOnFailure: true },
    );
  });
});
