import { MAZES, type MazeOptions, MODES, type Mode } from '@taproom/rules/maze';
import type { ReactNode } from 'react';
import { Choice } from '../../ui/choice.tsx';
import type { OptionsProps } from '../game-module.ts';
import { MODE_NOTES } from './commentary.ts';

/** A game's settings, in the lobby. */
export function OptionsForm({ options, onChange }: OptionsProps<MazeOptions>): ReactNode {
  return (
    <div className="stack">
      <Choice<Mode>
        label="Mode"
        value={options.mode}
        choices={MODES.map((value) => ({ value, ...MODE_NOTES[value] }))}
        onChange={onChange && ((mode) => onChange({ mode }))}
      />
      <Choice<number>
        label="First maze"
        value={options.maze}
        choices={MAZES.map(({ name }, value) => ({ value, label: name }))}
        onChange={onChange && ((maze) => onChange({ maze }))}
      />
    </div>
  );
}
