import { useEffect, useState } from 'react';
import { type Draft, syncDraft } from './draft.ts';
import { keepDraft, restoreDraft } from './kept-drafts.ts';

/** Changes the draft. */
export type EditDraft = (change: (draft: Draft) => Draft) => void;

/** The draft of a seat's rack, which follows the game and is as it was left after a refresh or a week. */
export function useDraft(seat: number | undefined, rack: string, board: string): [Draft, EditDraft] {
  const [held, setHeld] = useState(() => ({ seat, rack, board, draft: restoreDraft(rack, board) }));
  let { draft } = held;
  if (held.seat !== seat || held.rack !== rack || held.board !== board) {
    draft = held.seat === seat && held.rack ? syncDraft(draft, rack, board) : restoreDraft(rack, board);
    setHeld({ seat, rack, board, draft });
  }
  const { tiles } = draft;
  useEffect(() => keepDraft(tiles), [tiles]);
  return [draft, (change) => setHeld((now) => ({ ...now, draft: change(now.draft) }))];
}
