import type { SimulationSpec } from '@taproom/rules/darts';
import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { TopBar, useTitle } from '../../../../ui/page.tsx';
import { NamesTogether } from '../../../../ui/player-name.tsx';
import { STRATEGY_NOTES } from './draft.ts';
import { FinishPlots } from './finish-plots.tsx';
import { FirstLeg } from './first-leg.tsx';
import { SetupForm } from './setup-form.tsx';
import styles from './simulator.module.css';
import { Standings } from './standings.tsx';
import { type Run, useSimulation } from './use-simulation.ts';

function statusOf({ settings, status, progress }: Run): string {
  const total = `${settings.legs.toLocaleString('en')} ${settings.legs === 1 ? 'leg' : 'legs'}`;
  const played = `${(progress?.result.legs ?? 0).toLocaleString('en')} of ${total}`;
  if (status === 'failed') return 'The simulator stopped. Check your connection, and run it again.';
  if (status === 'cancelled') return `Cancelled after ${played}`;
  if (status === 'done') return `Played ${total}`;
  return progress ? played : 'Working out the aims…';
}

function Strategies(): ReactNode {
  return (
    <section className={styles.idle}>
      <h2>Three ways to play</h2>
      <dl>
        {Object.values(STRATEGY_NOTES).map(({ label, note }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{note}</dd>
          </div>
        ))}
      </dl>
      <p className="hint">
        The scatter (± mm) is how far darts stray from the aim: about two in three land within that many mm of it, left
        to right.
      </p>
    </section>
  );
}

function Outcome({ run, onCancel }: { readonly run: Run; onCancel(): void }): ReactNode {
  const { settings, status, progress } = run;
  const isRunning = status === 'running';
  const names = settings.players.map(({ name }) => name);
  return (
    <NamesTogether value={names}>
      <section className="card stack" aria-label="Results">
        <div className={styles.spread}>
          <p role="status" aria-busy={isRunning} className={status === 'failed' ? 'refusal' : 'hint'}>
            {statusOf(run)}
          </p>
          {isRunning && (
            <button type="button" className="button small" onClick={onCancel}>
              Cancel
            </button>
          )}
        </div>
        {isRunning && (
          <progress
            className={styles.progress}
            aria-label="Legs played"
            max={settings.legs}
            value={progress?.result.legs ?? 0}
          />
        )}
        {progress && <Standings settings={settings} result={progress.result} />}
      </section>
      {progress && <FinishPlots result={progress.result} />}
      {progress && <FirstLeg {...progress.firstLeg} names={names} />}
    </NamesTogether>
  );
}

/** Plays any number of legs between made-up players, with no room. */
export default function SimulatorPage(): ReactNode {
  useTitle('Darts simulator');
  const { run, start, cancel } = useSimulation();
  const outcome = useRef<HTMLDivElement>(null);
  const begin = (settings: SimulationSpec): void => {
    flushSync(() => start(settings));
    // On a phone the results are below the form.
    outcome.current?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <>
      <TopBar />
      <main className={styles.page}>
        <header className="stack">
          <h1>Darts simulator</h1>
          <p className="hint">Who would win? Legs of 501, double out, each opened by nearest the bull.</p>
        </header>
        <SetupForm onRun={begin} />
        <div ref={outcome} className={`stack ${styles.outcome}`}>
          {run ? <Outcome run={run} onCancel={cancel} /> : <Strategies />}
        </div>
      </main>
    </>
  );
}
