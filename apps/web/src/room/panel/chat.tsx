import type { Command, PersonId, RoomView } from '@taproom/rules';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { Icon } from '../../ui/icon.tsx';
import { ReactionButtons } from '../reactions.tsx';
import { useSession } from '../session.ts';
import styles from './panel.module.css';

const times = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

/** Messages still on their way. One that is stored shows in the chat a moment before it is acknowledged. */
function unsentLines(pending: readonly Command[], { chat }: RoomView, you: PersonId): string[] {
  const waiting = pending.filter((command) => command.type === 'chat');
  const since = waiting[0]?.after ?? 0;
  const arrived = chat.filter(({ seq, person }) => seq > since && person.id === you).map(({ text }) => text);
  return waiting.map(({ text }) => text).filter((text) => !arrived.includes(text));
}

/** The room's chat. A message that is refused goes back into the field. */
export function Chat({ onReacted }: { onReacted(): void }): ReactNode {
  const { room, you, pending, act } = useSession();
  const unsent = unsentLines(pending, room, you);
  const [draft, setDraft] = useState('');
  const isMuted = room.muted.includes(you);
  const onSubmit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (draft.trim() === '') return;
    setDraft('');
    if (!(await act({ type: 'chat', text: draft }))) setDraft((typedSince) => draft + typedSince);
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className={styles.lines} role="log" aria-label="Chat" tabIndex={0} data-scrolls>
        {room.chat.length + unsent.length === 0 && <p className={styles.empty}>It's quiet in here. Say hello.</p>}
        <ol>
          {room.chat.map(({ seq, person, text, time }, index) => (
            <li key={seq} className={styles.line} data-own={person.id === you}>
              {person.id !== room.chat[index - 1]?.person.id && (
                <span className="hint">
                  <bdi>{person.name}</bdi> · {times.format(time)}
                </span>
              )}
              <p dir="auto">{text}</p>
            </li>
          ))}
          {unsent.map((text, index) => (
            <li key={`unsent ${index}`} className={styles.line} data-own data-pending>
              <p dir="auto">{text}</p>
              <span className="hint">Sending…</span>
            </li>
          ))}
        </ol>
      </div>
      <ReactionButtons onSent={onReacted} />
      <form className="inline-form" onSubmit={onSubmit}>
        <input
          className="input"
          aria-label="Message"
          placeholder={isMuted ? 'The host has muted you' : 'Message'}
          dir="auto"
          autoComplete="off"
          enterKeyHint="send"
          disabled={isMuted}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button type="submit" className="button icon" aria-label="Send" disabled={isMuted}>
          <Icon name="send" />
        </button>
      </form>
    </>
  );
}
