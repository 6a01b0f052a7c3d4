import type { SimulationSpec } from '@taproom/rules/darts';
import { proxy, wrap } from 'comlink';
import { useEffect, useState } from 'react';
import type { Progress, Simulator } from './worker.ts';

/** A run as it stands. `progress` is null while the strategies are being worked out. */
export interface Run {
  readonly settings: SimulationSpec;
  readonly status: 'running' | 'done' | 'cancelled' | 'failed';
  readonly progress: Progress | null;
}

/** Runs simulations, each in a worker of its own, so that cancelling stops one at once whatever it is doing. */
export function useSimulation(): { run: Run | null; start(settings: SimulationSpec): void; cancel(): void } {
  const [run, setRun] = useState<Run | null>(null);
  const running = run?.status === 'running' ? run.settings : null;
  useEffect(() => {
    if (!running) return;
    const update = (patch: Partial<Run>): void =>
      setRun((now) => (now?.settings === running && now.status === 'running' ? { ...now, ...patch } : now));
    const fail = (): void => update({ status: 'failed' });
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', fail);
    wrap<Simulator>(worker)
      .simulate(
        running,
        proxy((progress) => update({ progress })),
      )
      .then((progress) => update({ progress, status: 'done' }), fail);
    return () => worker.terminate();
  }, [running]);
  return {
    run,
    start: (settings) => setRun({ settings, status: 'running', progress: null }),
    cancel: () => setRun((now) => (now?.status === 'running' ? { ...now, status: 'cancelled' } : now)),
  };
}
