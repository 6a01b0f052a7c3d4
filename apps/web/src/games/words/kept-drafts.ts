/** Racks as their players left them. The tiles themselves are the key, so it serves any room and seat. */
import { SIZE, sortTiles } from '@taproom/rules/words';
import * as v from 'valibot';
import { keep, recall } from '../../device/storage.ts';
import { type Draft, newDraft, syncDraft } from './draft.ts';

/** One for each game that can be under way at once, and as many again for racks that have been played. */
const DRAFTS_KEPT = 400;

const placement = v.object({
  square: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SIZE * SIZE - 1)),
  letter: v.string(),
});
const keptSchema = v.array(v.object({ order: v.string(), placed: v.array(v.nullable(placement)) }));

function keptDrafts(): v.InferOutput<typeof keptSchema> {
  // Release 1 kept only each rack's order.
  return (
    recall('drafts', keptSchema) ?? (recall('racks', v.array(v.string())) ?? []).map((order) => ({ order, placed: [] }))
  );
}

/** The draft that was left with these tiles. If a play has since covered it, its tiles are back on the rack. */
export function restoreDraft(rack: string, board: string): Draft {
  const kept = keptDrafts().find(({ order }) => sortTiles(order) === rack);
  const draft = newDraft(kept?.order ?? rack);
  const tiles = draft.tiles.map((tile, slot) => ({ ...tile, placed: kept?.placed[slot] ?? null }));
  return syncDraft({ ...draft, tiles }, rack, board);
}

/** Keeps a rack's order, and where its tiles have been tried. */
export function keepDraft(tiles: Draft['tiles']): void {
  const order = tiles.map(({ tile }) => tile).join('');
  if (!order) return;
  const others = keptDrafts().filter((other) => sortTiles(other.order) !== sortTiles(order));
  keep('drafts', [{ order, placed: tiles.map(({ placed }) => placed) }, ...others].slice(0, DRAFTS_KEPT));
}
