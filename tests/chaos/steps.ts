import type { Archive } from '../../apps/server/src/store/archive.ts';
import { findGame } from '../../packages/rules/src/catalog.ts';
import { applyEntry, type Checkpoint, type Room, restoreRoom, type Tagged } from '../../packages/rules/src/index.ts';

/** An entry as docs/reference/formats.md has it. */
interface Body {
  readonly at: number;
  readonly events: readonly Tagged[];
  readonly by?: string;
  readonly id?: string;
  readonly checkpoint?: Checkpoint & { readonly receipts: [person: string, receipts: string][] };
}

/** An entry, with the room on each side of it. */
export interface Step extends Body {
  readonly seq: number;
  readonly before: Room;
  readonly after: Room;
}

/** A room's stored log, folded. */
export async function readSteps(store: Archive, code: string): Promise<Step[]> {
  const steps: Step[] = [];
  for (const { seq, body: text } of (await store.room(code))?.entries ?? []) {
    const body: Body = JSON.parse(text);
    const before = steps.at(-1)?.after ?? (body.checkpoint && restoreRoom(body.checkpoint));
    if (!before) throw new Error(`The log of ${code} does not begin with a checkpoint.`);
    steps.push({ ...body, seq, before, after: applyEntry(before, { ...body, seq }, findGame) });
  }
  return steps;
}
