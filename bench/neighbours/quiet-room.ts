/** A room of two that throws at a steady rate. It has a process of its own, so that the noise's own work is not measured. */
import { setTimeout as delay } from 'node:timers/promises';
import { openTaproomTable } from '../load/taproom-table.ts';

const MOVE_EVERY_MS = 25;
const WARM_UP_MOVES = 50;

const table = await openTaproomTable(process.argv[2] ?? '', 0);
for (let move = 0; move < WARM_UP_MOVES; move++) await table.throwDart();

let stopAt = Number.POSITIVE_INFINITY;
process.once('message', () => {
  stopAt = performance.now();
});
process.once('disconnect', () => process.exit());
process.send?.('ready');

// A delay counts from when the move was due, so a stall can't hide by holding up the moves behind it.
const delays: number[] = [];
for (let due = performance.now(); due < stopAt; due += MOVE_EVERY_MS) {
  while (performance.now() < due) await delay(due - performance.now());
  await table.throwDart();
  delays.push(performance.now() - due);
}
process.send?.(delays);
