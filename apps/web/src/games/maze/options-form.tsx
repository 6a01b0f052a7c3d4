import { type MazeOptions, MODES, type Mode } from '@taproom/rules/maze';
import type { ReactNode } from 'react';
import { Choice } from '../../ui/choice.tsx';
import type { OptionsProps, Phrases } from '../game-module.ts';
import { MODE_NOTES } from './commentary.ts';
import { firstMazeName, MazeChooser } from './maze-chooser.tsx';

const SPEEDS = [
  { value: false, label: 'Normal' },
  { value: true, label: 'Gentle', hint: 'Slower, for children and beginners. It has its own high scores.' },
];

/** A game's settings, in the lobby. */
export function OptionsForm({ options, onChange }: OptionsProps<MazeOptions>): ReactNode {
  // A friend's run can be raced only on its own terms.
  const change = (patch: Partial<MazeOptions>): void => onChange({ ...patch, rival: null });
  return (
    <div className="stack">
      <Choice<Mode>
        label="Mode"
        value={options.mode}
        choices={MODES.map((value) => ({ value, ...MODE_NOTES[value] }))}
        onChange={(mode) => change({ mode })}
      />
      <MazeChooser options={options} onChange={change} />
      <Choice<boolean>
        label="Speed"
        value={options.gentle}
        choices={SPEEDS}
        onChange={(gentle) => change({ gentle })}
      />
    </div>
  );
}

/** Those settings in a line. */
export function describe(options: MazeOptions): Phrases {
  const { mode, gentle, rival } = options;
  return [MODE_NOTES[mode].label, firstMazeName(options), gentle && 'gentle', !!rival && "against a friend's shadow"];
}
