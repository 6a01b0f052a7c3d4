import { expect, test } from 'vitest';
import { SoundedCues } from './cues.ts';

const cue = (kind, tick, points = 0) => ({ kind, tick, points, seat: 0, x: 0, y: 0 });

function listening() {
  const ledger = new SoundedCues();
  ledger.fresh({ tick: 99, cues: [] }, 90);
  return (tick, confirmed, ...cues) => ledger.fresh({ tick, cues }, confirmed);
}

test('a cue sounds once, though a correction drops it and brings it back later', () => {
  const hear = listening();
  expect(hear(100, 90, cue('ghost', 100, 200))).toHaveLength(1);
  expect(hear(101, 96)).toEqual([]);
  expect(hear(104, 96, cue('ghost', 104, 200))).toEqual([]);
  expect(hear(106, 96, cue('ghost', 104, 200), cue('ghost', 106, 400))).toEqual([cue('ghost', 106, 400)]);
});

test('a lost life waits for the server', () => {
  const hear = listening();
  expect(hear(100, 96, cue('caught', 100))).toEqual([]);
  expect(hear(108, 102, cue('caught', 100))).toEqual([cue('caught', 100)]);
});

test('joining or seeking sounds nothing from before', () => {
  const hear = listening();
  expect(hear(900, 900, cue('power', 890))).toEqual([]);
  expect(hear(901, 901, cue('power', 890))).toEqual([]);
});
