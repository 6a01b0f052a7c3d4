import type { ReactNode } from 'react';
import { Choice } from '../ui/choice.tsx';
import { useSession } from './session.ts';

const USUAL_SECONDS = [30, 60, 120, 300];

/** The room's turn timer, which the host can change at any time. */
export function TurnTimer(): ReactNode {
  const { room, module, isHost, act } = useSession();
  if (!module.rules.timeOut) return null;
  const offered = [...new Set([...USUAL_SECONDS, room.turnSeconds ?? 60])].sort((a, b) => a - b);
  const choices = offered.map((seconds) => ({
    value: seconds,
    label: seconds % 60 ? `${seconds} s` : `${seconds / 60} min`,
    hint: 'When time runs out, the turn passes.',
  }));
  return (
    <Choice<number | null>
      label="Turn timer"
      value={room.turnSeconds}
      choices={[{ value: null, label: 'Off' }, ...choices]}
      onChange={isHost ? (turnSeconds) => act({ type: 'set-timer', turnSeconds }) : null}
    />
  );
}
