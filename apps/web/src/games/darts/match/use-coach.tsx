import { aimLabel, type MatchState } from '@taproom/rules/darts';
import { type ReactNode, useMemo, useState } from 'react';
import * as v from 'valibot';
import { keep, recall } from '../../../device/storage.ts';
import { Icon } from '../../../ui/icon.tsx';
import { nameOf } from '../../../ui/names.ts';
import type { Question } from '../analyst/ask.ts';
import { useAnswer } from '../analyst/use-answer.ts';
import type { Advice } from '../analyst/worker.ts';
import { svgPoint } from '../board/board-shapes.ts';
import styles from './coach.module.css';
import type { Looked } from './look.ts';

const STORAGE_KEY = 'darts.coach';
/** From a fair aim to the best. Blue is the one hue that the board doesn't use. */
const BAND_COLOURS = ['#2f5bff', '#1c96ff', '#22ccff', '#9ff6ff'];

function HeatMap({ advice }: { readonly advice: Advice }): ReactNode {
  return (
    <g className={styles.heat} data-testid="heat-map">
      {BAND_COLOURS.map((colour, band) => (
        <path key={colour} className={styles.band} d={advice.bands[band]} fill={colour} stroke={colour} />
      ))}
      <g transform={`translate(${svgPoint(advice.aim)})`} fill="none">
        <circle r={6} stroke="#000" strokeWidth={4} />
        <circle r={6} stroke="#fff" strokeWidth={2} />
        <circle r={1.6} fill="#fff" stroke="#000" strokeWidth={0.8} />
      </g>
    </g>
  );
}

/** The coach's switch and, once it is on, a line of advice and a heat map while `seat` has a dart to throw in a leg. */
export function useCoach<State extends MatchState>(
  { look, state, players }: Looked<State>,
  seat: number | null,
): Record<'toggle' | 'note' | 'overlay', ReactNode> | null {
  const [isOn, setOn] = useState(() => recall(STORAGE_KEY, v.boolean()) ?? false);
  // One string, so that a new list of the same players asks nothing again. A name has no line break.
  const names = players.map((_, other) => nameOf(players, other)).join('\n');
  const question = useMemo<Question<Advice | null> | null>(
    () =>
      isOn && seat !== null && state.phase === 'leg' ? (look.askCoach?.(state, seat, names.split('\n')) ?? null) : null,
    [isOn, look, state, seat, names],
  );
  const { answer: advice, hasFailed } = useAnswer(question);
  const flip = (): void => {
    keep(STORAGE_KEY, !isOn);
    setOn(!isOn);
  };
  const toggle = (
    <button
      type="button"
      className={`button small ${styles.toggle}`}
      title="Shows where to aim at your skill: the brighter the blue, the better"
      aria-pressed={isOn}
      onClick={flip}
    >
      <Icon name="hint" />
      Coach
      {advice && <b aria-hidden>{aimLabel(advice.aim)}</b>}
      {hasFailed && <span aria-hidden>offline</span>}
    </button>
  );
  const note = isOn && (
    <p className={styles.note} aria-live="polite">
      {advice && (
        <>
          <span className="visually-hidden">The coach says: </span>
          {advice.words}
        </>
      )}
      {hasFailed && 'The coach could not be loaded.'}
    </p>
  );
  return look.askCoach ? { toggle, note, overlay: advice && <HeatMap advice={advice} /> } : null;
}
