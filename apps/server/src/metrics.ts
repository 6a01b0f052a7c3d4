import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

/** What `/metrics` reports. */
export class Metrics {
  readonly registry = new Registry();
  readonly rooms = new Gauge({ name: 'taproom_rooms', help: 'Rooms in memory', registers: [this.registry] });
  readonly sockets = new Gauge({ name: 'taproom_sockets', help: 'Connected sockets', registers: [this.registry] });
  readonly entries = new Counter({
    name: 'taproom_entries_total',
    help: 'Log entries stored',
    registers: [this.registry],
  });
  readonly conflicts = new Counter({
    name: 'taproom_conflicts_total',
    help: 'Appends that found the log had moved on',
    registers: [this.registry],
  });
  readonly refusals = new Counter({
    name: 'taproom_refusals_total',
    help: 'Socket messages refused',
    labelNames: ['code'],
    registers: [this.registry],
  });
  readonly thoughts = new Counter({
    name: 'taproom_bot_thoughts_total',
    help: 'Positions that a bot was given to think about',
    labelNames: ['outcome'],
    registers: [this.registry],
  });
  readonly dropped = new Counter({
    name: 'taproom_dropped_sockets_total',
    help: 'Sockets dropped because they had stopped reading',
    registers: [this.registry],
  });
  readonly storing = new Gauge({
    name: 'taproom_store_up',
    help: '1 while the store answers',
    registers: [this.registry],
  });
  readonly appendSeconds = new Histogram({
    name: 'taproom_append_seconds',
    help: 'The time to store an entry',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1],
    registers: [this.registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }
}
