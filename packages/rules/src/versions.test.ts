import { expect, test } from 'vitest';
import { darts } from './darts/index.ts';
import { stateAfter } from './record.ts';
import { loggedGame } from './room/logged-game.ts';
import { applyEntry } from './room/server-fold.ts';
import { NEWER_VERSION, parseSavedGame, readRecord, writeSavedGame } from './saved-game.ts';
import { Pub } from './testing/pub.ts';
import { catalogOf, gameOf } from './versions.ts';

/** Darts in which every dart counts as a single 1, which no game begun under version 1 could survive. */
const ones = {
  ...darts,
  version: 2,
  evolve: (state, event) => darts.evolve(state, event.type === 'dart' ? { ...event, hit: 'S1' } : event),
};
const movedOn = catalogOf([darts, ones]);
const dart = (target) => ({ type: 'move', move: { type: 'throw', target } });

function begunUnderVersion1() {
  const pub = new Pub({ options: { start: 101, order: 'seats', throws: 'perfect' }, catalog: catalogOf([darts]) });
  pub.seat('Ann').do('Ann', { type: 'start' }).do('Ann', dart('T17'));
  pub.catalog = movedOn;
  return pub;
}

test('a game finishes under the rules that it began with, and the next gets the latest', () => {
  const pub = begunUnderVersion1().do('Ann', dart('bull'));
  expect(pub.room).toMatchObject({ phase: 'finished', match: { rules: 1, standing: { scores: [0] } } });
  pub.do('Ann', { type: 'start' }).do('Ann', dart('T17'));
  expect(pub.room.match).toMatchObject({ rules: 2, standing: { scores: [100] } });
  expect(pub.entries.reduce((room, entry) => applyEntry(room, entry, movedOn), pub.opened)).toEqual(pub.room);
});

test('a saved game replays under its own rules, and no others', () => {
  const pub = begunUnderVersion1().do('Ann', dart('bull'));
  const { started, events } = loggedGame(
    pub.room.match,
    pub.entries.flatMap((entry) => entry.events),
  );
  const file = parseSavedGame(writeSavedGame(darts, started, events, 0)).value;
  const record = readRecord(file, movedOn(file.game, file.rules)).value;
  expect(darts.standing(stateAfter(gameOf(record, movedOn), record)).scores).toEqual([0]);
  expect([readRecord(file, ones), movedOn('darts', 3)]).toEqual([NEWER_VERSION, undefined]);
});
