import { sortTiles } from '@taproom/rules/words';
import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { keep, recall } from '../../device/storage.ts';
import { type Draft, newDraft, syncDraft } from './draft.ts';

const ORDERS_KEPT = 20;

/** Changes the draft. */
export type EditDraft = (change: (draft: Draft) => Draft) => void;

/** The latest racks, each in its player's order. The tiles themselves are the key, so it serves any room and seat. */
function keptOrders(): string[] {
  return recall('racks', v.array(v.string())) ?? [];
}

function restore(rack: string): Draft {
  return newDraft(keptOrders().find((order) => sortTiles(order) === rack) ?? rack);
}

/** The draft of a seat's rack, which follows the game and keeps its order through a refresh. */
export function useDraft(seat: number | undefined, rack: string, board: string): [Draft, EditDraft] {
  const [held, setHeld] = useState(() => ({ seat, rack, board, draft: restore(rack) }));
  let { draft } = held;
  if (held.seat !== seat || held.rack !== rack || held.board !== board) {
    draft = held.seat === seat && held.rack ? syncDraft(draft, rack, board) : restore(rack);
    setHeld({ seat, rack, board, draft });
  }
  const order = draft.tiles.map(({ tile }) => tile).join('');
  useEffect(() => {
    if (!order) return;
    const others = keptOrders().filter((other) => sortTiles(other) !== sortTiles(order));
    keep('racks', [order, ...others].slice(0, ORDERS_KEPT));
  }, [order]);
  return [draft, (change) => setHeld((now) => ({ ...now, draft: change(now.draft) }))];
}
