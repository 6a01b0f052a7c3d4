import { MISSES_TO_RESIGN, type Pace } from '@taproom/rules';
import type { ReactNode } from 'react';
import { Choice } from '../ui/choice.tsx';
import { spanInWords } from '../ui/dates.ts';
import { useSession } from './session.ts';

const HOUR = 3600;
const DAY = 24 * HOUR;

const PACES = [
  { value: 'live', label: 'Live' },
  { value: 'days', label: 'Over days', hint: 'Take your turn when you like, and be told when it comes.' },
] as const;

const TIMERS = {
  live: { usual: [30, 60, 120, 300], initial: null, none: 'Off', hint: 'When time runs out, the turn passes.' },
  days: {
    usual: [4 * HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY],
    initial: 3 * DAY,
    none: 'No limit',
    hint: `When time runs out, the turn passes. ${MISSES_TO_RESIGN} in a row resign.`,
  },
} as const;

/** The room's pace and its turn timer, which the host can change at any time. */
export function TurnTimer(): ReactNode {
  const { room, module, isHost, act } = useSession();
  if (!module.rules.timeOut) return null;
  const { usual, none, hint } = TIMERS[room.pace];
  const offered = [...new Set([...usual, room.turnSeconds ?? usual[0]])].sort((a, b) => a - b);
  const choices = offered.map((seconds) => ({ value: seconds, label: spanInWords(seconds), hint }));
  const setPace = (pace: Pace): void => {
    // The timer goes first, so that a live one never runs with nobody there.
    void act({ type: 'set-timer', turnSeconds: TIMERS[pace].initial });
    void act({ type: 'set-pace', pace });
  };
  return (
    <>
      <Choice<Pace> label="Pace" value={room.pace} choices={PACES} onChange={isHost ? setPace : null} />
      <Choice<number | null>
        label="Turn timer"
        value={room.turnSeconds}
        choices={[{ value: null, label: none }, ...choices]}
        onChange={isHost ? (turnSeconds) => act({ type: 'set-timer', turnSeconds }) : null}
      />
    </>
  );
}
