/** Rooms of two that throw at a steady rate. They have a process of their own, so that the noise's own work is not measured. */
import { setTimeout as delay } from 'node:timers/promises';
import { openMany, type Table } from '../load/table.ts';
import { openTaproomTable } from '../load/taproom-table.ts';

/** They throw by turns, so that a move is due every 25 ms and each room still plays at a person's quickest. */
const ROOMS = 8;
const MOVE_EVERY_MS = 200;
const WARM_UP_MOVES = 10;

const tables = await openMany(ROOMS, async () => {
  const table = await openTaproomTable({ url: process.argv[2] ?? '' }, 0);
  for (let move = 0; move < WARM_UP_MOVES; move++) await table.throwDart();
  return table;
});

let stopAt = Number.POSITIVE_INFINITY;
process.once('message', () => {
  stopAt = performance.now();
});
process.once('disconnect', () => process.exit());
process.send?.('ready');

/** A delay counts from when the move was due, so a stall can't hide by holding up the moves behind it. */
async function delaysAt(table: Table, index: number): Promise<number[]> {
  const delays: number[] = [];
  for (let due = performance.now() + (index * MOVE_EVERY_MS) / ROOMS; due < stopAt; due += MOVE_EVERY_MS) {
    while (performance.now() < due) await delay(due - performance.now());
    await table.throwDart();
    delays.push(performance.now() - due);
  }
  return delays;
}

process.send?.((await Promise.all(tables.map(delaysAt))).flat());
