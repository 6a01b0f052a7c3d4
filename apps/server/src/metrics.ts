import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';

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

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }
}
