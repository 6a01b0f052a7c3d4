/** A saved game's events, packed into columns of small numbers: about a seventh of their size as objects. */
import * as v from 'valibot';
import { check } from '../check.ts';
import { accept, type Result, refuse } from '../result.ts';
import type { MazeEvent } from './schemas.ts';
import { DIRECTIONS } from './sim/index.ts';

const numbers = v.array(v.number());

const columnsSchema = v.object({
  /** A letter for each event: `a` an advance, `s` a steer, `o` any other. */
  order: v.pipe(v.string(), v.regex(/^[aso]*$/, 'Expected the letters a, s and o.')),
  /** For each advance and steer, its tick less that of the advance before it. */
  ticks: numbers,
  checks: numbers,
  /** Four times the seat, plus the direction's place in up, left, down, right. */
  steers: numbers,
  others: v.array(v.unknown()),
});

/** The file's form of a game's events. */
export function pack(events: readonly MazeEvent[]): v.InferOutput<typeof columnsSchema> {
  const columns: v.InferOutput<typeof columnsSchema> = { order: '', ticks: [], checks: [], steers: [], others: [] };
  let confirmed = 0;
  for (const event of events) {
    if (event.type === 'advance') {
      columns.order += 'a';
      columns.ticks.push(event.tick - confirmed);
      columns.checks.push(event.check);
      confirmed = event.tick;
    } else if (event.type === 'steer') {
      columns.order += 's';
      columns.ticks.push(event.tick - confirmed);
      columns.steers.push(event.seat * DIRECTIONS.length + DIRECTIONS.indexOf(event.direction));
    } else {
      columns.order += 'o';
      columns.others.push(event);
    }
  }
  return columns;
}

/** The events in a file, as yet unchecked. */
export function unpack(packed: unknown): Result<unknown[]> {
  const columns = check(columnsSchema, packed, 'file.events');
  if (!columns.ok) return columns;
  const { order, ...lists } = columns.value;
  const [ticks, checks, steers, others] = [
    lists.ticks.values(),
    lists.checks.values(),
    lists.steers.values(),
    lists.others.values(),
  ];
  const take = (column: Iterator<number>): number => column.next().value ?? Number.NaN;
  let confirmed = 0;
  const events = [...order].map((kind) => {
    if (kind === 'o') return others.next().value;
    const tick = confirmed + take(ticks);
    if (kind === 'a') {
      confirmed = tick;
      return { type: 'advance', tick, check: take(checks) };
    }
    const steer = take(steers);
    return {
      type: 'steer',
      seat: Math.floor(steer / DIRECTIONS.length),
      direction: DIRECTIONS[steer % DIRECTIONS.length],
      tick,
    };
  });
  const isSpent = [ticks, checks, steers, others].every((column) => column.next().done);
  return isSpent ? accept(events) : refuse('invalid', 'Its columns differ in length.');
}
