import {
  type SimulatedBullOff,
  type SimulatedDart,
  Simulation,
  type SimulationResult,
  type SimulationSpec,
} from '@taproom/rules/darts';
import { expose } from 'comlink';

const REPORT_EVERY_MS = 150;
const BATCH_LEGS = 20;

/** One leg in full. */
export interface LegLog {
  readonly darts: readonly SimulatedDart[];
  readonly bullOffs: readonly SimulatedBullOff[];
}

/** The totals so far, and one leg in full. */
export interface Progress {
  readonly result: SimulationResult;
  readonly firstLeg: LegLog;
}

const simulator = {
  async simulate(spec: SimulationSpec, report: (progress: Progress) => unknown): Promise<Progress> {
    const simulation = new Simulation(spec);
    const darts: SimulatedDart[] = [];
    const bullOffs: SimulatedBullOff[] = [];
    simulation.run(
      1,
      (dart) => darts.push(dart),
      (bullOff) => bullOffs.push(bullOff),
    );
    for (;;) {
      const until = performance.now() + REPORT_EVERY_MS;
      while (!simulation.done && performance.now() < until) simulation.run(BATCH_LEGS);
      const progress = { result: simulation.result(), firstLeg: { darts, bullOffs } };
      if (simulation.done) return progress;
      // Waiting for the page keeps reports from piling up on a slow one.
      await report(progress);
    }
  },
};

/** What the worker answers. */
export type Simulator = typeof simulator;

expose(simulator);
