/** What the parts of the scale benchmark share. */
import { type Cost, figure, quantile } from '../measure.ts';
import type { MeasuredServer } from '../servers.ts';
import { leave, openMany, type Table } from '../table.ts';
import { openTaproomTable } from '../taproom-table.ts';

/** A row of a printed table. */
export type Row = Record<string, string>;

/** One measurement, made on a fresh server for each store. */
export interface Part {
  readonly title: string;
  /** A command to run the server under. */
  readonly wrapper?: readonly string[];
  /** It mostly waits, and measures no time, so the stores can run at once. */
  readonly isPatient?: true;
  run(server: MeasuredServer): Promise<Row[]>;
}

/** How one build did: the figure that is compared, and a row to print. */
export interface Outcome {
  readonly score: number;
  readonly row: Row;
}

/** A measurement that is made of each build in turn, and judged by our own client's score over the release's. */
export interface Contest extends Pick<Part, 'title' | 'wrapper'> {
  readonly goal: { readonly description: string; isMet(ratio: number): boolean };
  run(server: MeasuredServer): Promise<Outcome>;
}

interface Crowd {
  readonly rooms: number;
  readonly spectators: number;
  readonly options?: object;
}

/** Opens rooms of darts, does some work in them, and leaves. */
export async function atTables<Result>(
  server: MeasuredServer,
  { rooms, spectators, options }: Crowd,
  work: (tables: Table[]) => Promise<Result>,
): Promise<Result> {
  const tables = await openMany(rooms, () => openTaproomTable(server, spectators, options));
  try {
    return await work(tables);
  } finally {
    leave(tables);
  }
}

/** Bytes, in MB. */
export function megabytes(bytes: number): string {
  return figure(bytes / 1e6, 1);
}

/** The columns for some delays. */
export function delayColumns(delays: readonly number[]): Row {
  const at = (share: number): string => figure(quantile(delays, share), 1);
  return { 'p50 ms': at(0.5), 'p99 ms': at(0.99), 'worst ms': at(1) };
}

/** The columns for the share of one core that the server, and its Redis, used. */
export function cpuColumns({ cpu, redisCpu, seconds }: Cost): Row {
  const share = (micros: number): string => `${figure(micros / seconds / 1e4)}%`;
  return { CPU: share(cpu), "Redis's CPU": redisCpu > 0 ? share(redisCpu) : '' };
}
