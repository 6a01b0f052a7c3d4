/** What a room has to show besides itself. Each card has a page at `/r/CODE/KIND/ID`, and a picture under that. */
import type { Scene } from '@taproom/protocol';
import type { Room } from '@taproom/rules';
import { readNight } from '../rooms/stored-results.ts';
import type { Store } from '../store/store.ts';
import { nightScene, podiumScene } from './scene.ts';

/** The kinds of card. */
export const CARD_KINDS = ['podium', 'night'] as const;

/** A kind of card. */
export type CardKind = (typeof CARD_KINDS)[number];

/** The scene of a room's card, or null if it has no such card. */
export async function cardScene(store: Store, room: Room, kind: CardKind, id: string): Promise<Scene | null> {
  return kind === 'podium' ? podiumScene(room, id) : nightScene(room, await readNight(store, room, id));
}
