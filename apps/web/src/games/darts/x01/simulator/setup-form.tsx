import type { SimulationSpec } from '@taproom/rules/darts';
import { simulationSchema } from '@taproom/rules/darts';
import { type ReactNode, useState } from 'react';
import * as v from 'valibot';
import { keep, recall } from '../../../../device/storage.ts';
import { Icon } from '../../../../ui/icon.tsx';
import { type Draft, describe, draftSchema, FIRST_DRAFT, settingsOf, withPlayer } from './draft.ts';
import { PlayerFields } from './player-fields.tsx';
import styles from './simulator.module.css';

const STORAGE_KEY = 'darts.simulator';
const COUNTS = [
  ['legs', 'Legs'],
  ['seed', 'Seed'],
] as const;

/** Who plays, and for how long. The browser keeps it as it is typed. */
export function SetupForm({ onRun }: { onRun(settings: SimulationSpec): void }): ReactNode {
  const [draft, showDraft] = useState(() => recall(STORAGE_KEY, draftSchema) ?? FIRST_DRAFT);
  const [refusal, setRefusal] = useState<string | null>(null);
  const { players } = draft;
  const setDraft = (next: Draft): void => {
    keep(STORAGE_KEY, next);
    showDraft(next);
  };
  const submit = (event: { preventDefault(): void }): void => {
    event.preventDefault();
    const checked = v.safeParse(simulationSchema, settingsOf(draft));
    if (checked.success) onRun(checked.output);
    setRefusal(checked.success ? null : describe(checked.issues[0]));
  };
  return (
    <form className="card stack" onSubmit={submit}>
      {players.map((player, seat) => (
        <PlayerFields
          key={player.key}
          seat={seat}
          player={player}
          onChange={(patch) => setDraft({ ...draft, players: players.with(seat, { ...player, ...patch }) })}
          onRemove={players.length > 1 ? () => setDraft({ ...draft, players: players.toSpliced(seat, 1) }) : null}
        />
      ))}
      <button type="button" className="button" onClick={() => setDraft(withPlayer(draft))}>
        <Icon name="plus" /> Add a player
      </button>
      <div className={styles.fields}>
        {COUNTS.map(([field, label]) => (
          <label key={field}>
            {label}
            <input
              className="input"
              type="number"
              required
              value={draft[field]}
              onChange={({ target }) => setDraft({ ...draft, [field]: target.value })}
            />
          </label>
        ))}
      </div>
      <p className="hint">The same seed throws the same darts.</p>
      {refusal && (
        <p className="refusal" role="alert">
          {refusal}
        </p>
      )}
      <button type="submit" className="button primary">
        <Icon name="play" /> Run
      </button>
    </form>
  );
}
