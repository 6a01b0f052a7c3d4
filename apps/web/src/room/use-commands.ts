import { plainMessage } from '@taproom/protocol';
import type { RoomClient } from '@taproom/protocol/client';
import type { Command } from '@taproom/rules';
import { useCallback, useRef, useState } from 'react';
import { toast } from '../ui/toasts.tsx';
import type { Session } from './session.ts';

/** Sending one of these twice means it twice. Any other, sent again before its answer, is a double tap. */
const REPEATABLE: ReadonlySet<Command['type']> = new Set(['chat', 'add-bot']);

/** Sends the page's commands, each tied to the room as the player saw it, and lists those that await an answer. */
export function useCommands(client: RoomClient): Pick<Session, 'act' | 'pending'> {
  const [pending, setPending] = useState<readonly Command[]>([]);
  const latest = useRef<{ readonly text: string; readonly answer: Promise<boolean> } | null>(null);
  const act = useCallback(
    (asked: Command): Promise<boolean> => {
      const text = JSON.stringify(asked);
      if (latest.current?.text === text && !REPEATABLE.has(asked.type)) return latest.current.answer;
      const command = { ...asked, after: client.snapshot().room?.seq };
      setPending((before) => [...before, command]);
      const answer: Promise<boolean> = client.send(command).then((reply) => {
        if (latest.current?.answer === answer) latest.current = null;
        setPending((before) => before.filter((other) => other !== command));
        if (!reply.ok) toast(plainMessage(reply.error), 'refusal');
        return reply.ok;
      });
      latest.current = { text, answer };
      return answer;
    },
    [client],
  );
  return { act, pending };
}
