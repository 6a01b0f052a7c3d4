/** The size of a saved ten-minute game of four, and the time to seek in it. */
import { Timeline } from '../apps/web/src/replay/timeline.ts';
import { parseSavedGame, readRecord, seededRandom, writeSavedGame } from '../packages/rules/src/index.ts';
import { dwellOf, maze } from '../packages/rules/src/maze/index.ts';
import { LENGTH_MS, options, players, playTenMinutes } from './load/long-maze.ts';
import { printTable, target } from './report.ts';

const random = seededRandom(1);
const events = playTenMinutes();

const text = writeSavedGame(
  maze,
  { id: 'bench', game: maze.id, rules: maze.version, options, players, time: 0 },
  events,
  LENGTH_MS,
);
const openedAt = performance.now();
const file = parseSavedGame(text);
const record = file.ok ? readRecord(file.value, maze) : file;
if (!record.ok) throw new Error(record.error.message);
const timeline = new Timeline({ rules: maze, dwell: dwellOf }, record.value);
const openMs = performance.now() - openedAt;

const seeks = Array.from({ length: 1000 }, () => {
  const start = performance.now();
  timeline.stateAt(Math.floor(random() * timeline.end));
  return performance.now() - start;
});
const slowest = Math.max(...seeks);
printTable(`A saved ten-minute game of four: ${events.length} events`, [
  {
    measure: 'File',
    value: `${Math.round(text.length / 1000)} kB`,
    target: target('under 300', text.length < 300_000),
  },
  { measure: 'Checked and opened in', value: `${Math.round(openMs)} ms`, target: '' },
  { measure: 'Slowest of 1,000 seeks', value: `${slowest.toFixed(1)} ms`, target: target('under 100', slowest < 100) },
]);
